// Readers with a phone, with only a keyboard, with another theme, with a printer, or in a hurry.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import {
  PHONE,
  copyOfVillage,
  differences,
  eventually,
  figureWith,
  native,
  openBook,
  pagesOfBook,
} from "./harness.js";

const visit = await openBook();
const scrollOf = (page) => page.evaluate(() => scrollY);

test("phone: a pinch and the + button zoom and fly", () =>
  visit("01-projection.html", PHONE, async (page) => {
    for (const words of ["--scene island", "--scene hall --camera fly"]) {
      const live = await figureWith(page, words);
      for (const act of [
        async () =>
          live.swipe([await live.at(0.4, 0.5), [-30, 0]], [await live.at(0.6, 0.5), [30, 0]]),
        () => live.find(".zoom span").first().tap(),
      ]) {
        const before = await live.command();
        await act();
        await eventually(async () => assert.notEqual(await live.command(), before));
      }
      assert.equal(await page.evaluate(() => visualViewport.scale), 1);
    }
  }));

test("phone: a handle goes upwards, and the page stays", () =>
  visit("02-fixed-math.html", PHONE, async (page) => {
    const live = await figureWith(page, "--scene pixels");
    const start = await scrollOf(page);
    await live.swipe([await live.at(11.5 / 24, 6.5 / 14), [0, -50]]);
    assert.equal(await scrollOf(page), start);
    assert.match(await live.command(), /--hub 11\.\d+,2\./);
  }));

test("phone: an answer has room for all its columns", async () => {
  for (const [name, words] of [
    ["01-projection.html", "ch01-projection -- --scene crossing"],
    ["03-zbuffer.html", "--scene city"],
    ["05-walls.html", "--size 720x405"],
    ["08-doom.html", "--size 720x380"],
  ]) {
    await visit(name, PHONE, async (page) => {
      const live = await figureWith(page, words);
      await page.touchscreen.tap(...(await live.at(0.53, 0.5)));
      await live.find(".answer td").first().waitFor();
      const over = await live
        .find(".answer > div")
        .evaluate((it) => it.scrollWidth - it.clientWidth);
      assert(over <= 1, `${name}: ${over} pixels are cut off`);
    });
  }
});

test("phone: the editor is at its own size, with its buttons under the map", () =>
  visit("06-editor.html", PHONE, async (page) => {
    const live = await figureWith(page, "--tile 1,177");
    await live.canvas.evaluate((canvas) => canvas.scrollIntoView({ block: "end" }));
    const { x, y, width } = await live.canvas.boundingBox();
    assert.match(await live.command(), new RegExp(`--size ${width}x650`));
    assert.equal(differences(native(await live.command()), await live.shown()), 0);
    await page.touchscreen.tap(x + 100, y + 340);
    await eventually(async () => assert.match(await live.command(), /--tool erase/));
    await live.swipe([
      [x + 60, y + 100],
      [50, 0],
    ]);
    await live
      .find(".readout")
      .getByText(/\d+ \w+ slot/)
      .waitFor();
  }));

for (const name of pagesOfBook().filter((name) => /^0[1-46]/.test(name))) {
  test(`Tab reaches every picture of ${name}`, () =>
    visit(name, {}, async (page) => {
      const all = await page.locator("figure.demo:has(.hint:not(:empty))").count();
      await page.evaluate(() => {
        globalThis.reached = new Set();
        addEventListener("focusin", ({ target }) => {
          if (target.matches(".demo :is(img, canvas)"))
            globalThis.reached.add(target.parentElement);
          globalThis.isAtEnd ||= target.matches("[rel~=next]");
        });
      });
      while (!(await page.evaluate(() => globalThis.isAtEnd))) await page.keyboard.press("Tab");
      assert.equal(await page.evaluate(() => globalThis.reached.size), all);
    }));
}

