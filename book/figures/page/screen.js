// The canvas that lies over a figure's still picture.

import { find } from "./status.js";

/** @param {HTMLCanvasElement} canvas */
function pen(canvas) {
  const context = canvas.getContext("2d");
  if (!context) throw new TypeError("no 2D canvas");
  return context;
}

export class Screen {
  canvas = document.createElement("canvas");
  /** The frame, pixel for pixel. */
  #frame = document.createElement("canvas");

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    const still = find(element, "img");
    this.canvas.role = "img";
    this.canvas.ariaLabel = `${still.getAttribute("alt")} ${find(element, ".hint").textContent}`;
    still.after(this.canvas);
    new ResizeObserver(() => this.#enlarge()).observe(element);
  }

  /**
   * @param {Uint8Array} pixels
   * @param {import("./status.js").Status} status
   */
  show(pixels, { width, height, answer }) {
    Object.assign(this.#frame, { width, height });
    pen(this.#frame).putImageData(new ImageData(new Uint8ClampedArray(pixels), width), 0, 0);
    this.#enlarge();
    const mark = find(this.element, ".mark");
    mark.hidden = !answer;
    const [x, y] = answer?.pixel ?? [0, 0];
    mark.style.left = `${(100 * (x + 0.5)) / width}%`;
    mark.style.top = `${(100 * (y + 0.5)) / height}%`;
  }

  /**
   * For a frame of another shape than the still's.
   * @param {number} width
   * @param {number} height
   */
  reshape(width, height) {
    this.element.classList.add("upright");
    this.element.style.setProperty("--shape", `${width} / ${height}`);
  }

  /** Enlarges by a whole number, and leaves the browser only the rest: pixels stay sharp and even. */
  #enlarge() {
    const wanted = (this.element.clientWidth * devicePixelRatio) / this.#frame.width;
    const zoom = Math.max(1, Math.ceil(wanted - 0.01));
    const [width, height] = [this.#frame.width * zoom, this.#frame.height * zoom];
    if (this.canvas.width !== width || this.canvas.height !== height) {
      Object.assign(this.canvas, { width, height });
    }
    const context = pen(this.canvas);
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#frame, 0, 0, width, height);
  }
}
