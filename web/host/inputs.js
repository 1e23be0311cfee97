// The queue of what has happened, as game/platform/browser/input.py reads it.

import { Gamepads } from "./gamepads.js";

/** @typedef {[kind: string, ...details: (string | number | boolean)[]]} Happening */

const WHEEL_STEP = 50; // pixels of a touchpad's scrolling that count as one notch
const TAP_MS = 250;
const BROWSERS_KEYS = /^(F[4-79]|F10|F12|Unidentified)$/;
const OUR_COMMANDS = /^(Key[ACXYZ]|Arrow.*|Backspace|Delete|Home|End|Enter)$/;

export class Inputs {
  /** @type {Happening[]} */
  #queue = [];
  #gamepads = new Gamepads();
  #scrolled = 0;
  /** @type {PointerEvent | null} The game follows the newest finger. This is how it came down. */
  #touch = null;
  #isCovered = false;
  /** Runs a frame at once. */
  answer = () => {};

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#followPointer(canvas);
    this.#askForLayout();
    addEventListener("focus", () => this.#askForLayout());
    addEventListener("keydown", (event) => this.#press(event));
    canvas.addEventListener("wheel", (event) => this.#scroll(event), { passive: false });
    addEventListener("blur", () => this.add("window", "FOCUS_LOST"));
    addEventListener("focus", () => this.#isCovered || this.add("window", "FOCUS_GAINED"));
    document.addEventListener("visibilitychange", () =>
      this.addNow("window", document.hidden ? "HIDDEN" : "SHOWN"),
    );
  }

  /** @param {Happening} happening */
  add(...happening) {
    this.#queue.push(happening);
  }

  /** @param {Happening} happening */
  addNow(...happening) {
    this.add(...happening);
    this.answer();
  }

  /**
   * A curtain takes the focus from the game, so that no clock runs behind it.
   * @param {boolean} isCovered
   */
  cover(isCovered) {
    if (isCovered === this.#isCovered) return;
    this.#isCovered = isCovered;
    this.add("window", isCovered ? "FOCUS_LOST" : "FOCUS_GAINED");
  }

  /** All since the last call, as JSON. */
  take() {
    this.#gamepads.poll(this);
    return JSON.stringify(this.#queue.splice(0));
  }

  /** @param {HTMLCanvasElement} canvas */
  #followPointer(canvas) {
    /** @type {(touch: string, event: PointerEvent) => void} */
    const add = (touch, event) => {
      const box = canvas.getBoundingClientRect();
      const x = Math.round(((event.clientX - box.x) * canvas.width) / box.width);
      const y = Math.round(((event.clientY - box.y) * canvas.height) / box.height);
      this.add("pointer", touch, x, y, event.shiftKey);
    };
    /** @type {(event: PointerEvent) => boolean} */
    const isFollowed = (event) =>
      this.#touch ? this.#touch.pointerId === event.pointerId : !isFinger(event);
    canvas.addEventListener("pointerdown", (event) => {
      window.focus();
      // The finger before was either tapping, and is not yet lifted, or resting.
      if (this.#touch && isFinger(this.#touch)) {
        add(event.timeStamp - this.#touch.timeStamp < TAP_MS ? "UP" : "CANCEL", this.#touch);
        this.answer();
      }
      this.#touch = event;
      add(event.button === 0 ? "DOWN" : "CANCEL", event);
    });
    canvas.addEventListener("pointermove", (event) => isFollowed(event) && add("MOVE", event));
    canvas.addEventListener("pointerup", (event) => {
      if (!isFollowed(event)) return;
      this.#touch = null;
      add(event.button === 0 ? "UP" : "CANCEL", event);
      this.answer();
    });
    for (const type of /** @type {const} */ (["pointercancel", "pointerleave"])) {
      canvas.addEventListener(type, (event) => {
        if (!isFollowed(event)) return;
        this.#touch = null;
        this.add("pointer", "CANCEL", -1, -1, false);
      });
    }
    // These would zoom, select, open a menu, or take the focus from the field being typed in.
    for (const type of ["mousedown", "touchend", "contextmenu", "gesturestart"]) {
      canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault());
    }
  }

  /** Only Chromium tells. Elsewhere a key is known once it has been pressed. */
  async #askForLayout() {
    try {
      const layout = await /** @type {any} */ (navigator).keyboard.getLayoutMap();
      for (const [code, key] of layout) this.add("layout", code, key);
    } catch {
      // not over plain http either, nor inside another site's page
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, code, shiftKey, repeat } = event;
    if (event.isComposing || event.keyCode === 229 || BROWSERS_KEYS.test(key)) return;
    if (isForThePage(event)) return;
    const isAltGraph = event.getModifierState("AltGraph") || (event.ctrlKey && event.altKey);
    const isCommand = (event.ctrlKey || event.metaKey) && !isAltGraph;
    const isText = [...key].length === 1;
    if (isCommand && !OUR_COMMANDS.test(code) && !/^[acxyz]$/i.test(key)) return;
    if (event.altKey && !isText) return;
    if (key !== "Dead") event.preventDefault(); // an accent must still reach the next letter
    if (isText && !isCommand && !isAltGraph && !event.altKey && !shiftKey) {
      this.add("layout", code, key);
    }
    this.add("key", key, code, isCommand, shiftKey, repeat);
    if (isText && !isCommand) this.add("text", key, false);
    this.answer();
  }

  /** @param {WheelEvent} event */
  #scroll(event) {
    event.preventDefault();
    this.#scrolled += event.deltaY * (event.deltaMode ? WHEEL_STEP : 1);
    if (Math.abs(this.#scrolled) < WHEEL_STEP) return;
    this.add("named key", this.#scrolled < 0 ? "wheelup" : "wheeldown");
    this.#scrolled = 0;
  }
}

/**
 * A curtain has its own keys, and so has a button that a screen reader has given the focus. In a
 * frame, Tab leads out to the page around it.
 * @param {KeyboardEvent} event
 */
function isForThePage({ key, target }) {
  if (key === "Tab" && isFramed) return true;
  if ([...document.querySelectorAll(".curtain")].some((each) => each.clientWidth)) return true;
  if (!(target instanceof HTMLButtonElement)) return false;
  if (key === "Tab" || key.startsWith("Arrow")) target.blur(); // the game's own focus takes over
  return key === "Enter" || key === " ";
}

/** @param {PointerEvent} event */
function isFinger(event) {
  return event.pointerType === "touch";
}
