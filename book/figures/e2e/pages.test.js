// Every figure of every page: it starts as the native picture, it moves, and its command keeps up.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { BOOK, differences, eventually, figure, native, openBook, pagesOfBook } from "./harness.js";

const visit = await openBook();
const pages = pagesOfBook();

/** Moves one control, as the keyboard would. */
async function move(control) {
  const [type, value, max] = await control.evaluate((it) => [it.type, it.value, it.max]);
  if (type === "checkbox") return control.press("Space");
  if (type === "range") return control.press(value === max ? "Home" : "End");
  const isFirst = await control.evaluate((select) => select.selectedIndex === 0);
  return control.press(isFirst ? "ArrowDown" : "Home");
}

/** These only show in motion, or are there to show that they change nothing. */
const isQuiet = (name, command) =>
  ["camera", "order", "backend", "ghost"].includes(name) ||
  (name === "method" && /ch06|ch10/.test(command)) ||
  (["method", "simd", "reject", "band"].includes(name) && command.includes("ch09")) ||
  (name === "pitfall" && command.includes("unstable-tie"));

/** A graphics card may round a blend the other way. */
const levels = (command) => (command.includes("--backend gpu") ? 1 : 0);

async function check(locator) {
  const live = await figure(locator);
  // Its neighbour may have led it away.
  const reset = async () => {
    if (await live.find("[value=reset]").isVisible()) await live.find("[value=reset]").click();
    await live.frames();
  };
  await reset();
  const [command, first] = [await live.command(), await live.url()];
  const still = PNG.sync.read(readFileSync(join(BOOK, await live.find("img").getAttribute("src"))));
  const wrong = differences(still, await live.shown(), levels(command));
  assert.equal(wrong, 0, `${command}: not the native picture`);
  assert(await live.find("img").getAttribute("alt"), `${command}: no alternative text`);

  let moves = 0;
  const sawChange = async (what) => {
    await eventually(async () =>
      assert((await live.url()) !== first, `${command}: ${what} changed nothing`),
    );
    moves++;
  };
  const commandKeepsUp = async () => {
    await live.frames();
    const now = await live.command();
    if (!now.includes("ch00"))
      assert.equal(differences(native(now), await live.shown(), levels(now)), 0, now);
    await reset();
  };

  for (const control of await live.find(".controls :is(select, input:not([type=file]))").all()) {
    const name = await control.getAttribute("name");
    assert(await control.evaluate((it) => it.labels[0].textContent.trim()), `${name} has no label`);
    await move(control);
    await live.frames();
    if (!isQuiet(name, command)) await sawChange(name);
    await commandKeepsUp();
  }
  for (const play of await live.find("[value=time]").all()) {
    await play.click();
    await sawChange("play");
    await play.click();
    await commandKeepsUp();
  }
  if (command.includes("--edit")) {
    // An edit is no flag, so here the command cannot keep up.
    await live.drag([0.32, 0.55], [0.42, 0.75]);
    await live
      .find(".readout")
      .getByText(/\d+ \w+ slot/)
      .waitFor();
    await sawChange("a stroke");
    await live.canvas.press("Control+z");
  } else if (await live.canvas.getAttribute("tabindex")) {
    await live.drag([0.3, 0.6], [0.42, 0.75]);
    for (const pause of await live.find("[data-key=P]:text('pause')").all()) await pause.click();
    assert.notEqual(await live.command(), command, `${command}: a drag did nothing`);
    if (moves === 0) await sawChange("a drag");
    await commandKeepsUp();
  }
  assert(moves > 0, `${command}: nothing to move`);
}

for (const name of pages) {
  test(`page ${name}`, () =>
    visit(name, {}, async (page) => {
      const figures = await page.locator("figure.demo").all();
      if (/^(0[1-9]|1)/.test(name))
        assert(figures.length >= 5, "a chapter has at least five figures");
      for (const locator of figures) await check(locator);
    }));

  test(`phone ${name}`, () =>
    visit(name, { viewport: { width: 360, height: 740 } }, async (page) => {
      const labels = await page.$$eval(".diagram text", (all) =>
        all
          .filter((it) => it.checkVisibility())
          .map(
            (it) => parseFloat(getComputedStyle(it).fontSize) * it.ownerSVGElement.getScreenCTM().a,
          ),
      );
      assert(Math.min(...labels) >= 11, `a label is ${Math.min(...labels)} pixels tall`);
      const tooWide = await page.$$eval("main, .demo, .demo .controls, .demo .readout", (all) =>
        all
          .filter((it) => it.scrollWidth > it.clientWidth + 1)
          .map((it) => it.textContent.slice(0, 80)),
      );
      assert.deepEqual(tooWide, []);
    }));
}
