// Puts a frame's strokes on the canvas, within the patch that Python says has changed.

import { brushFor } from "./brushes.js";

/** @import { Area, Brush, Recipe } from "./brushes.js" */

/**
 * @typedef {object} Frame
 * @property {[number, Recipe][]} made brushes that are new, each with its number
 * @property {number[]} dropped
 * @property {Area} patch
 * @property {number} drop
 * @property {[area: Area, brush: number, opacity: number][]} strokes
 */

const OPAQUE = 255;

export class Painter {
  /** @type {Map<number, Brush>} */
  #brushes = new Map();
  #context;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /** @param {string} json */
  paint(json) {
    /** @type {Frame} */
    const { made, dropped, patch, drop, strokes } = JSON.parse(json);
    for (const [number, recipe] of made) this.#brushes.set(number, brushFor(recipe));
    const context = this.#context;
    context.save();
    context.beginPath();
    context.rect(...patch);
    context.clip();
    context.translate(0, drop);
    for (const [area, number, opacity] of strokes) {
      context.globalAlpha = opacity / OPAQUE;
      if (area[2] > 0 && area[3] > 0) this.#brushes.get(number)?.(context, ...area);
    }
    context.restore();
    for (const number of dropped) this.#brushes.delete(number);
  }
}
