// One figure: passes the reader's input to the chapter's code, and shows what that draws.

import { download } from "./downloads.js";
import { Input } from "./input.js";
import { Screen } from "./screen.js";
import { find, showStatus } from "./status.js";

/** Played from start to end, any number of steps takes about this many seconds. */
const PLAYING_TIME = 10;
const SLOWEST_STEP = 0.8;
/** After a stall, the demo moves on by no more than this many seconds. */
const LONGEST_TICK = 0.1;
const LARGEST_DROP = 256 * 2 ** 20;

export class LiveFigure {
  #visible = true;
  #isWaiting = false;
  #lastTick = 0;
  /** @type {"time" | "steps" | undefined} */
  #playing;
  /** While steps are played: the step, with its fraction. */
  #step = 0;

  /**
   * @param {typeof import("./scenes.js").Figure} Core the page's module has it
   * @param {HTMLElement} element
   * @param {() => LiveFigure[]} row the figures that stand side by side, this one among them
   */
  constructor(Core, element, row) {
    this.Core = Core;
    this.element = element;
    this.row = row;
    this.core = new this.Core(element.dataset.request ?? "");
    this.screen = new Screen(find(element, ".screen"));
    /** @type {import("./status.js").Status} */
    this.status = this.#timedFrame();
    this.firstCommand = this.status.command;
    this.printedCommand = find(element, "figcaption pre code").textContent;
    this.input = new Input(this);
    this.#show();

    element.addEventListener("input", ({ target }) => this.#onInput(target));
    element.addEventListener("click", ({ target }) => {
      const button = target instanceof Element ? target.closest("button") : null;
      if (button?.dataset.key && this.core.press(button.dataset.key)) this.wake();
      else this.#press(button?.value);
    });
    addEventListener("beforeunload", (event) => {
      if (this.core.is_unsaved()) event.preventDefault();
    });
    // mdBook would turn the page.
    element.addEventListener("keydown", (event) => {
      if (event.key.startsWith("Arrow")) event.stopPropagation();
    });
    if (element.querySelector("[type=file]")) {
      element.addEventListener("dragover", (event) => event.preventDefault());
      element.addEventListener("drop", (event) => {
        event.preventDefault();
        void this.#open([...(event.dataTransfer?.files ?? [])]);
      });
    }
  }

  /** @param {boolean} visible */
  setVisible(visible) {
    this.#visible = visible;
    if (!visible) this.#play(undefined);
  }

  /** Asks for a frame. The figure stays awake only while something is held or playing. */
  wake() {
    if (this.#isWaiting) return;
    this.#isWaiting = true;
    requestAnimationFrame((now) => this.#guard(() => this.#tick(now)));
  }

  /** @param {number} now */
  #tick(now) {
    this.#isWaiting = false;
    const seconds = this.#lastTick ? Math.min((now - this.#lastTick) / 1000, LONGEST_TICK) : 1 / 60;
    const isBusy = this.input.passOn(seconds, this.#playing === "time");
    this.#saveIfAsked();
    if (this.#playing === "steps") {
      const all = this.status.progress?.[1] ?? 0;
      this.#step += seconds * Math.max(all / PLAYING_TIME, 1 / SLOWEST_STEP);
      this.core.go_to_step(this.#step);
      if (this.#step >= all) this.#play(undefined);
    }
    for (const figure of this.row()) {
      if (figure !== this) figure.core.follow(this.core);
      figure.#draw();
    }
    const goesOn =
      this.#visible && (isBusy || this.status.is_moving || this.#playing !== undefined);
    this.#lastTick = goesOn ? now : 0;
    if (goesOn) this.wake();
  }

  #draw() {
    this.status = this.#timedFrame();
    this.#show();
  }

  /** @returns {import("./status.js").Status} */
  #timedFrame() {
    const [start, status] = [performance.now(), JSON.parse(this.core.draw())];
    status.counters.frame_ms = performance.now() - start;
    return status;
  }

  #saveIfAsked() {
    try {
      const files = this.core.take_downloads();
      if (files.length > 0) download(find(this.element, ".saved"), files);
    } catch (error) {
      if (typeof error !== "string") throw error;
      this.#say(error);
    }
  }

  #mayDiscard() {
    return !this.core.is_unsaved() || confirm("Your edits are not saved. Discard them?");
  }

  #show() {
    this.screen.show(this.core.pixels(), this.status);
    const isChanged = this.status.command !== this.firstCommand;
    const command = isChanged ? this.status.command : this.printedCommand;
    showStatus(this.element, { ...this.status, command }, isChanged || this.core.is_unsaved());
  }

  /** @param {EventTarget | null} input */
  #onInput(input) {
    if (input instanceof HTMLSelectElement) this.core.set(input.name, input.value);
    if (input instanceof HTMLInputElement) {
      if (input.type === "file") {
        void this.#open([...(input.files ?? [])]);
        input.value = "";
      } else if (input.name === "step") {
        this.#goTo(input.valueAsNumber);
      } else {
        const isOff = input.type === "checkbox" && !input.checked;
        this.core.set(input.name, isOff ? undefined : input.value);
      }
    }
    this.wake();
  }

  /** @param {string | undefined} button */
  #press(button) {
    const [step, all] = this.status.progress ?? [0, 0];
    if (button === "back") this.#goTo(Math.max(step - 1, 0));
    else if (button === "forward") this.#goTo(step + 1);
    else if (button === "close") this.core.set("ask", undefined);
    else if (button === "reset" && this.#mayDiscard()) {
      for (const figure of this.row()) {
        figure.core.free();
        figure.#reset();
      }
    } else if (button === "time" || button === "steps") {
      this.#step = step < all ? step : 0;
      this.#play(this.#playing === button ? undefined : button);
    } else return;
    // These two buttons are about to vanish.
    if (button === "close" || button === "reset") this.screen.canvas.focus({ preventScroll: true });
    this.wake();
  }

  /** @param {number} step */
  #goTo(step) {
    this.#play(undefined);
    this.core.go_to_step(step);
  }

  /** @param {"time" | "steps" | undefined} what */
  #play(what) {
    this.#playing = what;
    for (const button of this.element.querySelectorAll("button")) {
      if (button.ariaPressed) button.ariaPressed = String(button.value === what);
    }
  }

  #reset() {
    this.#play(undefined);
    this.#say("");
    this.core = new this.Core(this.element.dataset.request ?? "");
  }

  /** @param {File[]} files */
  async #open(files) {
    if (files.length === 0 || !this.#mayDiscard()) return;
    try {
      if (files.reduce((sum, file) => sum + file.size, 0) > LARGEST_DROP) {
        throw new RangeError("A figure takes up to 256 MiB of files.");
      }
      const contents = await Promise.all(files.map((file) => file.arrayBuffer()));
      files.forEach((file, i) => this.core.add_file(file.name, new Uint8Array(contents[i])));
      this.#say(this.core.open_files());
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) this.#reset();
      this.#say(`Not opened: ${error instanceof Error ? error.message : String(error)}`);
    }
    this.wake();
  }

  /**
   * A reader who edits a chapter may make it panic, and a vast model may use up the memory.
   * @param {() => void} work
   */
  #guard(work) {
    try {
      work();
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      const { command } = this.status;
      this.row().forEach((figure) => figure.#reset());
      this.row().forEach((figure) => figure.#draw());
      this.#say(
        `The chapter's code stopped, so the figure starts again. It had reached: ${command}`,
      );
    }
  }

  /** @param {string} words */
  #say(words) {
    find(this.element, ".message").textContent = words;
  }
}
