// How a figure behaves towards its reader and the rest of the page.

import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { PNG } from "pngjs";
import { differences, eventually, figureWith, native, openBook, scratch } from "./harness.js";

const visit = await openBook();
const scrollOf = (page) => page.evaluate(() => scrollY);
const has = (locator, pattern) =>
  eventually(async () => assert.match(await locator.innerText(), pattern));

test("a click asks a pixel, of both figures in a pair, and moves nothing", () =>
  visit("01-projection.html", {}, async (page) => {
    const painter = await figureWith(page, "ch01-projection -- --scene crossing");
    const zbuffer = await figureWith(page, "ch03-zbuffer -- --scene crossing");
    const before = await painter.url();
    await page.mouse.click(...(await painter.at(0.53, 0.5)));
    await has(painter.find(".answer"), /shows face 1.*wrong: face 2 is nearer/);
    await has(zbuffer.find(".answer"), /shows face 2, because its depth was greater/);
    assert.equal(await painter.find(".answer tr").count(), 3);
    assert.match(await painter.command(), /--ask 186,132/);
    assert((await painter.url()) === before);
    await painter.find("[value=close]").click();
    await zbuffer.find(".answer").waitFor({ state: "hidden" });
  }));

test("numbers follow a drag", () =>
  visit("01-projection.html", {}, async (page) => {
    const window = await figureWith(page, "--scene window");
    await window.drag([550 / 720, 50 / 345], [300 / 720, 50 / 345]);
    await has(window.find(".readout"), /3\.0 · 4\.0 \/ 5\.0 = 2\.40/);
  }));

test("the keyboard reaches every point, and asks", () =>
  visit("02-fixed-math.html", {}, async (page) => {
    const triangle = await figureWith(page, "--scene triangle");
    await triangle.canvas.focus();
    for (const key of ["Space", "ArrowRight", "Enter", "Shift+ArrowLeft"]) {
      await page.keyboard.press(key);
      await triangle.frames();
    }
    assert.match(await triangle.command(), /--b 9\.\d+,3\.75 --hold b --ask 352,162/);
    await has(triangle.find(".answer"), /Pixel 7, 2\. Its centre is outside/);
  }));

test("steps go forward and back, and play to the end", () =>
  visit("04-sbuffer.html", {}, async (page) => {
    const line = await figureWith(page, "--scene scanline --step 1");
    for (const [button, spans] of [
      ["forward", 5],
      ["back", 3],
      ["back", 1],
      ["steps", 9],
    ]) {
      await line.find(`[value=${button}]`).click();
      await has(line.find(".readout dd"), new RegExp(`^${spans}$`));
    }
    await eventually(async () =>
      assert.equal(await line.find(".play").getAttribute("aria-pressed"), "false"),
    );
  }));

test("the wheel and the arrows are the page's until a figure has the focus", () =>
  visit("01-projection.html", {}, async (page) => {
    const island = await figureWith(page, "--scene island");
    const [command, start] = [await island.command(), await scrollOf(page)];
    await page.mouse.move(...(await island.at(0.5, 0.3)));
    await page.mouse.wheel(0, 50);
    await eventually(async () => assert.equal(await scrollOf(page), start + 50));
    await page.keyboard.press("ArrowDown");
    await eventually(async () => assert.equal(await scrollOf(page), start + 90));
    assert.equal(await island.command(), command);

    await island.canvas.evaluate((canvas) => canvas.focus({ preventScroll: true }));
    for (const act of [
      () => page.mouse.wheel(0, 50),
      () => page.keyboard.press("ArrowRight"),
      () => page.keyboard.press("ArrowDown"),
    ]) {
      const before = await island.command();
      await act();
      await eventually(async () => assert.notEqual(await island.command(), before));
    }
    assert.deepEqual(
      [await scrollOf(page), page.url().endsWith("01-projection.html")],
      [start + 90, true],
    );
  }));

