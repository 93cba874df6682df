// The editor in a page and in a window: edits reach the files, and are not lost on the way.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import {
  copyOfVillage,
  differences,
  eventually,
  figureWith,
  native,
  need,
  openBook,
} from "./harness.js";
import { agreement } from "./tiled.js";
import { withWindow, x11 } from "./x11.js";

const visit = await openBook();
const text = (...path) => readFileSync(join(...path), "utf8");

test("editor page: Tiled draws the download as we do, and undo gives the first bytes", () =>
  visit("06-editor.html", {}, async (page) => {
    const [folder, live] = [copyOfVillage(), await figureWith(page, "--size 720x420")];
    const [map, tileset] = [text(folder, "village.tmx"), text(folder, "village.tsx")];
    const save = async () => {
      const download = page.waitForEvent("download");
      await live.find("button[data-key='Ctrl+S']").click();
      assert.equal((await download).suggestedFilename(), "village.zip");
      execFileSync(need("unzip"), ["-oq", await (await download).path(), "-d", folder]);
    };
    await live.drag([0.1, 0.55], [0.2, 0.6]);
    for (const key of ["k", "g", "g", "5"]) await live.canvas.press(key);
    await live.drag([0.5, 0.3], [0.55, 0.6]);
    await save();
    assert.notEqual(text(folder, "village.tsx"), tileset);
    assert(text(folder, "village.tmx").includes('<object id="301" gid="890"'));
    assert(agreement(join(folder, "village.tmx")) >= 0.999);

    // Away from the panel, the saved map looks like the edited one.
    const flags = (await live.command()).split(" -- ")[1];
    const reopened = native(`cargo run -p ch06-overlays -- village.tmx ${flags}`, folder);
    const top = (png) => ({ ...png, height: 400 });
    assert.equal(differences(top(reopened), top(await live.shown())), 0);

    for (let stroke = 0; stroke < 3; stroke++) await live.canvas.press("Control+z");
    await save();
    assert.deepEqual([text(folder, "village.tmx"), text(folder, "village.tsx")], [map, tileset]);
  }));

test("editor page: it asks before Reset or leaving would drop an edit", () =>
  visit("06-editor.html", {}, async (page) => {
    const [live, asked] = [await figureWith(page, "--size 720x420"), []];
    const first = await live.url();
    let reply = "dismiss";
    page.on("dialog", (dialog) => (asked.push(dialog.type()), dialog[reply]()));
    await live.drag([0.1, 0.55], [0.2, 0.6]);
    await live.find("[value=reset]").click();
    await page.close({ runBeforeUnload: true });
    await eventually(() => assert.deepEqual(asked, ["confirm", "beforeunload"]));
    await live.frames();
    assert.notEqual(await live.url(), first);

    reply = "accept";
    await live.find("[value=reset]").click();
    await eventually(async () => assert((await live.url()) === first));
  }));

test("editor page: a reload offers the edits back, until they are saved", () =>
  visit("06-editor.html", {}, async (page) => {
    page.on("dialog", (dialog) => dialog.accept());
    const reload = () => page.reload().then(() => figureWith(page, "--size 720x420"));
    const map = async (live) => ({ ...(await live.shown()), height: 400 });
    let live = await figureWith(page, "--size 720x420");
    await live.drag([0.1, 0.55], [0.2, 0.6]);
    await page.mouse.move(0, 0);
    await page.waitForTimeout(1000);
    const painted = await map(live);

    live = await reload();
    assert(differences(painted, await map(live)) > 500);
    await live.find(".offer").getByText("Restore").click();
    await eventually(async () => assert(differences(painted, await map(live)) < 100));
    await live.canvas.press("Control+s");
    await page.waitForTimeout(500);
    live = await reload();
    await page.waitForTimeout(500);
    assert.equal(await live.find(".offer").count(), 0);
  }));

test("editor page: a zip file of a folder opens, and the keys work after a button", () =>
  visit("06-editor.html", {}, async (page) => {
    const [folder, live] = [copyOfVillage(), await figureWith(page, "--size 720x420")];
    execFileSync(need("zip"), ["-qr", `${folder}.zip`, ".", "-x", "village.tmx"], { cwd: folder });
    await live.find("[type=file]").setInputFiles(`${folder}.zip`);
    await eventually(async () => assert.match(await live.command(), /-- yard\.tmx/));
    for (const [how, key, tool] of [
      ["click", "2", "erase"],
      ["focus", "3", "fill"],
    ]) {
      await live.find("button[data-key='Ctrl+Z']")[how]();
      await page.keyboard.press(key);
      await eventually(async () =>
        assert.match(await live.command(), new RegExp(`--tool ${tool}`)),
      );
    }
  }));

