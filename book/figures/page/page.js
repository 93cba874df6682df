// Brings a page's figures to life as they come into view. Without it, each is its still picture.

import { LiveFigure } from "./figure.js";

/** @type {Map<Element, LiveFigure>} */
const live = new Map();
/** @type {ReturnType<typeof load> | undefined} */
let loading;

/** The one that has this page's programs. */
function importModule() {
  if (document.querySelector('[data-request*="ch06-overlays"]')) return import("./maps.js");
  if (document.querySelector('[data-request*="span-game"]')) return import("./game.js");
  if (document.querySelector('[data-request*="ch09"], [data-request*="ch1"]')) {
    return import("./light.js");
  }
  return import("./scenes.js");
}

async function load() {
  const module = await importModule();
  await module.default();
  return module.Figure;
}

/** @param {HTMLElement} element */
async function enliven(element) {
  let Core;
  try {
    Core = await (loading ??= load());
  } catch (error) {
    console.warn("The figures stay still:", error);
    document.documentElement.classList.remove("live");
    document.querySelectorAll(".demo img").forEach((still) => still.removeAttribute("tabindex"));
    return observer.disconnect();
  }
  if (live.has(element)) return;
  if (element.dataset.request?.includes('"scene":"race"')) {
    observer.unobserve(element);
    const { RaceFigure } = await import("./race.js");
    if (element.ariaBusy === null) new RaceFigure(element);
    return;
  }
  const hadFocus = document.activeElement === element.querySelector("img");
  const row = [...(element.parentElement?.children ?? [])];
  const figure = new LiveFigure(Core, element, () => row.flatMap((other) => live.get(other) ?? []));
  live.set(element, figure);
  if (hadFocus) figure.screen.canvas.focus();
}

/** @param {IntersectionObserverEntry[]} entries */
async function comeAndGo(entries) {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting && target instanceof HTMLElement) await enliven(target);
    live.get(target)?.setVisible(isIntersecting);
  }
}

const observer = new IntersectionObserver(comeAndGo, { rootMargin: "100px" });
if (globalThis.WebAssembly && !location.pathname.endsWith("/print.html")) {
  document.documentElement.classList.add("live");
  for (const figure of document.querySelectorAll("figure.demo")) {
    observer.observe(figure);
    // Until a figure is live, its still holds its place for the Tab key.
    if (figure.querySelector(".hint:not(:empty)"))
      figure.querySelector("img")?.setAttribute("tabindex", "0");
  }
}