test("a finger scrolls the page, drags sideways, and after a tap drags any way", () =>
  visit(
    "01-projection.html",
    { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 },
    async (page) => {
      const swipe = async (live, by) => live.swipe([await live.at(0.5, 0.5), by]);
      for (const words of ["--scene window", "--scene hall --camera fly"]) {
        const live = await figureWith(page, words);
        const [command, start] = [await live.command(), await scrollOf(page)];
        await swipe(live, [0, -70]);
        assert(
          (await scrollOf(page)) > start && (await live.command()) === command,
          `${words} took a scroll`,
        );
        await swipe(live, [60, 0]);
        const [turned, scrolled] = [await live.command(), await scrollOf(page)];
        assert.notEqual(turned, command);
        await page.touchscreen.tap(...(await live.at(0.5, 0.5)));
        await live.frames();
        const tapped = await live.command();
        await swipe(live, [15, -40]);
        assert(
          (await scrollOf(page)) === scrolled && (await live.command()) !== tapped,
          `${words} missed a drag`,
        );
        assert.equal(differences(native(await live.command()), await live.shown()), 0);
        assert(
          (await live.shown()).width >= 3 * (await live.canvas.boundingBox()).width,
          "blurred",
        );
      }
    },
  ));

test("a finger that is held still leads the player", () =>
  visit("06-overlays.html", { hasTouch: true }, async (page) => {
    const village = await figureWith(page, "--player 274,340 --size");
    const [[x, y], devtools] = [
      await village.at(0.5, 0.2),
      await page.context().newCDPSession(page),
    ];
    await devtools.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x, y }],
    });
    await eventually(async () => assert.match(await village.command(), /--facing north/));
  }));

test("nothing runs unasked, while idle, or off screen", () => {
  const countFrames = () => {
    const request = requestAnimationFrame;
    globalThis.asked = 0;
    globalThis.requestAnimationFrame = (work) => (globalThis.asked++, request(work));
  };
  return visit(
    "05-walls.html",
    { before: (page) => page.addInitScript(countFrames) },
    async (page) => {
      const framesIn = async (milliseconds) => {
        await page.evaluate(() => (globalThis.asked = 0));
        await page.waitForTimeout(milliseconds);
        return page.evaluate(() => globalThis.asked);
      };
      const garden = await figureWith(page, "--size 720x405");
      assert.equal(await framesIn(400), 0);
      assert((await page.locator("canvas").count()) < 5, "figures far down the page were started");
      await garden.drag([0.5, 0.5], [0.6, 0.5]);
      await eventually(async () => assert.equal(await framesIn(400), 0));
      await garden.find(".play").click();
      await eventually(async () => assert((await framesIn(400)) > 1));
      await page.evaluate(() => scrollBy(0, 3000));
      await eventually(async () => assert.equal(await framesIn(400), 0));
    },
  );
});

for (const [without, options, prepare] of [
  ["without JavaScript", { javaScriptEnabled: false }],
  [
    "without WebAssembly",
    { before: (page) => page.addInitScript(() => delete globalThis.WebAssembly) },
  ],
  [
    "with a broken module",
    {
      before: (page) =>
        page.route("**/*.wasm", (route) =>
          route.fulfill({ body: "?", contentType: "application/wasm" }),
        ),
    },
  ],
  [
    "in print",
    {},
    (page) => figureWith(page, "--scene island").then(() => page.emulateMedia({ media: "print" })),
  ],
]) {
  test(`${without}, a figure is its still picture`, () =>
    visit("introduction.html", options, async (page) => {
      await prepare?.(page);
      await eventually(async () =>
        assert.equal(
          await page.locator(".demo :is(canvas, select, input, .hint):visible").count(),
          0,
        ),
      );
      assert.equal(
        await page.locator(".demo img:visible").count(),
        await page.locator(".demo").count(),
      );
    }));
}

function save(name, contents) {
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
}

const picture = new PNG({ width: 2, height: 1 });
picture.data = Buffer.from([255, 0, 0, 255, 0, 0, 255, 255]);
const [obj, mtl, png] = [
  save(
    "sign.obj",
    "mtllib sign.mtl\r\nusemtl paint\r\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n",
  ),
  save("sign.mtl", "newmtl paint\nmap_Kd C:\\art\\paint.png\n"),
  save("paint.png", PNG.sync.write(picture)),
];

async function showsNatively(live, pattern, folder) {
  await eventually(async () => assert.match(await live.command(), pattern));
  await eventually(async () =>
    assert.equal(differences(native(await live.command(), folder), await live.shown()), 0),
  );
}

