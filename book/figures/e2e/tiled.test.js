// Maps drawn in the order of their layers, beside what Tiled makes of them.

import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { copyOfVillage, eventually, native, scratch } from "./harness.js";
import { agreement, exported, ours, theirs } from "./tiled.js";
import { withWindow } from "./x11.js";

function compare(context, map, least) {
  const share = agreement(map);
  context.diagnostic(`${(100 * share).toFixed(3)}% of the painted pixels agree`);
  assert(share >= least, `only ${share} of the painted pixels agree`);
  compareWithJson(map);
}

function compareWithJson(map) {
  const json = exported(map, "exported.tmj");
  for (const order of ["layers", "roots"]) {
    assert(ours(json, order).data.equals(ours(map, order).data), "as JSON it is drawn otherwise");
  }
}

/** In a window, paints a cell and places an object at the player's feet, and saves. */
function edit(map, flags) {
  const before = readFileSync(map);
  return withWindow(`ch06-overlays ${map} --edit ${flags}`, async (window) => {
    for (const key of ["Return", "Return", "5", "Return", "Return", "ctrl+s"]) {
      await window.press(key);
    }
    await eventually(() => assert(!readFileSync(map).equals(before), "nothing was saved"));
  });
}

/** An edit of the map's JSON changes Tiled's picture in one place, as the same edit of its XML does. */
async function compareEdits(context, map) {
  const [json, xml] = ["edited.tmj", "edited.xml"].map((name) => exported(map, name));
  const all = JSON.parse(readFileSync(exported(map, "all.tmj", "--embed-tilesets"), "utf8"));
  const leaves = (parent) => parent.layers?.flatMap(leaves) ?? [parent];
  const layer = leaves(all).findLastIndex((it) => it.type === "tilelayer" && it.visible);
  // Painting outside the chunks of an infinite map would change the picture's size.
  const { x = 0, y = 0, width, height } = leaves(all).find((it) => it.chunks)?.chunks[0] ?? all;
  const feet = [(x + width / 2) * all.tilewidth, (y + height / 2) * all.tileheight];
  const before = theirs(json).picture;
  for (const file of [json, xml]) {
    await edit(file, `--tile 1,1 --layer ${Math.max(layer, 0) + 1} --player=${feet}`);
  }
  const after = theirs(json).picture;
  assert.equal(JSON.parse(readFileSync(json, "utf8")).type, "map");
  assert(after.data.equals(theirs(xml).picture.data), "the XML was edited otherwise");

  assert.deepEqual([after.width, after.height], [before.width, before.height]);
  const [{ tilewidth, tileheight }] = all.tilesets;
  const reach = 2 * Math.max(tilewidth, tileheight, all.tilewidth, all.tileheight);
  let [first, count] = [undefined, 0];
  for (let at = 0; 4 * at < after.data.length; at++) {
    if (after.data.readUInt32BE(4 * at) === before.data.readUInt32BE(4 * at)) continue;
    const pixel = [at % after.width, Math.floor(at / after.width)];
    [first, count] = [first ?? pixel, count + 1];
    assert(
      pixel.every((n, axis) => Math.abs(n - first[axis]) <= reach),
      `${pixel} has changed too`,
    );
  }
  assert(count > 0, "the edit does not show");
  context.diagnostic(`${count} pixels changed, from ${first} on`);
}

const village = copyOfVillage();
for (const name of ["village.tmx", "yard.tmx"]) {
  test(`tiled ${name}`, (context) => compare(context, join(village, name), 0.999));
  test(`tiled ${name}, edited as JSON`, (context) => compareEdits(context, join(village, name)));
}

const cells = (gid) => Array.from({ length: 12 * 10 }, (_, n) => gid(n));
const layer = (attributes, gid) =>
  `<layer width="12" height="10" ${attributes}><data encoding="csv">${cells(gid)}</data></layer>`;
const flipped = (gid, n) => gid + (n % 8) * 2 ** 29;
const chunk = (x, y) =>
  `<chunk x="${x}" y="${y}" width="12" height="10">${cells((n) => 170 + n)}</chunk>`;

