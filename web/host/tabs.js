// Only one tab at a time may hold the saves, since each has its own copy of them in memory.

import { drawCurtain } from "./curtains.js";

const LOCK = "roll-and-claim tab";
const PATIENCE_MILLISECONDS = 700; // after a reload, the page before takes a moment to let go

/** Waits until no other tab has the game open, and keeps the others out until this one closes. */
export async function becomeOnlyTab() {
  /** @type {HTMLElement | undefined} */
  let curtain;
  const timer = setTimeout(() => {
    curtain = drawCurtain("otherTab");
  }, PATIENCE_MILLISECONDS);
  // A browser that bars storage refuses both kinds of lock, and then there is nothing to guard.
  await new Promise(navigator.locks ? holdLock : holdDatabase).catch(() => {});
  clearTimeout(timer);
  curtain?.remove();
}

/** @type {(onHeld: (held: unknown) => void, onRefused: () => void) => void} */
function holdLock(onHeld, onRefused) {
  navigator.locks.request(LOCK, () => new Promise(() => onHeld(true))).catch(onRefused);
}

/**
 * Plain http has no locks. There, a database cannot be deleted while another tab has it open.
 * @type {typeof holdLock}
 */
function holdDatabase(onHeld, onRefused) {
  indexedDB.deleteDatabase(LOCK);
  const request = indexedDB.open(LOCK);
  request.onerror = onRefused;
  request.onsuccess = () => {
    addEventListener("pagehide", () => request.result.close());
    addEventListener("pageshow", (event) => event.persisted && location.reload());
    onHeld(true);
  };
}
