// Chapter 8 in a page: a door that goes on opening by itself, and a real game dropped on a figure.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { differences, eventually, figureWith, native, openBook } from "./harness.js";

const visit = await openBook();
const games = process.env.DOOMWADDIR ?? "/usr/share/games/doom";

test("doom: one press opens a door all the way", () =>
  visit("08-doom.html", {}, async (page) => {
    const live = await figureWith(page, "--at 20,790");
    const open = native(`${await live.command()} --moved 26:60`);
    assert(differences(open, await live.shown()) > 0, "it is open already");
    await live.find("button[data-key=E]").click();
    await eventually(async () => assert.equal(differences(open, await live.shown()), 0));
    const command = (await live.command()).replaceAll("'", "");
    assert.equal(differences(native(command), open), 0);
  }));

test("doom: a dropped IWAD is drawn as it is natively, and N turns to its next map", () =>
  visit("08-doom.html", {}, async (page) => {
    const live = await figureWith(page, "--size 720x380");
    await live.find("[type=file]").setInputFiles(join(games, "freedoom2.wad"));
    await eventually(async () => assert.match(await live.command(), /freedoom2.wad/));
    await page.keyboard.press("n");
    await eventually(async () => assert.match(await live.command(), /--map MAP02/));
    await live.find("button[data-key=N]").click();
    await live.find("[name=ghost]").check();
    await eventually(async () => assert.match(await live.command(), /--map MAP03.*--ghost/));
    assert.equal(differences(native(await live.command(), games), await live.shown()), 0);
  }));
