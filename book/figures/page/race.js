// A figure whose every frame is a benchmark. It runs in a worker, so the page never waits for it.

import { Screen } from "./screen.js";
import { find, make, showStatus } from "./status.js";

export class RaceFigure {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Screen | undefined} */
  #screen;
  /** The controls that the reader has moved. @type {Record<string, string>} */
  #flags = {};
  #isDue = false;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.printedCommand = find(element, "figcaption pre code").textContent;
    element.addEventListener("input", ({ target }) => {
      if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
      this.#flags[target.name] = target.value;
      const shown = target.parentElement?.querySelector(".value");
      if (shown) shown.textContent = target.value;
      this.#race();
    });
    find(element, "[value=reset]").addEventListener("click", () => {
      this.#flags = {};
      element.querySelector("input")?.focus({ preventScroll: true });
      this.#race();
    });
    this.#race();
  }

  /** A race under way is given up, if it goes on for long after its controls have moved. */
  #race() {
    if (this.element.ariaBusy === "true") {
      if (!this.#isDue) setTimeout(() => this.#isDue && this.#restart(), 500);
      this.#isDue = true;
      return;
    }
    this.#isDue = false;
    this.element.ariaBusy = "true";
    find(this.element, ".readout").replaceChildren(make("div", make("dt", "racing…")));
    if (!this.#worker) {
      this.#worker = new Worker(new URL("racer.js", import.meta.url), { type: "module" });
      this.#worker.onmessage = ({ data }) => this.#finish(data);
    }
    this.#worker.postMessage({ request: this.element.dataset.request, flags: this.#flags });
  }

  #restart() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.element.ariaBusy = "false";
    this.#race();
  }

  /** @param {{status: import("./status.js").Status, pixels: Uint8Array} | {error: string}} result */
  #finish(result) {
    this.element.ariaBusy = "false";
    if (this.#isDue) return this.#race();
    find(this.element, ".message").textContent = "error" in result ? result.error : "";
    if ("error" in result) return find(this.element, ".readout").replaceChildren();
    const isChanged = Object.keys(this.#flags).length > 0;
    const command = isChanged ? result.status.command : this.printedCommand;
    this.#screen ??= new Screen(find(this.element, ".screen"));
    this.#screen.show(result.pixels, result.status);
    showStatus(this.element, { ...result.status, command }, isChanged);
  }
}
