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

/**
 * Serves the book as a plain static host would, under a sub-path, and returns its address.
 * `answer` may take a request first, and then returns true.
 */
export async function serveBook(answer = () => false) {
  const server = createServer(async (request, response) => {
    if (answer(request, response)) return;
    const path = new URL(request.url, "http://localhost").pathname;
    const file = path.startsWith(SUB_PATH) && join(BOOK, path.slice(SUB_PATH.length));
    const bytes = file && (await readFile(file).catch(() => undefined));
    response.writeHead(bytes ? 200 : 404, {
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
    });
    response.end(bytes || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
}

/** The book's pages, from its table of contents. */
export function pagesOfBook() {
  const contents = readFileSync(join(BOOK, "toc.html"), "utf8");
  const pages = [...contents.matchAll(/<a href="([^"]+\.html)"/g)].map((match) => match[1]);
  assert(pages.length > 10, "the table of contents was not understood");
  return pages;
}

export const PHONE = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

/** Serves the book, and starts Chromium. */
export async function openBook() {
  const site = await serveBook();
  const executablePath =
    process.env.CHROMIUM ?? need("chromium", "chromium-browser", "google-chrome");
  const browser = await chromium.launch({
    executablePath,
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
  });
  after(() => browser.close());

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
  const frames = async () => {
    await canvas.evaluate(
      () => new Promise((r) => requestAnimationFrame(() => requestAnimationFrame(r))),
    );
    await eventually(
      async () => assert.notEqual(await locator.getAttribute("aria-busy"), "true"),
      60,
    );
  };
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
    /** Moves fingers, each from a place on the page by so many pixels. */
    async swipe(...fingers) {
      const devtools = await locator.page().context().newCDPSession(locator.page());
      const touch = (type, part) => {
        const touchPoints = fingers.map(([[x, y], [dx, dy]], id) => ({
          id,
          x: x + part * dx,
          y: y + part * dy,
        }));
        return devtools.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: type === "touchEnd" ? [] : touchPoints,
        });
      };
      await touch("touchStart", 0);
      for (const part of [0.05, 0.3, 0.6, 1, 1, 1, 1, 1]) {
        await touch("touchMove", part);
        await frames();
      }
      await touch("touchEnd");
      await frames();
    },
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
