// Every figure in Firefox or in WebKit. `tour.js` does the work, from inside.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { need, pagesOfBook, scratch, serveBook } from "./harness.js";
import { env } from "./x11.js";

const home = mkdtempSync(join(scratch, "home-"));
const COMMANDS = {
  firefox: () => [
    need("firefox-esr", "firefox"),
    "--no-remote",
    "--profile",
    home,
    "--width=1300",
    "--height=880",
  ],
  webkit: () => [process.env.MINIBROWSER ?? miniBrowser(), "--geometry=1300x880"],
};

/** Debian keeps WebKit's own small browser among its libraries. */
function miniBrowser() {
  const places = ["x86_64", "aarch64"].flatMap((cpu) =>
    ["webkit2gtk-4.1", "webkit2gtk-4.0", "webkitgtk-6.0"].map(
      (it) => `/usr/lib/${cpu}-linux-gnu/${it}/MiniBrowser`,
    ),
  );
  const found = places.find(existsSync);
  assert(found, "these tests need WebKitGTK's MiniBrowser; MINIBROWSER names one");
  return found;
}

let hear;
const heard = new Promise((done) => (hear = done));
const site = await serveBook((request, response) => {
  const name = request.url.split("/").at(-1);
  if (name === "report") hear(json(request));
  if (name !== "tour.html") return false;
  const script = `${readFileSync(new URL("tour.js", import.meta.url))}\ntour(${JSON.stringify(pagesOfBook())});`;
  response.writeHead(200, { "Content-Type": "text/html" });
  response.end(
    `<!doctype html><iframe width=1200 height=700></iframe><script type=module>${script}</script>`,
  );
  return true;
});

test(
  `every figure draws the native picture in ${process.env.ON}`,
  { timeout: 900_000 },
  async (context) => {
    const [program, ...flags] = COMMANDS[process.env.ON]();
    const browser = spawn(program, [...flags, `${site}tour.html`], {
      env: { ...env, HOME: home },
      stdio: "ignore",
    });
    const ended = once(browser, "exit");
    context.after(() => (browser.kill(), ended));
    const { figures, faults, cards } = await Promise.race([
      heard,
      ended.then(() => assert.fail("the browser ended")),
    ]);
    context.diagnostic(`${figures} figures; --backend gpu was drawn by ${[...new Set(cards)]}`);
    assert.deepEqual(faults, []);
    assert(figures > 100);
  },
);