/** In the page: each kind of text that has less than WCAG's 4.5 to 1 against what is behind it. */
function faintTexts(isOnPaper) {
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const luminance = (colors) => {
    for (const color of ["#fff", ...colors]) {
      pen.fillStyle = color;
      pen.fillRect(0, 0, 1, 1);
    }
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((byte) =>
      byte <= 10 ? byte / 3295 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const faint = new Set();
  for (const element of document.querySelectorAll("main *, .sidebar a, .menu-title")) {
    const hasText = [...element.childNodes].some((it) => it.nodeType === 3 && it.data.trim());
    if (!hasText || !element.checkVisibility({ opacityProperty: true })) continue;
    const behind = [];
    for (let it = element; it && !isOnPaper; it = it.parentElement) {
      behind.unshift(getComputedStyle(it).backgroundColor);
    }
    const [paper, ink] = [
      luminance(behind),
      luminance([...behind, getComputedStyle(element).color]),
    ];
    const ratio = Math.max(paper / ink, ink / paper);
    if (ratio < 4.5)
      faint.add(`${element.localName}.${element.getAttribute("class")} ${ratio.toFixed(1)}`);
  }
  return [...faint];
}

for (const theme of ["light", "rust", "coal", "navy", "ayu"]) {
  const before = (page) =>
    page.addInitScript((it) => localStorage.setItem("mdbook-theme", it), theme);
  test(`theme ${theme} can be read, on the screen and on paper`, () =>
    visit("04-sbuffer.html", { before }, async (page) => {
      assert.deepEqual(await page.evaluate(faintTexts, false), []);
      await page.emulateMedia({ media: "print" });
      await eventually(async () => assert.deepEqual(await page.evaluate(faintTexts, true), []), 2);
    }));
}

test("search finds every flag and every word of the glossary among its first three", () =>
  visit("reference/glossary.html", {}, async (page) => {
    const terms = await page.locator("main td:first-child").allTextContents();
    await page.goto(page.url().replace("glossary", "command-line"));
    const flags = [
      ...new Set((await page.locator("main").innerText()).match(/(?<!\w)--[a-z][a-z\d-]*/g)),
    ];
    assert(terms.length > 40 && flags.length > 80);
    await page.keyboard.press("s");
    await page.keyboard.type("span");
    await page.locator("#mdbook-searchresults li").first().waitFor();
    const missed = await page.evaluate(
      async (queries) => {
        const bar = document.querySelector("#mdbook-searchbar");
        const docs = Object.values(globalThis.search.index.documentStore.docs);
        return queries.filter((query) => {
          bar.value = query;
          bar.dispatchEvent(new KeyboardEvent("keyup"));
          const links = [...document.querySelectorAll("#mdbook-searchresults a")].slice(0, 3);
          const found = docs.filter((doc) =>
            links.some((link) => link.textContent === doc.breadcrumbs),
          );
          const place = query.startsWith("--") ? "Command line" : "Glossary";
          return !found.some((doc) => doc.breadcrumbs.includes(place) && doc.body.includes(query));
        });
      },
      [...flags, ...terms],
    );
    assert.deepEqual(missed, []);
  }));

test("the race is run off the page's thread, and says which side it ran", () =>
  visit("race.html", {}, async (page) => {
    const live = await figureWith(page, "--scene race");
    await live.find("[name=overdraw]").press("End");
    await live.find("[name=side]").press("Home");
    assert.equal(await live.find(".readout").innerText(), "racing…");
    assert.equal(page.workers().length > 0, true);
    await live.frames();
    assert.match(await live.find(".readout").innerText(), /side raced\s+7, as/);
  }));

test("the race takes a reader's model, and says why if it cannot", () =>
  visit("race.html", {}, async (page) => {
    const live = await figureWith(page, "--scene race");
    const give = (name, text) =>
      live.find("[type=file]").setInputFiles({ name, mimeType: "", buffer: Buffer.from(text) });
    const says = (where, words) =>
      eventually(async () => assert.match(await live.find(where).innerText(), words), 30);
    await give("broken.obj", "v 0 0 0\nf 1 2 3\n");
    await says(".message", /Not opened: broken\.obj/);
    await give("one.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    await says(".readout", /your model[^]*winner/);
    await says("figcaption pre", /one\.obj/);
    await live.find("[value=reset]").click();
    await says(".readout", /^z-buffer/);
  }));

test("the three methods light the same picture in the page", () =>
  visit("10-light.html", {}, async (page) => {
    const live = await figureWith(page, "--scene harbour --shadow-map 512");
    const expected = native(await live.command());
    for (const method of ["zbuffer", "sbuffer"]) {
      await live.find("[name=method]").selectOption(method);
      await live.frames();
      assert.match(await live.command(), new RegExp(`--method ${method}`));
      assert.equal(differences(expected, await live.shown()), 0, method);
    }
  }));

test("a folder can be dropped", () =>
  visit("06-overlays.html", {}, async (page) => {
    const live = await figureWith(page, "ch06-overlays -- --size 360x216");
    const [[x, y], devtools] = [await live.at(0.5, 0.5), await page.context().newCDPSession(page)];
    const data = { items: [], files: [join(copyOfVillage())], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await devtools.send("Input.dispatchDragEvent", { type, x, y, data });
    }
    await eventually(async () =>
      assert.match(await live.command(), /-- village-\w+\/village\.tmx/),
    );
    assert.match(await live.find(".message").innerText(), /to see .*yard\.tmx, drop it alone/);
  }));

test("phone: a live diagram can be made larger, and then swiped", () =>
  visit("04-sbuffer.html", PHONE, async (page) => {
    const live = await figureWith(page, "--scene contest");
    const command = await live.command();
    await live.find(".enlargeable label").tap();
    await live.swipe([await live.at(0.45, 0.1), [-150, 0]]);
    assert((await live.find(".enlargeable > div").evaluate((it) => it.scrollLeft)) > 50);
    assert.deepEqual(
      [(await live.canvas.boundingBox()).width, await live.command()],
      [600, command],
    );
  }));
