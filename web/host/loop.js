// Calls the game once for each frame of the screen, up to about sixty a second.

import { offerToStartAgain } from "./curtains.js";

/** @import { Host } from "./host.js" */
/**
 * @typedef {object} Loop game/platform/browser/loop.py
 * @property {() => void} frame
 * @property {() => number} tick
 * @property {() => boolean} would_lose_work
 * @property {() => void} take_in_stored
 */

const EARLY_MILLISECONDS = 6; // so that a frame which comes a little soon is not passed over

/**
 * @param {Loop} loop
 * @param {Host} host
 */
export function runLoop(loop, host) {
  let due = 0;
  let hasCrashed = false;
  /**
   * The game recovers from its own errors. After any other, Python is not to be trusted with saves.
   * @type {<T>(call: () => T) => T | undefined}
   */
  function inPython(call) {
    try {
      return hasCrashed ? undefined : call();
    } catch (error) {
      console.error(error);
      hasCrashed = true;
      host.sound.playMusic("", 0, false);
      offerToStartAgain();
    }
  }
  /** @param {number} now */
  function onFrame(now) {
    if (now >= due) due = now + (inPython(() => loop.tick()) ?? 0) * 1000 - EARLY_MILLISECONDS;
    if (!hasCrashed) requestAnimationFrame(onFrame);
  }
  const wouldLoseWork = () => inPython(() => loop.would_lose_work()) ?? false;
  // Safari allows full screen, the clipboard and its keyboard only while it handles a gesture.
  host.inputs.answer = () => inPython(() => loop.frame());
  host.address.wouldLoseWork = host.storage.wouldLoseWork = wouldLoseWork;
  host.storage.onRead = () => inPython(() => loop.take_in_stored());
  addEventListener("beforeunload", (event) => {
    if (!host.storage.isOutdated && wouldLoseWork()) event.preventDefault();
  });
  onFrame(performance.now());
}
