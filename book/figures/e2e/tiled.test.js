// Maps drawn in the order of their layers, beside what Tiled makes of them.

import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { copyOfVillage, native, scratch } from "./harness.js";
import { agreement } from "./tiled.js";

function compare(context, map, least) {
  const share = agreement(map);
  context.diagnostic(`${(100 * share).toFixed(3)}% of the painted pixels agree`);
  assert(share >= least, `only ${share} of the painted pixels agree`);
}

const village = copyOfVillage();
for (const name of ["village.tmx", "yard.tmx"]) {
  test(`tiled ${name}`, (context) => compare(context, join(village, name), 0.999));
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
    test(`tiled corpus ${name}`, (context) => {
      const [map, folder] = [join(corpus, name), dirname(join(corpus, name))];
      const text = readFileSync(map, "utf8");
      const [, orientation] = text.match(/orientation="(\w+)"/);
      if (orientation !== "orthogonal") {
        const open = () => native(`cargo run -p ch06-overlays -- ${map}`);
        return assert.throws(open, ({ stderr }) => stderr.includes(orientation));
      }
      const sets = [...text.matchAll(/source="([^"]+\.tsx)"/g)].map(([, to]) => join(folder, to));
      if (sets.some((set) => /<tile [^>]*\bwidth=/.test(readFileSync(set, "utf8")))) {
        return context.skip("Tiled before 1.9 cannot cut a tile from a larger image");
      }
      compare(context, map, /<object [^>]*\b(gid|template)=/.test(text) ? 0.99 : 0.999);
    });
  }
}
