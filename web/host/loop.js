// Calls the game once for each frame of the screen, up to about sixty a second.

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
  /** @param {number} now */
  function onFrame(now) {
    if (now >= due) due = now + loop.tick() * 1000 - EARLY_MILLISECONDS;
    requestAnimationFrame(onFrame);
  }
  // Safari allows full screen, the clipboard and its keyboard only while it handles a gesture.
  host.inputs.answer = () => loop.frame();
  host.address.wouldLoseWork = host.storage.wouldLoseWork = () => loop.would_lose_work();
  host.storage.onRead = () => loop.take_in_stored();
  addEventListener("beforeunload", (event) => {
    if (!host.storage.isOutdated && loop.would_lose_work()) event.preventDefault();
  });
  onFrame(performance.now());
}
