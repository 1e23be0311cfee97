// Only one tab at a time may hold the saves, since each has its own copy of them in memory.

import { drawCurtain } from "./curtains.js";

const LOCK = "roll-and-claim tab";
const PATIENCE_MILLISECONDS = 700; // after a reload, the page before takes a moment to let go

/**
 * Waits until no other tab has the game open, and then keeps the others out.
 * @param {AbortSignal} leaving ends the wait, or lets the next tab in
 */
export async function becomeOnlyTab(leaving) {
  /** @type {HTMLElement | undefined} */
  let curtain;
  const timer = setTimeout(() => {
    curtain = drawCurtain("otherTab");
  }, PATIENCE_MILLISECONDS);
  try {
    await new Promise((onHeld, onRefused) => {
      const left = new Promise((resolve) => leaving.addEventListener("abort", resolve));
      left.then(onRefused);
      const hold = () => {
        onHeld(true);
        return left;
      };
      (navigator.locks ? withLock : withDatabase)(hold, leaving).catch(onRefused);
    });
  } finally {
    clearTimeout(timer);
    curtain?.remove();
  }
}

/**
 * @param {() => Promise<unknown>} hold is called in this tab's turn, which lasts until it ends
 * @param {AbortSignal} signal gives up its place in the queue
 */
async function withLock(hold, signal) {
  await navigator.locks.request(LOCK, { signal }, hold);
}

/**
 * Plain http has no locks. There, a database cannot be deleted while another tab has it open.
 * @type {typeof withLock}
 */
async function withDatabase(hold) {
  indexedDB.deleteDatabase(LOCK);
  const request = indexedDB.open(LOCK);
  await new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
  await hold();
  request.result.close();
}