test("a model, its materials and its texture may come one after another", () =>
  visit("03-zbuffer.html", {}, async (page) => {
    const live = await figureWith(page, "--scene yard --size 720x405");
    await live.find("[type=file]").setInputFiles(obj);
    await has(live.find(".message"), /sign\.mtl.*drop this file too/);
    await live.find("[type=file]").setInputFiles([mtl, png]);
    await showsNatively(live, /-- sign\.obj --size/);
    assert.equal(await live.find(".message").textContent(), "");
  }));

test("a glTF model finds its buffer and a WebP texture, and can be stood up", () =>
  visit("03-zbuffer.html", {}, async (page) => {
    const numbers = new Float32Array([0, 0, 0, 1, 0, 0, 0, 1, 2]);
    const webp = "data:image/webp;base64,UklGRhwAAABXRUJQVlA4TA8AAAAvAAAAAAcQ/Y/+ByKi/wEA";
    const gltf = {
      asset: { version: "2.0" },
      buffers: [{ uri: "Corners.bin", byteLength: 36 }],
      bufferViews: [{ buffer: 0, byteLength: 36 }],
      accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: "VEC3" }],
      images: [{ uri: webp }],
      textures: [{ extensions: { EXT_texture_webp: { source: 0 } } }],
      materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
      meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 0 }, material: 0 }] }],
      nodes: [{ mesh: 0 }],
    };
    const live = await figureWith(page, "--scene yard --size 720x405");
    assert.equal(await live.find("[name=up]").count(), 0);
    await live.find("[type=file]").setInputFiles(save("sail.gltf", JSON.stringify(gltf)));
    await has(live.find(".message"), /Corners\.bin.*drop this file too/);
    await live.find("[type=file]").setInputFiles(save("corners.bin", numbers));
    await showsNatively(live, /-- sail\.gltf --size/);
    assert.equal(await live.find(".message").textContent(), "");

    const lying = await live.url();
    await live.find("[name=up]").check();
    await showsNatively(live, /--up z/);
    assert.notEqual(await live.url(), lying);
    await live.find("[value=reset]").click();
    await eventually(async () => assert.equal(await live.find("[name=up]").count(), 0));
  }));

test("a bad file gets a message, in plain text, and the figure goes on", () =>
  visit("introduction.html", {}, async (page) => {
    const live = await figureWith(page, "--scene island");
    const before = await live.url();
    for (const [name, text, message] of [
      ["<b>bold.obj", "v 0 0 0\nf 1 2 9\n", /Not opened: <b>bold\.obj:2/],
      ["photo.png", "not a picture", /Not opened: photo\.png/],
      ["empty.obj", "", /Not opened: empty\.obj/],
    ]) {
      const dataTransfer = await page.evaluateHandle(
        ([name, text]) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([text], name));
          return transfer;
        },
        [name, text],
      );
      await live.canvas.dispatchEvent("drop", { dataTransfer });
      await has(live.find(".message"), message);
      assert((await live.url()) === before);
    }
    await live.find("[type=file]").setInputFiles(png);
    await showsNatively(live, /-- paint\.png/);
    await live.find("[value=reset]").click();
    await eventually(async () => assert((await live.url()) === before));
  }));

test("an image papers the maze", () =>
  visit("05-walls.html", {}, async (page) => {
    const live = await figureWith(page, "--size 720x405");
    await live.drag([0.5, 0.5], [0.6, 0.5]);
    await live.find("[type=file]").setInputFiles(png);
    await showsNatively(live, /-- paint\.png .*--heading/);
  }));

test("a map comes with its tilesets", () =>
  visit("06-overlays.html", {}, async (page) => {
    const live = await figureWith(page, "ch06-overlays -- --size 360x216");
    const assets = fileURLToPath(new URL("../../../chapters/06-overlays/assets", import.meta.url));
    const names = readdirSync(assets).filter((name) => name !== "village.tmx");
    await live.find("[type=file]").setInputFiles(names.map((name) => join(assets, name)));
    await showsNatively(live, /-- yard\.tmx --size/, assets);
  }));
