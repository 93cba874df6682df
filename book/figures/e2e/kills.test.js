// The editor, killed at seeded moments, half of them just as it saves.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { copyOfVillage, eventually, native } from "./harness.js";
import { withWindow, x11 } from "./x11.js";

const KILLS = Number(process.env.KILLS);
/** An edit that is so many milliseconds old must survive. The manual promises 5,000. */
const OLD = 1500;
const [COLUMNS, ROWS] = [31, 21];

let seed = 14;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

test(`editor killed ${KILLS} times`, async (context) => {
  const folder = copyOfVillage();
  writeFileSync(
    join(folder, "field.tmx"),
    `<map width="${COLUMNS}" height="${ROWS}" tilewidth="16" tileheight="16">
     <tileset firstgid="1" source="village.tsx"/>
     <layer><data encoding="csv">${Array(COLUMNS * ROWS).fill(0)}</data></layer></map>`,
  );
  const stored = () => {
    const cells = readFileSync(join(folder, "field.tmx"), "utf8").match(/csv">([^<]*)/)[1];
    const tile = readFileSync(join(folder, "village.tsx"), "utf8").match(
      /<tile id="8"[^]*?<\/tile>/,
    );
    return { cells: cells.split(","), height: Number(tile?.[0].match(/value="(\d+)"/)[1] ?? 0) };
  };

  let [painted, owed, checked, offers] = [0, { cells: [], height: 0 }, 0, 0];
  const round = (isLast) => async (window) => {
    if (/never saved/.test(window.said())) {
      offers++;
      x11("key", "Return");
    }
    x11("key", "ctrl+s");
    await eventually(() => assert.match(window.said(), /Saved |Nothing has changed/));
    const { cells, height } = stored();
    assert.deepEqual(
      owed.cells.filter((cell) => cells[cell] !== "9"),
      [],
      "cells were lost",
    );
    assert(height >= owed.height, "a height was lost");
    checked += owed.cells.length;
    if (isLast) return;

    const edits = [];
    for (let n = 0, count = 2 + 4 * random(); n < count; n++) {
      if (n === 1) x11("key", "k");
      else {
        const cell = painted++ % (COLUMNS * ROWS);
        window.point(28 + 32 * (cell % COLUMNS), 30 + 32 * Math.floor(cell / COLUMNS));
        x11("mousedown", 1, "sleep", 0.06, "mouseup", 1);
      }
      edits.push({
        cell: n === 1 ? undefined : (painted - 1) % (COLUMNS * ROWS),
        time: Date.now(),
      });
      await pause(900 * random());
    }
    if (random() < 0.5) {
      x11("keydown", "ctrl", "key", "--delay", 0, "s", "keyup", "--delay", 0, "ctrl");
      await pause(25 * random());
    }
    const old = edits.filter(({ time }) => time < Date.now() - OLD);
    await window.kill();
    owed = { cells: old.flatMap(({ cell }) => cell ?? []), height: height + (old.length > 1) };
    native("cargo run -p ch06-overlays -- field.tmx --size 16x16", folder);
  };
  for (let n = 0; n <= KILLS; n++) {
    await withWindow("ch06-overlays field.tmx --edit --tile 1,8", round(n === KILLS), folder);
  }
  context.diagnostic(`${offers} offers; ${checked} cells were old enough to be owed`);
  assert(offers > 0 && checked > 0);
});