/** Runs `work` on a window in which a stroke has been painted. */
function afterStroke(work, map = "yard.tmx") {
  const folder = copyOfVillage();
  const [path, old] = [join(folder, "yard.tmx"), text(folder, "yard.tmx")];
  const isPainted = (...file) => assert.match(text(...file), /,178,178,/);
  const ends = (window) => eventually(() => assert.equal(window.child.exitCode, 0));
  return withWindow(
    `ch06-overlays ${map} --edit --tile 1,177`,
    async (window) => {
      await window.drag([380, 200], [560, 200]);
      await work(window, { folder, path, old, isPainted, ends });
    },
    folder,
  );
}

test("editor window: Ctrl+S saves, and Tiled draws the file as we do", () =>
  afterStroke(async (window, { path, isPainted }) => {
    await window.press("ctrl+s");
    await eventually(() => isPainted(path));
    assert(agreement(path) >= 0.999);
  }));

test("editor window: Esc asks, and then can cancel or save", () =>
  afterStroke(async (window, { path, old, isPainted, ends }) => {
    for (const key of ["Escape", "Escape", "Escape"]) await window.press(key);
    assert(window.child.exitCode === null && text(path) === old);
    await window.press("Return");
    await ends(window);
    isPainted(path);
  }));

test("editor window: discarding leaves the file alone", () =>
  afterStroke(async (window, { folder, path, old, ends }) => {
    for (const key of ["Escape", "Tab", "Return"]) await window.press(key);
    await ends(window);
    assert(text(path) === old && !existsSync(join(folder, "yard-edited")));
  }));

test("editor window: another program's change is overwritten only when the reader says so", () =>
  afterStroke(async (window, { folder, path, old, isPainted }) => {
    writeFileSync(path, `${old}<!-- theirs -->`);
    for (const key of ["ctrl+s", "Return"]) await window.press(key);
    await eventually(() => isPainted(folder, "yard-edited", "yard.tmx"));
    assert.equal(text(path), `${old}<!-- theirs -->`);
    for (const key of ["ctrl+s", "Tab", "Return"]) await window.press(key);
    await eventually(() => isPainted(path));
  }));

test("editor window: a failed save keeps the old file and the edits", () =>
  afterStroke(async (window, { path, old, isPainted }) => {
    chmodSync(path, 0o444);
    for (const key of ["ctrl+s", "Escape"]) await window.press(key);
    assert.equal(text(path), old);
    chmodSync(path, 0o644);
    await window.press("ctrl+s");
    await eventually(() => isPainted(path));
  }));

for (const [name, map, file] of [
  ["a map", "yard.tmx", ["yard.tmx"]],
  ["a built-in map", "--scene yard", ["yard-edited", "yard.tmx"]],
]) {
  test(`editor window: ${name} whose window was destroyed is offered back`, () =>
    afterStroke(async (window, { folder, isPainted, path, old }) => {
      await pause(1500);
      x11("windowkill", window.id);
      await eventually(() => assert.notEqual(window.child.exitCode, null));
      const reopen = (keys) =>
        withWindow(
          `ch06-overlays ${map} --edit`,
          async (window) => {
            assert.equal(/never saved/.test(window.said()), keys.length > 0);
            for (const key of keys) await window.press(key);
          },
          folder,
        );
      await reopen(["Escape"]);
      assert.equal(text(path), old);
      await reopen(["Return", "ctrl+s"]);
      isPainted(folder, ...file);
      await reopen([]);
      window.abandon();
    }, map));
}

test("editor window: a built-in map is saved to a folder that Tiled can open", () =>
  afterStroke(async (window, { folder, isPainted }) => {
    await window.press("ctrl+s");
    await eventually(() => isPainted(folder, "yard-edited", "yard.tmx"));
    assert(agreement(join(folder, "yard-edited", "yard.tmx")) >= 0.999);
  }, "--scene yard"));
