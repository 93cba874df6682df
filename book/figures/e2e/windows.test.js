// Each chapter's window on a real X server, with real key and mouse events.

import assert from "node:assert/strict";
import { test } from "node:test";
import { differences, eventually, native } from "./harness.js";
import { withWindow } from "./x11.js";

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
]) {
  test(`window of the plain program ${program}`, () =>
    withWindow(`examples/${program}`, async (window) => {
      for (const key of ["Left", "Up"]) {
        const before = window.grab();
        await window.press(key);
        await eventually(() =>
          assert(differences(before, window.grab()) > 1000, `${key} did nothing`),
        );
      }
    }));
}
