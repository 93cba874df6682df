// Chapter 6 on WebGL2: the same picture as the blitter's, and what is really asked of the card.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { copyOfVillage, differences, eventually, figureWith, native, openBook } from "./harness.js";

const visit = await openBook();

/** Notes the vertices of each draw call and the bytes of each upload, as the browser gets them. */
const spy = (page) =>
  page.addInitScript(() => {
    const gl = WebGL2RenderingContext.prototype;
    globalThis.seen = { calls: [], bytes: 0 };
    const uploads = ["bufferData", "bufferSubData", "texImage2D", "texSubImage2D"];
    for (const name of ["clear", "drawArrays", ...uploads]) {
      const real = gl[name];
      gl[name] = function (...words) {
        const { seen } = globalThis;
        seen.bytes += words.find(ArrayBuffer.isView)?.byteLength ?? 0;
        if (name === "drawArrays") seen.calls.push(words[2]);
        if (name === "clear") Object.assign(seen, { calls: [], sent: seen.bytes, bytes: 0 });
        globalThis.context = this;
        return real.apply(this, words);
      };
    }
  });

async function reading(live, name) {
  const words = await live.find(".readout").innerText();
  return Number(words.match(new RegExp(`${name}\\s*([\\d,]+)`))[1].replaceAll(",", ""));
}

const drawnBy = (live, name) =>
  eventually(async () => assert.match(await live.find(".readout").innerText(), name));

async function agreesWithBlitter(live, folder) {
  await drawnBy(live, /drawn by\s*WebGL2/);
  const blitted = native(`${await live.command()} --backend software --method merge`, folder);
  assert.equal(differences(blitted, await live.shown(), 1), 0);
}

test("card: the ground is one call, and a frame uploads only sprites", () =>
  visit("06-card.html", { before: spy }, async (page) => {
    const live = await figureWith(page, "--size 720x340");
    await agreesWithBlitter(live);
    await live.canvas.press("ArrowDown");
    await eventually(async () => assert((await reading(live, "bytes uploaded")) < 10_000));
    await live.frames();
    await agreesWithBlitter(live);

    const { calls, sent } = await page.evaluate(() => globalThis.seen);
    assert(calls[0] > 200_000, `the first call has ${calls[0]} vertices`);
    assert.equal(await reading(live, "draw calls"), calls.length);
    assert.equal(
      await reading(live, "vertices"),
      calls.reduce((sum, count) => sum + count),
    );
    assert.equal(await reading(live, "bytes uploaded"), sent);
    assert(sent > 0 && sent % 120 === 0 && sent <= 30 * 120, `${sent} bytes`);

    await live.find("[name=method]").selectOption("sort-all");
    await eventually(async () => assert((await reading(live, "bytes uploaded")) > 20e6));
    await agreesWithBlitter(live);
  }));

test("card: animated tiles move on through the table", () =>
  visit("06-card.html", {}, async (page) => {
    const live = await figureWith(page, "--centre 600,70");
    const first = await live.url();
    await live.find("[value=time]").click();
    await eventually(async () => assert.notEqual(await live.url(), first));
    await live.find("[value=time]").click();
    await live.frames();
    await agreesWithBlitter(live);
  }));

test("card: stretched, turned and half clear pictures", () =>
  visit("06-card.html", {}, async (page) => {
    const folder = copyOfVillage();
    const tree = (n) =>
      `<object gid="${1 + (n % 7)}" x="${n * 23 - 30}" y="${90 + ((n * 67) % 260)}"
       width="${13 + n * 5}" height="${150 - n * 4}" rotation="${n % 5 ? 0 : n * 9}"/>`;
    const trees = Array.from({ length: 30 }, (_, n) => tree(n)).join("");
    writeFileSync(
      join(folder, "wood.tmx"),
      `<map width="45" height="22" tilewidth="16" tileheight="16" backgroundcolor="#c08040">
       <tileset firstgid="1" source="trees.tsx"/><objectgroup opacity="0.7">${trees}</objectgroup>
       </map>`,
    );
    const live = await figureWith(page, "--size 720x340");
    const files = ["wood.tmx", "trees.tsx", "trees.png"].map((name) => join(folder, name));
    await live.find("[type=file]").setInputFiles(files);
    await eventually(async () => assert.match(await live.command(), /wood.tmx/));
    await agreesWithBlitter(live, folder);
  }));

test("card: an edit is patched in, and shows as it does in software", async () => {
  const pictures = [];
  const without = (page) =>
    page.addInitScript(() => {
      const real = HTMLCanvasElement.prototype.getContext;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind === "webgl2" ? null : real.call(this, kind, ...rest);
      };
    });
  for (const [before, name] of [
    [spy, /WebGL2/],
    [without, /imitation card, because this browser has no WebGL2/],
  ]) {
    await visit("06-editor.html", { before }, async (page) => {
      const live = await figureWith(page, "--scene county");
      await drawnBy(live, name);
      await live.canvas.press("g");
      await live.canvas.press("g");
      await live.canvas.press("x");
      await page.mouse.click(...(await live.at(0.3, 0.5)));
      await drawnBy(live, /\d ground slots?, [\d]{4,5} bytes sent/);
      await live.frames();
      pictures.push(await live.shown());
    });
  }
  assert.equal(differences(...pictures, 1), 0);
});

test("card: when the browser takes it away, the figure says so and goes on", () =>
  visit("06-card.html", { before: spy }, async (page) => {
    const live = await figureWith(page, "--size 720x340");
    await live.canvas.press("ArrowDown");
    await live.frames();
    await page.evaluate(() => globalThis.context.getExtension("WEBGL_lose_context").loseContext());
    await live.canvas.press("ArrowDown");
    await drawnBy(live, /imitation card, because the browser has taken WebGL2 away/);
    await live.frames();
    assert.equal(differences(native(await live.command()), await live.shown()), 0);
  }));
