// The canvas has one pixel for each of the screen's own, and may fill the screen.

/** @import { Inputs } from "./inputs.js" */
/** @import { Area } from "./brushes.js" */

/**
 * Lays an element over a part of the canvas.
 * @type {(element: HTMLElement, area: Area) => void}
 */
export function place(element, area) {
  const [left, top, width, height] = area.map((pixels) => `${pixels / devicePixelRatio}px`);
  Object.assign(element.style, { left, top, width, height });
}

export class Screen {
  #canvas;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Inputs} inputs
   */
  constructor(canvas, inputs) {
    this.#canvas = canvas;
    this.#fit();
    const observer = new ResizeObserver(([entry]) => {
      if (this.#fit(entry?.devicePixelContentBoxSize?.[0])) inputs.addNow("window", "RESIZED");
    });
    const knowsPixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    observer.observe(canvas, { box: knowsPixels ? "device-pixel-content-box" : "content-box" });
    document.addEventListener("fullscreenchange", () => inputs.add("window", "SHOWN"));
    canvas.addEventListener("contextrestored", () => inputs.add("window", "SHOWN"));
  }

  get width() {
    return this.#canvas.width;
  }

  get height() {
    return this.#canvas.height;
  }

  get languages() {
    return [...navigator.languages];
  }

  get canFill() {
    return Boolean(document.fullscreenEnabled);
  }

  get isFull() {
    return Boolean(document.fullscreenElement);
  }

  /** @param {boolean} wanted */
  setFull(wanted) {
    if (!this.canFill || wanted === this.isFull) return;
    const change = wanted
      ? document.documentElement.requestFullscreen()
      : document.exitFullscreen();
    change.catch(() => {}); // refused without a gesture, as at the start: the switch stays off
  }

  /**
   * Whether the size has changed.
   * @param {ResizeObserverSize} [exact] rounded as the browser does, but blind to an emulated density
   */
  #fit(exact) {
    const box = this.#canvas.getBoundingClientRect();
    /** @type {(points: number, pixels?: number) => number} */
    const length = (points, pixels = 0) => {
      const estimate = Math.round(points * devicePixelRatio);
      return Math.max(1, Math.abs(pixels - estimate) <= 1 ? pixels : estimate);
    };
    const width = length(box.width, exact?.inlineSize);
    const height = length(box.height, exact?.blockSize);
    if (width === this.width && height === this.height) return false;
    Object.assign(this.#canvas, { width, height });
    return true;
  }
}
