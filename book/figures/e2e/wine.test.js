// Windows' own window code, under Wine.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { PNG } from "pngjs";
import { PROGRAMS, copyOfVillage, differences, eventually, need, scratch } from "./harness.js";
import { env, withWindow } from "./x11.js";

const wine = need("wine");

test("wine: a window shows the picture of --png, and takes the keys and the mouse", () => {
  const [program, ...flags] = "ch04-sbuffer.exe --scene crossing --size 640x360".split(" ");
  execFileSync(wine, [join(PROGRAMS, program), ...flags, "--png", "wine.png"], {
    env,
    cwd: scratch,
  });
  const picture = PNG.sync.read(readFileSync(join(scratch, "wine.png")));
  const work = async (window) => {
    await window.press("h");
    await eventually(() => assert.equal(differences(picture, window.grab()), 0));
    await window.drag([640, 360], [720, 380]);
    await eventually(() => assert(differences(picture, window.grab()) > 0));
  };
  return withWindow([program, ...flags].join(" "), work, scratch, [wine]);
});

test("wine: the editor is killed, restores its edits, undoes one and saves", async () => {
  const folder = copyOfVillage();
  const edit = (work) =>
    withWindow("ch06-overlays.exe yard.tmx --edit --tile 1,177", work, folder, [wine]);
  const strokes = () => readFileSync(join(folder, "yard.tmx"), "utf8").match(/(,178){5,}/g)?.length;
  await edit(async (window) => {
    await window.drag([380, 200], [560, 200]);
    await pause(3000);
    await window.kill();
  });
  await edit(async (window) => {
    await window.press("Return");
    await window.drag([380, 300], [560, 300]);
    await window.press("ctrl+s");
    await eventually(() => assert.equal(strokes(), 2));
    for (const key of ["ctrl+z", "ctrl+s"]) await window.press(key);
    await eventually(() => assert.equal(strokes(), 1));
  });
});
