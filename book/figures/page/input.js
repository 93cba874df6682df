// The mouse, the finger and the keys on one figure's picture.

/** How far a click may wander, in CSS pixels. */
const CLICK_SLACK = 5;
/** A finger that has not begun to scroll after this many milliseconds is not going to. */
const LINGERING = 300;
/** A finger this near to a handle, in CSS pixels, has come to drag it. */
const REACH = 28;
/** Notches of the wheel: for fingers that spread to twice as far apart, and a second on + or −. */
const PINCH = 6.6;
const HOLDING = 8;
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
  /** Whether + or − is held on the screen: 1, -1 or 0. */
  #zooming = 0;
  /** How far apart two fingers last were. @type {number | undefined} */
  #spread;
  #isOnHandle = false;
  #wasBusy = false;

  /** @param {import("./figure.js").LiveFigure} figure */
  constructor(figure) {
    this.figure = figure;
    const { canvas } = figure.screen;
    this.#listenToFingers(canvas);

    canvas.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary || event.button !== 0 || !figure.status.keys) return;
      canvas.setPointerCapture(event.pointerId);
      this.#point(event, true);
      const [x, y, slack] = this.#held;
      this.#isOnHandle = figure.core.has_handle_near(x, y, (slack * REACH) / CLICK_SLACK);
      // A finger may be starting a scroll. What it meant shows when it moves, lifts or lingers.
      if (event.pointerType !== "touch" || this.#keepsFinger()) this.#send();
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
    figure.element.addEventListener("keydown", (event) => {
      const isOnButton = event.target instanceof HTMLButtonElement && event.target.dataset.key;
      const isButtons = ["Enter", " "].includes(event.key);
      if (event.target === canvas || (isOnButton && !isButtons)) this.#onKey(event);
    });
    figure.element.addEventListener("keyup", (event) => this.#down.delete(event.key));
    figure.element.addEventListener("focusout", () => this.#down.clear());
  }

  /**
   * A picture takes the focus, and has buttons for the wheel, only while its demo has a use for them.
   * @param {import("./status.js").Status} status
   */
  offer({ keys }) {
    const { canvas, element } = this.figure.screen;
    if (keys) canvas.tabIndex = 0;
    else canvas.removeAttribute("tabindex");
    canvas.role = keys ? "application" : "img";
    element.classList.toggle("zooms", keys.includes("Wheel") && !this.figure.isEditor);
  }

  /** @param {HTMLCanvasElement} canvas */
  #listenToFingers(canvas) {
    /** @param {TouchEvent} event */
    const follow = (event) => {
      const [one, other] = event.targetTouches;
      const isPinch = other !== undefined && this.figure.status.keys.includes("Wheel");
      const spread = isPinch
        ? Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY)
        : undefined;
      if ((isPinch || this.#isOnHandle) && event.cancelable) event.preventDefault();
      if (spread && this.#spread) this.#wheel += PINCH * Math.log2(spread / this.#spread);
      this.#spread = spread;
      if (!isPinch) return;
      this.#held = [];
      this.figure.core.let_go();
      this.figure.wake();
    };
    canvas.addEventListener("touchstart", follow, { passive: false });
    canvas.addEventListener("touchmove", follow, { passive: false });

    for (const button of this.figure.element.querySelectorAll(".zoom span")) {
      button.addEventListener("pointerdown", () => {
        this.#zooming = this.#wheel = button.textContent === "+" ? 1 : -1;
        this.figure.wake();
      });
      for (const type of ["pointerup", "pointercancel", "pointerleave"]) {
        button.addEventListener(type, () => (this.#zooming = 0));
      }
      button.addEventListener("contextmenu", (event) => event.preventDefault());
    }
  }

  /** Whether a swipe is the picture's, and not a scroll. */
  #keepsFinger() {
    return (this.#hasFocus() && !this.#isEnlarged()) || this.#isOnHandle;
  }

  #isEnlarged() {
    return this.figure.element.querySelector(".enlargeable :checked") !== null;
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
    this.#wheel += this.#zooming * HOLDING * seconds;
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
      const isScroll =
        this.#isEnlarged() || Math.abs(y - this.#held[1]) > Math.abs(x - this.#held[0]);
      if (isScroll && !this.#keepsFinger()) return;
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
