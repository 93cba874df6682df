// Brings a page's figures to life as they come into view. Without it, each is its still picture.

import { LiveFigure } from "./figure.js";

/** @type {Map<Element, LiveFigure>} */
const live = new Map();
/** @type {ReturnType<typeof load> | undefined} */
let loading;

async function load() {
  const hasMaps = document.querySelector('[data-request*="ch06-overlays"]');
  const module = await (hasMaps ? import("./maps.js") : import("./scenes.js"));
  await module.default();
  return module.Figure;
}

/** @param {IntersectionObserverEntry[]} entries */
async function comeAndGo(entries) {
  let Core;
  try {
    if (entries.some((entry) => entry.isIntersecting)) loading ??= load();
    Core = await loading;
  } catch (error) {
    console.warn("The figures stay still:", error);
    document.documentElement.classList.remove("live");
    observer.disconnect();
    return;
  }
  for (const { target, isIntersecting } of entries) {
    if (Core && isIntersecting && !live.has(target) && target instanceof HTMLElement) {
      const row = [...(target.parentElement?.children ?? [])];
      live.set(
        target,
        new LiveFigure(Core, target, () => row.flatMap((other) => live.get(other) ?? [])),
      );
    }
    live.get(target)?.setVisible(isIntersecting);
  }
}

const observer = new IntersectionObserver(comeAndGo, { rootMargin: "100px" });
if (globalThis.WebAssembly && !location.pathname.endsWith("/print.html")) {
  document.documentElement.classList.add("live");
  document.querySelectorAll("figure.demo").forEach((figure) => observer.observe(figure));
}