/** What each map is about, its attributes, its layers, and how well it must agree. */
const FEATURES = [
  ["flips", "", layer("", (n) => flipped(177 + (n % 11), n))],
  ["margin, spacing and a colour key", "", layer("", (n) => 600 + (n % 40))],
  ["tall tiles with an offset", 'renderorder="left-up"', layer("", (n) => (n % 7 ? 0 : 700))],
  [
    "groups, opacity and image layers",
    'backgroundcolor="#336699"',
    `${layer("", () => 1)}${layer('visible="0"', () => 185)}
    <group offsetx="5" offsety="-3" opacity="0.5">${layer('offsetx="4"', (n) => 177 + (n % 9))}
    <imagelayer offsetx="2" offsety="20"><image source="props.png"/></imagelayer></group>`,
  ],
  [
    "images that repeat",
    "",
    `<imagelayer offsetx="37" offsety="21" repeatx="1" repeaty="1"><image source="props.png"/>
    </imagelayer><imagelayer offsetx="-9" offsety="50" repeatx="1"><image source="trees.png"/>
    </imagelayer>${layer("", (n) => (n % 7 ? 0 : 1))}`,
  ],
  [
    "chunks",
    'infinite="1"',
    `<layer><data encoding="csv">${chunk(-16, -16)}${chunk(0, 16)}</data></layer>`,
  ],
  [
    "objects",
    "",
    `${layer("", () => 1)}<objectgroup><object id="1" gid="800" x="9" y="150"/>
    <object id="2" gid="${flipped(501, 4)}" x="20" y="140" width="96" height="128"/>
    <object id="3" gid="502" x="110" y="70" width="48" height="64" rotation="30"/>
    <object id="4" template="tree.tx" x="130" y="155"/><object id="5" width="50" height="50"/>
    </objectgroup>`,
    0.99,
  ],
];

for (const [about, attributes, layers, least = 0.999] of FEATURES) {
  test(`tiled ${about}`, (context) => {
    const trees = '<tileset firstgid="500" source="trees.tsx"/>';
    const tree = '<object gid="503" width="48" height="64"/>';
    writeFileSync(join(village, "tree.tx"), `<template>${trees}${tree}</template>`);
    writeFileSync(
      join(village, "made.tmx"),
      `<map version="1.8" orientation="orthogonal" width="12" height="10" tilewidth="16"
       tileheight="16" ${attributes}><tileset firstgid="1" source="village.tsx"/>${trees}
       <tileset firstgid="600" tilewidth="16" tileheight="16" margin="3" spacing="5">
       <image source="houses.png" trans="fbd0a8"/></tileset>
       <tileset firstgid="700" tilewidth="48" tileheight="64"><tileoffset x="-7" y="4"/>
       <image source="trees.png"/></tileset>
       <tileset firstgid="800"><tile id="0"><image source="props.png"/></tile></tileset>
       ${layers}</map>`,
    );
    compare(context, join(village, "made.tmx"), least);
  });
}

if (process.env.CORPUS) {
  const corpus = join(scratch, "corpus");
  cpSync(process.env.CORPUS, corpus, { recursive: true });
  const all = readdirSync(corpus, { recursive: true });
  for (const name of all.filter((name) => name.endsWith(".tmx"))) {
    test(`tiled corpus ${name}`, async (context) => {
      const [map, folder] = [join(corpus, name), dirname(join(corpus, name))];
      const text = readFileSync(map, "utf8");
      const [, orientation] = text.match(/orientation="(\w+)"/);
      if (orientation !== "orthogonal") {
        const open = () => native(`cargo run -p ch06-overlays -- ${map}`);
        return assert.throws(open, ({ stderr }) => stderr.includes(orientation));
      }
      await compareEdits(context, map);
      const sets = [...text.matchAll(/source="([^"]+\.tsx)"/g)].map(([, to]) => join(folder, to));
      if (sets.some((set) => /<tile [^>]*\bwidth=/.test(readFileSync(set, "utf8")))) {
        compareWithJson(map);
        return context.skip("Tiled before 1.9 cannot cut a tile from a larger image");
      }
      compare(context, map, /<object [^>]*\b(gid|template)=/.test(text) ? 0.99 : 0.999);
    });
  }
}
