// Each chapter's window on a real X server, with real key and mouse events.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { PROGRAMS, differences, eventually, native, scratch } from "./harness.js";
import { withWindow, x11 } from "./x11.js";

test("window ch00-canvas", () =>
  withWindow("ch00-canvas", async (window) => {
    const before = window.grab();
    await eventually(() =>
      assert(differences(before, window.grab()) > 0, "the water stands still"),
    );
  }));

// In each of these the picture fills the window, and nothing moves by itself.
for (const command of [
  "ch01-projection --scene cube",
  "ch02-fixed-math --scene cube",
  "ch03-zbuffer --scene crossing",
  "ch04-sbuffer --scene crossing",
  "ch05-walls --view opaque --at 12.6,5.4 --heading 305",
  "ch06-overlays --view fixtures --player 360,310",
  "ch07-bsp --scene crossing",
  "ch08-doom",
  "ch09-speed --scene crossing",
  "ch10-light --scene crossing --shadow-map 256",
  "ch11-filtering --scene crossing --shadow-map 256",
  "ch12-glass --scene panes --shadow-map 256",
  "ch13-fast-shading --scene crossing --shadow-map 256",
].map((command) => `${command} --size 640x360`)) {
  test(`window ${command.split(" ")[0]}`, () =>
    withWindow(command, async (window) => {
      const wrong = (flags) =>
        differences(native(`cargo run -p ${command.replace(" ", " -- ")}${flags}`), window.grab());
      const shows = (flags) =>
        eventually(() => assert.equal(wrong(flags), 0, `not the picture of${flags}`));
      const toggleMenu = () => window.press("h");
      await toggleMenu();
      await shows("");

      // Chapter 13's loops keep no count of their steps, so its window has no bar.
      if (!command.startsWith("ch13")) {
        await toggleMenu();
        await window.drag([700, window.height - 31], [100, window.height - 31]);
        await window.press("Next");
        await window.press("Next");
        await window.press("Prior");
        await toggleMenu();
        await shows(" --step 1");
        await toggleMenu();
        await window.click(window.width - 2, window.height - 31);
        await toggleMenu();
        await shows("");
      }

      const [corner, before] = [() => window.grab(window.width - 300, 0, 300, 40), window.grab()];
      const plain = corner();
      await window.click(660, 360);
      await eventually(() => assert(differences(plain, corner()) > 5000, "no answer appeared"));
      await window.click(660, 360, 3);
      await shows("");

      await window.press("Left");
      await eventually(() =>
        assert(differences(before, window.grab()) > 0, "the arrow did nothing"),
      );
      const turned = window.grab();
      await window.drag([640, 360], [720, 380]);
      await eventually(() =>
        assert(differences(turned, window.grab()) > 0, "the drag did nothing"),
      );
    }));
}

for (const program of [
  "projection",
  "fixed_math",
  "zbuffer",
  "sbuffer",
  "walls",
  "overlays",
  "bsp",
  "doom",
  "speed",
  "light",
  "filtering",
  "glass",
  "fast_shading",
]) {
  test(`window of the plain program ${program}`, () =>
    withWindow(`examples/${program}`, async (window) => {
      for (const key of ["Left", "Up"]) {
        const before = window.grab();
        await window.holdUntil(key, () =>
          assert(differences(before, window.grab()) > 1000, `${key} did nothing`),
        );
        // The frames that the key began are not to count for the next.
        await pause(600);
      }
      await window.holdUntil("Escape", () => assert.equal(window.child.exitCode, 0));
    }));
}

test("window of the game, as a crate outside the repository", async () => {
  const book = fileURLToPath(new URL("../../..", import.meta.url));
  const read = (name) => readFileSync(join(book, name), "utf8");
  const crate = join(scratch, "rings");
  mkdirSync(join(crate, "src"), { recursive: true });
  // A git URL would give what is committed, and not what is being tested.
  const manifest = read("chapters/support/game/outside.toml").replaceAll(
    /ch(\d\d-\w+) = { git = "URL"/g,
    (_, name) => `ch${name} = { path = ${JSON.stringify(join(book, "chapters", name))}`,
  );
  writeFileSync(join(crate, "Cargo.toml"), manifest);
  writeFileSync(join(crate, "Cargo.lock"), read("Cargo.lock"));
  writeFileSync(join(crate, "src/main.rs"), read("chapters/support/game/examples/game.rs"));
  execFileSync("cargo", ["build", "--target-dir", join(PROGRAMS, "../rings")], { cwd: crate });

  await withWindow("../rings/debug/rings", async (window) => {
    // The first ring is straight ahead.
    await eventually(() => assert.match(x11("getwindowname", window.id), /Rings: [1-9]/), 20);
  });
});

test("window: a key or a click that is over within a slow frame still counts", () =>
  withWindow("ch03-zbuffer --scene layers --size 5120x2880", async (window) => {
    const corner = (left) => window.grab(left, 0, 200, 40);
    const [menu, plain] = [corner(0), corner(window.width - 200)];
    x11("key", "--delay", 0, "h");
    await eventually(() => assert(differences(menu, corner(0)) > 5000, "the menu stays"), 30);
    window.point(640, 360);
    x11("mousedown", 1, "sleep", 0.06, "mouseup", 1);
    await eventually(
      () => assert(differences(plain, corner(window.width - 200)) > 5000, "no answer"),
      30,
    );
  }));

test("window: Ctrl does not stick when it is let go elsewhere", () =>
  withWindow("ch03-zbuffer --scene crossing", async (window) => {
    const menu = window.grab(0, 0, 200, 40);
    const root = x11("search", "--maxdepth", 0, "--name", "").trim();
    x11(
      "mousemove",
      1390,
      890,
      "keydown",
      "ctrl",
      "windowfocus",
      root,
      "sleep",
      0.1,
      "keyup",
      "ctrl",
    );
    x11("windowfocus", "--sync", window.id);
    const before = window.grab(400, 200, 500, 300);
    await window.press("a");
    await eventually(() => assert(differences(before, window.grab(400, 200, 500, 300)) > 0));
    await window.press("h");
    await eventually(() => assert(differences(menu, window.grab(0, 0, 200, 40)) > 5000));
  }));
