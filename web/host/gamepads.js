// Gamepads send no events, so they are looked at in each frame.

/** @import { Inputs } from "./inputs.js" */

const [PUSHED, RELEASED] = [0.6, 0.3]; // two thresholds, so that a trembling stick moves once
const WAYS = [
  ["left", "right"],
  ["up", "down"],
];
const HAT_AXIS = 9;
const HAT_WAYS = ["up", "", "right", "", "down", "", "left", ""]; // clockwise, from -1 to 1

export class Gamepads {
  /** @type {Set<string>} */
  #held = new Set();
  /** @type {Set<string>} An axis counts once it has been at rest: a trigger lies at one end. */
  #centred = new Set();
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
      for (const axis of steeringAxes(pad)) {
        const [control, lean] = [`${pad.index} axis ${axis}`, pad.axes[axis] ?? 0];
        const [isPushed, isReleased] = [Math.abs(lean) > PUSHED, Math.abs(lean) < RELEASED];
        if (isReleased) this.#centred.add(control);
        if (this.#centred.has(control) && this.#begins(control, isPushed, isReleased)) {
          inputs.add("pad stick", pad.index, String(WAYS[axis % 2]?.[Number(lean > 0)]));
        }
      }
      if (pad.mapping !== "standard") this.#pollHat(pad, inputs);
    }
  }

  /**
   * Windows and macOS give an unknown pad's D-pad as one axis, which is above 1 at rest.
   * @type {(pad: Gamepad, inputs: Inputs) => void}
   */
  #pollHat(pad, inputs) {
    const [control, turn] = [`${pad.index} hat`, pad.axes[HAT_AXIS] ?? 0];
    if (turn > 1) this.#centred.add(control);
    const way = turn ? HAT_WAYS[Math.round(((turn + 1) / 2) * (HAT_WAYS.length - 1))] : "";
    if (this.#centred.has(control) && this.#begins(control, Boolean(way), turn > 1)) {
      inputs.add("pad stick", pad.index, String(way));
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

/**
 * The first stick's. Linux gives an unknown pad's D-pad as its last two axes, of six or eight.
 * @param {Gamepad} pad
 */
function steeringAxes({ mapping, axes: { length } }) {
  const hasCross = mapping !== "standard" && [6, 8].includes(length);
  return hasCross ? [0, 1, length - 2, length - 1] : [0, 1];
}

function connected() {
  try {
    return navigator.getGamepads();
  } catch {
    return []; // not over plain http, nor inside some other sites' pages
  }
}
