// What the tests share: the built book on a server of their own, a browser, and the native programs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

export const { BOOK, PROGRAMS } = process.env;
assert(BOOK && PROGRAMS, "run these tests with `cargo xtask e2e`");

export const scratch = mkdtempSync(join(tmpdir(), "span-e2e-"));
after(() => rmSync(scratch, { recursive: true }));

/** A new folder with the village's maps, tilesets and images. */
export function copyOfVillage() {
  const folder = mkdtempSync(join(scratch, "village-"));
  const assets = new URL("../../../chapters/06-overlays/assets", import.meta.url);
  cpSync(assets, folder, { recursive: true });
  return folder;
}

/** The first of these programs that is on the PATH. */
export function need(...names) {
  const folders = process.env.PATH.split(delimiter);
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  assert(found, `these tests need ${names[0]}, and it is not on the PATH`);
  return found;
}

/** The frame that a figure's command draws natively. */
export function native(command, folder = scratch) {
  const [, , , program, , ...flags] = command.split(" ");
  const png = join(scratch, "native.png");
  execFileSync(join(PROGRAMS, program), [...flags, "--png", png], { cwd: folder, stdio: "pipe" });
  return PNG.sync.read(readFileSync(png));
}

/**
 * How many pixels of `frame` differ from `shown`, which is a whole number of times as large, by more
 * than so many `levels` in a channel.
 */
export function differences(frame, shown, levels = 0) {
  const zoom = shown.width / frame.width;
  assert(Number.isInteger(zoom) && shown.height === frame.height * zoom, "not a whole multiple");
  let count = 0;
  for (let y = 0; y < shown.height; y++) {
    for (let x = 0; x < shown.width; x++) {
      const from = Math.floor(y / zoom) * frame.width + Math.floor(x / zoom);
      const to = y * shown.width + x;
      const isOff = (n) => Math.abs(frame.data[4 * from + n] - shown.data[4 * to + n]) > levels;
      count += isOff(0) || isOff(1) || isOff(2) || isOff(3);
    }
  }
  return count;
}

/** Retries until `check` stops throwing, and passes on its last complaint if it never does. */
export async function eventually(check, seconds = 10) {
  for (const end = Date.now() + 1000 * seconds; ; await new Promise((r) => setTimeout(r, 50))) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
const SUB_PATH = "/some/where/";

/** Serves the book as a plain static host would, under a sub-path, and starts a browser. */
export async function openBook() {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    const file = path.startsWith(SUB_PATH) && join(BOOK, path.slice(SUB_PATH.length));
    const bytes = file && (await readFile(file).catch(() => undefined));
    response.writeHead(bytes ? 200 : 404, {
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
    });
    response.end(bytes || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const site = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  const executablePath =
    process.env.CHROMIUM ?? need("chromium", "chromium-browser", "google-chrome");
  const browser = await chromium.launch({
    executablePath,
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
  });
  after(() => browser.close().finally(() => server.close()));

  /** Runs `work` on a page, and fails on any console error or request that leaves the site. */
  return async function visit(name, options, work) {
    const { before, ...rest } = options;
    const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...rest });
    const [page, complaints] = [await context.newPage(), []];
    page.setDefaultTimeout(15_000);
    page.on("console", (line) => line.type() === "error" && complaints.push(line.text()));
    page.on("pageerror", (error) => complaints.push(error.stack || String(error)));
    page.on("request", (request) => {
      const isOurs = request.url().startsWith(site) && request.method() === "GET";
      if (!isOurs && !/^(data|blob):/.test(request.url()))
        complaints.push(`asked for ${request.url()}`);
    });
    try {
      await before?.(page);
      await page.goto(site + name);
      await work(page);
    } finally {
      await context.close();
    }
    assert.deepEqual(complaints, []);
  };
}

/** One figure of a page, scrolled into view and running. */
export async function figure(locator) {
  await locator.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const canvas = locator.locator("canvas");
  await canvas.waitFor();
  const frames = () =>
    canvas.evaluate(
      () => new Promise((r) => requestAnimationFrame(() => requestAnimationFrame(r))),
    );
  const url = () => canvas.evaluate((element) => element.toDataURL());
  /** A place on the picture, from fractions of its width and height. */
  const at = async (x, y) => {
    const box = await canvas.boundingBox();
    return [box.x + x * box.width, box.y + y * box.height];
  };
  return {
    canvas,
    frames,
    at,
    url,
    find: (selector) => locator.locator(selector),
    command: () => locator.locator("figcaption pre code").textContent(),
    shown: async () => PNG.sync.read(Buffer.from((await url()).split(",")[1], "base64")),
    async drag(from, to) {
      const { mouse } = locator.page();
      await mouse.move(...(await at(...from)));
      await mouse.down();
      await mouse.move(...(await at(...to)), { steps: 2 });
      await frames();
      await mouse.up();
      await frames();
    },
  };
}

/** The figure whose command contains these words. */
export function figureWith(page, words) {
  const all = page.locator("figure.demo");
  return all
    .evaluateAll(
      (figures, words) =>
        figures.findIndex((f) => f.querySelector("pre code").textContent.includes(words)),
      words,
    )
    .then((index) => (assert(index >= 0, `no figure with ${words}`), figure(all.nth(index))));
}
