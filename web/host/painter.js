// Keeps the strokes that are on the canvas, and repaints only where a new frame's differ.

import { brushFor } from "./brushes.js";
import { covers, hasSize, merged, overlap } from "./patches.js";

/** @import { Area, Brush, Recipe } from "./brushes.js" */

/**
 * @typedef {[...Area, brush: number, opacity: number]} NewStroke
 * @typedef {{ brush: Brush, isSolid: boolean, spill: number }} Source
 * @typedef {{ source: Source, area: Area, reach: Area, opacity: number }} Stroke
 * @typedef {object} Frame
 * @property {[number, Recipe][]} made brushes that are new, each with its number
 * @property {number[]} dropped
 * @property {(NewStroke | number)[]} [strokes] a number is a place in the last frame
 * @property {number} [drop] pixels by which it shows too low, while it glides in
 */

const OPAQUE = 255;

export class Painter {
  /** @type {Map<number, Source>} */
  #sources = new Map();
  /** @type {Stroke[]} */
  #shown = [];
  #context;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /** @param {string} json */
  paint(json) {
    /** @type {Frame} */
    const { made, dropped, strokes: told, drop = 0 } = JSON.parse(json);
    for (const [number, recipe] of made) this.#sources.set(number, sourceFor(recipe));
    if (told) {
      const before = this.#shown;
      this.#shown = told.map((each) =>
        typeof each === "number" ? /** @type {Stroke} */ (before[each]) : this.#stroke(each),
      );
      const changed = changes(told, this.#shown, before).map((stroke) => stroke.reach);
      const { width, height } = this.#context.canvas;
      for (const patch of merged(changed, [0, 0, width, height])) this.#repaint(patch, drop);
    }
    for (const number of dropped) this.#sources.delete(number);
  }

  /**
   * @param {NewStroke} stroke
   * @returns {Stroke}
   */
  #stroke([left, top, width, height, number, opacity]) {
    const source = /** @type {Source} */ (this.#sources.get(number));
    const { spill } = source;
    return {
      source,
      area: [left, top, width, height],
      reach: [left - spill, top - spill, width + 2 * spill, height + 2 * spill],
      opacity: opacity / OPAQUE,
    };
  }

  /**
   * @param {Area} patch
   * @param {number} drop
   */
  #repaint(patch, drop) {
    const context = this.#context;
    const strokes = drop ? this.#shown : this.#shown.filter(({ reach }) => overlap(reach, patch));
    const hides = (/** @type {Stroke} */ { source, area }) => source.isSolid && covers(area, patch);
    const first = drop ? 0 : Math.max(0, strokes.findLastIndex(hides));
    context.save();
    context.beginPath();
    context.rect(...patch);
    context.clip();
    context.translate(0, drop);
    for (const { source, area, opacity } of strokes.slice(first)) {
      context.globalAlpha = opacity;
      if (hasSize(area)) source.brush(context, ...area);
    }
    context.restore();
  }
}

/**
 * @param {Recipe} recipe
 * @returns {Source}
 */
function sourceFor(recipe) {
  return {
    brush: brushFor(recipe),
    isSolid: recipe[0] === "colour" || (recipe[0] === "drawing" && recipe[4]),
    // A letter's tail or accent may stand outside its line.
    spill: recipe[0] === "lettering" ? Math.ceil(recipe[4] / 2) : 0,
  };
}

/**
 * All the strokes of both frames, but those that are in both and in the same order.
 * @param {(NewStroke | number)[]} told
 * @param {Stroke[]} now
 * @param {Stroke[]} before
 */
function changes(told, now, before) {
  const changed = [];
  let next = 0;
  for (const [place, stroke] of now.entries()) {
    const was = told[place];
    if (typeof was === "number" && was >= next) {
      changed.push(...before.slice(next, was));
      next = was + 1;
    } else changed.push(stroke);
  }
  return [...changed, ...before.slice(next)];
}
