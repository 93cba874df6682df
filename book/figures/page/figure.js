// One figure: passes the reader's input to the chapter's code, and shows what that draws.

import { download } from "./downloads.js";
import { contentsOf, dropped, picked } from "./dropped.js";
import { Input } from "./input.js";
import { Recovery } from "./recovery.js";
import { Screen } from "./screen.js";
import { find, showStatus } from "./status.js";

/** Played from start to end, any number of steps takes about this many seconds. */
const PLAYING_TIME = 10;
const SLOWEST_STEP = 0.8;
/** After a stall, the demo moves on by no more than this many seconds. */
const LONGEST_TICK = 0.1;
/** A neighbour whose frame takes more milliseconds catches up only when the reader lets go. */
const SLOW_NEIGHBOUR = 40;
/** In a column narrower than this, an editor gets a frame of the column's own width. */
const NARROW = 480;

export class LiveFigure {
  #visible = true;
  #isWaiting = false;
  #lastTick = 0;
  /** In milliseconds. */
  #lastDrawing = 0;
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
    this.isEditor = Boolean(element.dataset.request?.includes('["edit",'));
    this.isTimed = Boolean(element.querySelector("[data-counters~=frame_ms]"));
    this.screen = new Screen(find(element, ".screen"));
    this.core = this.#newCore();
    /** @type {import("./status.js").Status} */
    this.status = this.#frame();
    this.firstCommand = this.status.command;
    const isResized = this.screen.element.classList.contains("upright");
    this.printedCommand = isResized
      ? this.firstCommand
      : find(element, "figcaption pre code").textContent;
    this.recovery = this.isEditor ? new Recovery(this) : undefined;
    this.input = new Input(this);
    this.#show();

    element.addEventListener("input", ({ target }) => this.#onInput(target));
    element.addEventListener("click", ({ target, detail }) => {
      const button = target instanceof Element ? target.closest("button") : null;
      if (button?.dataset.key && this.core.press(button.dataset.key)) this.wake();
      else this.#press(button?.value);
      // After a click the keys are the picture's. Whoever came by Tab keeps their place.
      if (button?.closest(".controls") && detail > 0) this.#focus();
    });
    // mdBook would turn the page.
    element.addEventListener("keydown", (event) => {
      if (event.key.startsWith("Arrow")) event.stopPropagation();
    });
    if (element.querySelector("[type=file]")) {
      element.addEventListener("dragover", (event) => event.preventDefault());
      element.addEventListener("drop", (event) => {
        event.preventDefault();
        if (event.dataTransfer) void this.#open(dropped(event.dataTransfer));
      });
    }
  }

  #newCore() {
    const core = new this.Core(this.element.dataset.request ?? "");
    const width = this.element.clientWidth;
    if (this.isEditor && width < NARROW) {
      const height = Math.max(width + 240, Math.min(innerHeight - 90, 700));
      core.set("size", `${width}x${height}`);
      this.screen.reshape(width, height);
    }
    return core;
  }

  #focus() {
    this.screen.canvas.focus({ preventScroll: true });
  }

  /**
   * Returns whether it did.
   * @param {Uint8Array} keepsake
   */
  restore(keepsake) {
    if (!this.#mayDiscard()) return false;
    try {
      this.core.restore(keepsake);
    } catch (error) {
      this.say(`Not restored: ${error}`);
      return false;
    }
    this.wake();
    return true;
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
      if (figure === this || !isBusy || figure.#lastDrawing < SLOW_NEIGHBOUR) figure.#draw();
    }
    const goesOn =
      this.#visible && (isBusy || this.status.is_moving || this.#playing !== undefined);
    this.#lastTick = goesOn ? now : 0;
    if (goesOn) this.wake();
  }

  #draw() {
    this.status = this.#frame();
    this.#show();
  }

  /** @returns {import("./status.js").Status} */
  #frame() {
    const start = performance.now();
    const status = this.isTimed ? this.core.draw_timed() : this.core.draw();
    this.#lastDrawing = performance.now() - start;
    return JSON.parse(status);
  }

  #saveIfAsked() {
    try {
      this.core.take_downloads().forEach((file) => download(find(this.element, ".saved"), file));
    } catch (error) {
      if (typeof error !== "string") throw error;
      this.say(error);
    }
  }

  #mayDiscard() {
    return !this.core.is_unsaved() || confirm("Your edits are not saved. Discard them?");
  }

  #show() {
    this.screen.show(this.core.pixels(), this.status);
    this.input.offer(this.status);
    this.recovery?.notice();
    const isChanged = this.status.command !== this.firstCommand;
    const command = isChanged ? this.status.command : this.printedCommand;
    showStatus(this.element, { ...this.status, command }, isChanged || this.core.is_unsaved());
  }

  /** @param {EventTarget | null} input */
  #onInput(input) {
    if (input instanceof Element && input.closest(".enlargeable")) return;
    if (input instanceof HTMLSelectElement) this.core.set(input.name, input.value);
    if (input instanceof HTMLInputElement) {
      if (input.type === "file") {
        void this.#open(picked(input.files ?? []));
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
    if (button === "close" || button === "reset") this.#focus();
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
    this.say("");
    this.core = this.#newCore();
    this.recovery?.restart();
  }

  /** @param {[string, File][] | Promise<[string, File][]>} files */
  async #open(files) {
    try {
      const contents = await contentsOf(await files);
      if (contents.length === 0) return;
      contents.forEach(([name, bytes]) => this.core.add_file(name, bytes));
      if (this.core.would_lose_edits() && !this.#mayDiscard()) return this.core.refuse_files();
      this.say(this.core.open_files());
      this.recovery?.restart();
      this.#draw();
      this.#focus();
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) this.#reset();
      this.say(`Not opened: ${error instanceof Error ? error.message : String(error)}`);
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
      this.say(
        `The chapter's code stopped, so the figure starts again. It had reached: ${command}`,
      );
    }
  }

  /** @param {string} words */
  say(words) {
    find(this.element, ".message").textContent = words;
  }
}
