// A figure whose every frame is a benchmark. It runs in a worker, so the page never waits for it.

import { contentsOf, dropped, picked } from "./dropped.js";
import { Screen } from "./screen.js";
import { find, make, showStatus } from "./status.js";

export class RaceFigure {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Screen | undefined} */
  #screen;
  /** The controls that the reader has moved. @type {Record<string, string>} */
  #flags = {};
  /** The reader's files, drop by drop. @type {[string, Uint8Array][][]} */
  #drops = [];
  #isDue = false;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.printedCommand = find(element, "figcaption pre code").textContent;
    element.addEventListener("input", ({ target }) => {
      if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
      if (target instanceof HTMLInputElement && target.type === "file") {
        void this.#open(picked(target.files ?? []));
        target.value = "";
        return;
      }
      this.#flags[target.name] = target.value;
      const shown = target.parentElement?.querySelector(".value");
      if (shown) shown.textContent = target.value;
      this.#race();
    });
    find(element, "[value=reset]").addEventListener("click", () => {
      this.#flags = {};
      this.#drops = [];
      element.querySelector("input")?.focus({ preventScroll: true });
      this.#race();
    });
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      event.preventDefault();
      if (event.dataTransfer) void this.#open(dropped(event.dataTransfer));
    });
    this.#race();
  }

  /** @param {[string, File][] | Promise<[string, File][]>} files */
  async #open(files) {
    try {
      const contents = await contentsOf(await files);
      if (contents.length === 0) return;
      this.#drops.push(contents);
      this.#race();
    } catch (error) {
      const why = error instanceof Error ? error.message : String(error);
      find(this.element, ".message").textContent = `Not opened: ${why}`;
    }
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
    const { request } = this.element.dataset;
    this.#worker.postMessage({ request, flags: this.#flags, drops: this.#drops });
  }

  #restart() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.element.ariaBusy = "false";
    this.#race();
  }

  /** @param {{status: import("./status.js").Status, pixels: Uint8Array, said: string} | {error: string}} result */
  #finish(result) {
    this.element.ariaBusy = "false";
    if (this.#isDue) return this.#race();
    find(this.element, ".message").textContent = "error" in result ? result.error : result.said;
    if ("error" in result) return find(this.element, ".readout").replaceChildren();
    const isChanged = Object.keys(this.#flags).length + this.#drops.length > 0;
    const command = isChanged ? result.status.command : this.printedCommand;
    this.#screen ??= new Screen(find(this.element, ".screen"));
    this.#screen.show(result.pixels, result.status);
    showStatus(this.element, { ...result.status, command }, isChanged);
  }
}
