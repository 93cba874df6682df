// Tiled's own picture of a map, and how far ours is from it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PNG } from "pngjs";
import { PROGRAMS, need, scratch } from "./harness.js";

const env = { ...process.env, QT_QPA_PLATFORM: "offscreen", HOME: scratch };
const run = (program, ...words) => execFileSync(program, words, { env, stdio: "pipe" });

/**
 * Of the pixels that Tiled paints, the share that we draw within 2 levels a channel. It leaves a
 * file beside the map.
 */
export function agreement(map) {
  const copy = join(dirname(map), "for-tiled.xml");
  const [theirs, ours] = ["theirs.png", "ours.png"].map((name) => join(scratch, name));
  // The rasterizer cannot load templates, but the editor can copy them into the map.
  run(need("tiled"), "--detach-templates", "--export-map", "tmx", map, copy);
  const text = readFileSync(copy, "utf8");
  const hidden = (_, rest) => `<object visible="0" ${rest.replace(/visible="."/, "")}`;
  writeFileSync(copy, text.replace(/<object (?![^>]*\bgid=)([^>]*)/g, hidden));
  run(need("tmxrasterizer"), "--no-smoothing", copy, theirs);
  run(join(PROGRAMS, "ch06-overlays"), map, "--whole-map", "--order", "layers", "--png", ours);

  const [a, b] = [theirs, ours].map((file) => PNG.sync.read(readFileSync(file)));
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
