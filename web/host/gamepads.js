// Gamepads send no events, so they are looked at in each frame.

/** @import { Inputs } from "./inputs.js" */

const [PUSHED, RELEASED] = [0.6, 0.3]; // two thresholds, so that a trembling stick moves once
const STICK = [
  ["left", "right"],
  ["up", "down"],
];

export class Gamepads {
  /** @type {Set<string>} */
  #held = new Set();
  #plugged = "";

  /** @param {Inputs} inputs */
  poll(inputs) {
    const pads = [...connected()].filter((pad) => pad !== null);
    const plugged = pads.map((pad) => pad.index);
    if (plugged.join() !== this.#plugged) inputs.add("pads", ...plugged);
    this.#plugged = plugged.join();
    for (const pad of pads) {
      for (const [number, { pressed }] of pad.buttons.entries()) {
        if (this.#begins(`${pad.index} button ${number}`, pressed, !pressed)) {
          inputs.add("pad button", pad.index, number, pad.mapping === "standard");
        }
      }
      for (const [axis, ways] of STICK.entries()) {
        const lean = pad.axes[axis] ?? 0;
        const far = Math.abs(lean);
        if (this.#begins(`${pad.index} axis ${axis}`, far > PUSHED, far < RELEASED)) {
          inputs.add("pad stick", pad.index, String(ways[Number(lean > 0)]));
        }
      }
    }
  }

  /** @type {(control: string, isOn: boolean, isOff: boolean) => boolean} */
  #begins(control, isOn, isOff) {
    if (isOff) this.#held.delete(control);
    const begins = isOn && !this.#held.has(control);
    if (begins) this.#held.add(control);
    return begins;
  }
}

function connected() {
  try {
    return navigator.getGamepads();
  } catch {
    return []; // not over plain http, nor inside some other sites' pages
  }
}
