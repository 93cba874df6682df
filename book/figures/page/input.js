// The mouse, the finger and the keys on one figure's picture.

/** How far a click may wander, in CSS pixels. */
const CLICK_SLACK = 5;
/** A finger that has not begun to scroll after this many milliseconds is not going to. */
const LINGERING = 300;
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
/** @type {Record<string, number | undefined>} */
const ZOOMS = { "+": 1, "=": 1, "-": -1 };

/**
 * As the demos spell it. Some keyboards need Shift for a digit.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, ctrlKey, metaKey, shiftKey }) {
  const shift = shiftKey && !/\d/.test(key) ? "Shift+" : "";
  return `${ctrlKey || metaKey ? "Ctrl+" : ""}${shift}${key.length > 1 ? key : key.toUpperCase()}`;
}

export class Input {
  /** @type {Set<string>} */
  #down = new Set();
  /** Also those that were let go before a frame could see them. @type {Set<string>} */
  #tapped = new Set();
  /** The place of the pointer, while it is down. @type {number[]} */
  #held = [];
  /** Where the mouse is, for an editor's cursor. @type {number[]} */
  #hover = [];
  #hasHovered = false;
  #wheel = 0;
  #wasBusy = false;

  /** @param {import("./figure.js").LiveFigure} figure */
  constructor(figure) {
    this.figure = figure;
    const { canvas } = figure.screen;
    if (!figure.status.keys) return;
    canvas.tabIndex = 0;
    canvas.role = "application";

    canvas.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary || event.button !== 0) return;
      canvas.setPointerCapture(event.pointerId);
      this.#point(event, true);
      // A finger may be starting a scroll. What it meant shows when it moves, lifts or lingers.
      if (event.pointerType !== "touch" || this.#hasFocus()) this.#send();
      else setTimeout(() => this.#held.length > 0 && this.#send(), LINGERING);
    });
    canvas.addEventListener("pointermove", (event) => this.#point(event, false));
    canvas.addEventListener("pointermove", (event) => this.#hoverAt(this.#place(event)));
    canvas.addEventListener("pointerleave", () => this.#hoverAt([]));
    canvas.addEventListener("pointerup", (event) => {
      if (!event.isPrimary || this.#held.length === 0) return;
      this.#send();
      this.#held = [];
      this.#send();
      canvas.focus({ preventScroll: true });
    });
    canvas.addEventListener("pointercancel", () => {
      this.#held = [];
      figure.core.let_go();
    });
    canvas.addEventListener("contextmenu", (event) => {
      if (this.#held.length > 0) event.preventDefault();
    });
    canvas.addEventListener("wheel", (event) => this.#onWheel(event), { passive: false });
    canvas.addEventListener("keydown", (event) => this.#onKey(event));
    canvas.addEventListener("keyup", (event) => this.#down.delete(event.key));
    canvas.addEventListener("blur", () => this.#down.clear());
  }

  /**
   * Gives the demo a frame's worth of input. Returns whether it needs another frame.
   * @param {number} seconds
   * @param {boolean} isPlaying
   */
  passOn(seconds, isPlaying) {
    const pushes = [...new Set([...this.#down, ...this.#tapped])].map(
      (key) => ARROWS[key] ?? [0, 0],
    );
    const arrows = [0, 1].map((axis) => pushes.reduce((sum, push) => sum + push[axis], 0));
    const isBusy = pushes.length + this.#held.length > 0 || this.#wheel !== 0;
    // One frame more, so that the demo sees everything let go.
    if (isBusy || this.#wasBusy || this.#hasHovered || isPlaying || this.figure.status.is_moving) {
      this.#update(seconds, [...arrows, this.#wheel], isPlaying);
    }
    this.#hasHovered = false;
    this.#tapped.clear();
    this.#wheel = 0;
    this.#wasBusy = isBusy;
    return isBusy;
  }

  /** A click may be over before the next frame, so presses are sent at once. */
  #send() {
    this.#update(0, [], false);
    this.figure.wake();
  }

  /**
   * @param {number} seconds
   * @param {number[]} keys
   * @param {boolean} isPlaying
   */
  #update(seconds, keys, isPlaying) {
    const [pushed, held, hover] = [keys, this.#held, this.#hover].map((n) => Float64Array.from(n));
    this.figure.core.update(seconds, pushed, held, hover, isPlaying);
  }

  /** @param {number[]} place */
  #hoverAt(place) {
    if (!("tool" in this.figure.status.values) || this.figure.status.actions.length === 0) return;
    [this.#hover, this.#hasHovered] = [place, true];
    this.figure.wake();
  }

  /**
   * The pointer's x and y, and a click's slack, in the frame's pixels.
   * @param {PointerEvent} event
   */
  #place({ clientX, clientY }) {
    const box = this.figure.screen.canvas.getBoundingClientRect();
    const scale = this.figure.status.width / box.width;
    return [clientX - box.left, clientY - box.top, CLICK_SLACK].map((length) => length * scale);
  }

  /**
   * @param {PointerEvent} event
   * @param {boolean} isPress
   */
  #point(event, isPress) {
    if (!event.isPrimary || (!isPress && this.#held.length === 0)) return;
    const [x, y, slack] = this.#place(event);
    if (!isPress && event.pointerType === "touch" && !this.#wasBusy) {
      const isScroll = Math.abs(y - this.#held[1]) > Math.abs(x - this.#held[0]);
      if (isScroll && !this.#hasFocus()) return;
      this.#send();
    }
    this.#held = [x, y, slack];
  }

  #hasFocus() {
    return document.activeElement === this.figure.screen.canvas;
  }

  /** @param {WheelEvent} event */
  #onWheel(event) {
    if (!this.#hasFocus() || event.ctrlKey || !this.figure.status.keys.includes("Wheel")) return;
    event.preventDefault();
    const notches =
      event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / 100 : event.deltaY;
    this.#wheel -= Math.max(-1, Math.min(1, notches));
    this.figure.wake();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { core, status, screen } = this.figure;
    if (!event.altKey && core.press(nameOf(event))) {
      event.preventDefault();
      // mdBook has keys of its own.
      event.stopPropagation();
      return this.figure.wake();
    }
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const [arrow, zoom] = [ARROWS[event.key], ZOOMS[event.key]];
    const [x, y] = status.answer?.pixel ?? [status.width / 2, status.height / 2];
    if (arrow && event.shiftKey) {
      const stride = status.width / 90;
      core.ask(x + arrow[0] * Math.ceil(stride), y - arrow[1] * Math.ceil(stride));
    } else if (arrow) {
      this.#down.add(event.key);
      this.#tapped.add(event.key);
    } else if (zoom) this.#wheel += zoom;
    else if (event.key === "Enter") core.ask(x, y);
    else if (event.key === " " && "hold" in status.values) core.hold_next();
    else if (event.key === "Escape" && status.answer) core.set("ask", undefined);
    else if (event.key === "Escape") screen.canvas.blur();
    else return;
    event.preventDefault();
    this.figure.wake();
  }
}
