// An X server of the tests' own, and a program's window on it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { PROGRAMS, eventually, need, scratch } from "./harness.js";

const xdotool = need("xdotool");
// The pointer would be drawn into what is grabbed.
const screen = ["-nocursor", "-fbdir", scratch, "-screen", "0", "1400x900x24"];
// Left to itself, it starts afresh whenever its last client leaves, and turns away the next.
const server = spawn(need("Xvfb"), ["-displayfd", "1", "-noreset", "-nolisten", "tcp", ...screen], {
  stdio: ["ignore", "pipe", "ignore"],
});
after(() => server.kill());
export const env = {
  ...process.env,
  DISPLAY: `:${String((await once(server.stdout, "data"))[0]).trim()}`,
  WAYLAND_DISPLAY: "",
  XDG_DATA_HOME: join(scratch, "data"),
};
export const x11 = (...words) =>
  execFileSync(xdotool, words.map(String), { env, encoding: "utf8" });

/** A rectangle of the screen. Xvfb keeps that in an XWD file: a header, a palette, then the pixels. */
export function grab(left, top, width, height) {
  const file = readFileSync(join(scratch, "Xvfb_screen0"));
  const [start, stride] = [
    file.readUInt32BE(0) + 12 * file.readUInt32BE(76),
    file.readUInt32BE(48),
  ];
  const data = Buffer.alloc(4 * width * height);
  for (let i = 0; i < width * height; i++) {
    const color = file.readUInt32LE(
      start + (top + Math.floor(i / width)) * stride + 4 * (left + (i % width)),
    );
    data.writeUInt32BE(((color << 8) | 255) >>> 0, 4 * i);
  }
  return { width, height, data };
}

/**
 * Runs `work` on a program's window, then quits it with Esc, unless it has ended. A `runner` is
 * a program that runs it.
 */
export async function withWindow(command, work, cwd = scratch, runner = []) {
  const [name, ...flags] = command.split(" ");
  const [program, ...words] = [...runner, join(PROGRAMS, name), ...flags];
  const child = spawn(program, words, { env, cwd, stdio: ["ignore", "inherit", "pipe"] });
  let said = "";
  let isAbandoned = false;
  child.stderr.on("data", (bytes) => (said += bytes));
  try {
    const id = await eventually(() => x11("search", "--onlyvisible", "--name", "[a-z]").trim(), 30);
    x11("windowfocus", "--sync", id);
    const [left, top, width, height] = x11("getwindowgeometry", "--shell", id)
      .match(/(?<=(X|Y|WIDTH|HEIGHT)=)\d+/g)
      .map(Number);
    const hold = async (down, up, what) => {
      x11(down, what);
      await pause(120);
      x11(up, what);
      await pause(120);
    };
    const point = (x, y) => x11("mousemove", left + x, top + y);
    const window = {
      width,
      height,
      child,
      id,
      point,
      said: () => said,
      /** However the program has ended is all right. */
      abandon: () => (isAbandoned = true),
      async kill() {
        isAbandoned = true;
        child.kill("SIGKILL");
        await once(child, "exit");
      },
      grab: (x = 0, y = 0, w = width, h = height) => grab(left + x, top + y, w, h),
      press: (key) => hold("keydown", "keyup", key),
      /** A plain program looks at the keys once a frame, however long that takes. */
      async holdUntil(key, check) {
        x11("keydown", key);
        await eventually(check).finally(() => x11("keyup", key));
      },
      click: (x, y, button = 1) => (point(x, y), hold("mousedown", "mouseup", button)),
      async drag(from, to) {
        for (const act of [
          () => point(...from),
          () => x11("mousedown", 1),
          () => point(...to),
          () => x11("mouseup", 1),
        ]) {
          act();
          await pause(150);
        }
      },
    };
    await eventually(() =>
      assert(
        window.grab().data.some((byte) => byte % 255),
        "the window is blank",
      ),
    );
    await work(window);
    if (isAbandoned) return;
    if (child.exitCode === null) await window.press("Escape");
    await eventually(() => assert.equal(child.exitCode, 0, said));
  } finally {
    child.kill("SIGKILL");
  }
}
