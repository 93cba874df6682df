// Tiled's own picture of a map, and how far ours is from it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PNG } from "pngjs";
import { PROGRAMS, need, scratch } from "./harness.js";

const env = { ...process.env, QT_QPA_PLATFORM: "offscreen", HOME: scratch };
const run = (program, ...words) => execFileSync(program, words, { env, stdio: "pipe" });

const read = (png) => PNG.sync.read(readFileSync(png));

/** Has Tiled save a map again beside itself, under another name. */
export function exported(map, name, ...options) {
  const copy = join(dirname(map), name);
  const format = name.endsWith(".tmj") ? "json" : "tmx";
  run(need("tiled"), ...options, "--export-map", format, map, copy);
  return copy;
}

/** Tiled's picture without the shapes, and the XML that it is of. It leaves a file beside the map. */
export function theirs(map) {
  // The rasterizer cannot load templates, but the editor can copy them into the map.
  const copy = exported(map, "for-tiled.xml", "--detach-templates");
  const [text, png] = [readFileSync(copy, "utf8"), join(scratch, "theirs.png")];
  const hidden = (_, rest) => `<object visible="0" ${rest.replace(/visible="."/, "")}`;
  writeFileSync(copy, text.replace(/<object (?![^>]*\bgid=)([^>]*)/g, hidden));
  run(need("tmxrasterizer"), "--no-smoothing", copy, png);
  return { picture: read(png), text };
}

export function ours(map, order = "layers") {
  const png = join(scratch, "ours.png");
  run(join(PROGRAMS, "ch06-overlays"), map, "--whole-map", "--order", order, "--png", png);
  return read(png);
}

/** Of the pixels that Tiled paints, the share that we draw within 2 levels a channel. */
export function agreement(map) {
  const [{ picture: a, text }, b] = [theirs(map), ours(map)];
  assert.deepEqual([b.width, b.height], [a.width, a.height]);
  const behind = Buffer.from(text.match(/backgroundcolor="#\w*(\w{6})"/)?.[1] ?? "000000", "hex");
  let [painted, agreed] = [0, 0];
  for (let at = 0; at < a.data.length; at += 4) {
    const alpha = a.data[at + 3] / 255;
    const expected = (n) => Math.round(alpha * a.data[at + n] + (1 - alpha) * behind[n]);
    painted += alpha > 0;
    agreed += alpha > 0 && [0, 1, 2].every((n) => Math.abs(b.data[at + n] - expected(n)) <= 2);
  }
  assert(painted > 0, "Tiled paints nothing");
  return agreed / painted;
}
