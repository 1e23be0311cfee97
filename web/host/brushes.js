// How each kind of stroke in game/platform/strokes.py fills its area.

import { render } from "./shapes.js";

/**
 * @typedef {[left: number, top: number, width: number, height: number]} Area
 * @typedef {(context: CanvasRenderingContext2D, ...area: Area) => void} Brush
 * @typedef {["colour", string]
 *   | ["shade", string]
 *   | ["table", rim: string, middle: string]
 *   | ["corner", radius: number, colour: string, line: number, isRight: boolean, isLow: boolean]
 *   | ["drawing", shapes: string, view: Area, size: [number, number], isSolid: boolean]
 *   | ["lettering", pieces: [string, CanvasDirection][], font: string, colour: string, ascent: number]
 * } Recipe
 */

/**
 * @param {Recipe} recipe
 * @returns {Brush}
 */
export function brushFor(recipe) {
  switch (recipe[0]) {
    case "colour":
      return (context, ...area) => {
        context.fillStyle = recipe[1];
        context.fillRect(...area);
      };
    case "shade":
      return (context, ...area) => {
        context.globalCompositeOperation = "multiply";
        context.fillStyle = recipe[1];
        context.fillRect(...area);
        context.globalCompositeOperation = "source-over";
      };
    case "table": {
      const [, rim, middle] = recipe;
      return (context, left, top, width, height) => {
        const glow = context.createRadialGradient(0.5, 0.5, 0, 0.5, 0.5, 0.5);
        glow.addColorStop(0, middle);
        glow.addColorStop(1, rim);
        context.save();
        context.transform(width, 0, 0, height, left, top);
        context.fillStyle = glow;
        context.fillRect(0, -1, 1, 2); // and above it, which shows while a screen glides in
        context.restore();
      };
    }
    case "corner": {
      const [, radius, colour, line, isRight, isLow] = recipe;
      const start = ((isLow ? (isRight ? 0 : 1) : isRight ? 3 : 2) * Math.PI) / 2;
      const hole = line ? Math.max(0, radius - line) : 0;
      return (context, left, top) => {
        const [x, y] = [isRight ? left : left + radius, isLow ? top : top + radius];
        context.beginPath();
        context.arc(x, y, radius, start, start + Math.PI / 2);
        context.arc(x, y, hole, start + Math.PI / 2, start, true);
        context.fillStyle = colour;
        context.fill();
      };
    }
    case "drawing": {
      const image = render(recipe[1], recipe[2], recipe[3]);
      return (context, ...area) => context.drawImage(image, ...area);
    }
    case "lettering": {
      const [, pieces, font, colour, ascent] = recipe;
      return (context, left, top) => {
        context.font = font;
        context.fillStyle = colour;
        context.textAlign = "left";
        let x = left;
        for (const [text, direction] of pieces) {
          context.direction = direction;
          context.fillText(text, x, top + ascent);
          if (pieces.length > 1) x += context.measureText(text).width;
        }
      };
    }
  }
}
