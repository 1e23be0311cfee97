// The areas of the canvas that a frame repaints.

/** @import { Area } from "./brushes.js" */

/** @type {(area: Area) => boolean} */
export const hasSize = (area) => area[2] > 0 && area[3] > 0;

/** @type {(a: Area, b: Area) => boolean} */
export const overlap = (a, b) =>
  a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3];

/** @type {(a: Area, b: Area) => boolean} */
export const covers = (a, b) =>
  a[0] <= b[0] && a[1] <= b[1] && a[0] + a[2] >= b[0] + b[2] && a[1] + a[3] >= b[1] + b[3];

/**
 * Patches that cover the areas as far as they lie within the bounds, and do not overlap.
 * @param {Area[]} areas
 * @param {Area} bounds
 */
export function merged(areas, bounds) {
  /** @type {Area[]} */
  let patches = [];
  for (let patch of areas.filter(hasSize)) {
    for (;;) {
      const touched = patches.find((other) => overlap(other, patch));
      if (!touched) break;
      patches = patches.filter((other) => other !== touched);
      patch = spanning(patch, touched, Math.min, Math.max);
    }
    patches.push(patch);
  }
  return patches
    .filter((patch) => overlap(patch, bounds))
    .map((patch) => spanning(patch, bounds, Math.max, Math.min));
}

/**
 * Of two areas' near edges and far edges, it takes those that are chosen.
 * @type {(a: Area, b: Area, near: typeof Math.min, far: typeof Math.min) => Area}
 */
function spanning(a, b, near, far) {
  const [left, top] = [near(a[0], b[0]), near(a[1], b[1])];
  return [left, top, far(a[0] + a[2], b[0] + b[2]) - left, far(a[1] + a[3], b[1] + b[3]) - top];
}
