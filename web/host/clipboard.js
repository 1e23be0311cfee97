// Copying and pasting. A page may read the clipboard only when a person pastes, or agrees to it.

import { drawCurtain } from "./curtains.js";
import { worded } from "./words.js";

/** @import { Inputs } from "./inputs.js" */

export class Clipboard {
  /** @type {string | undefined} */
  #pasted;
  /** @type {HTMLElement | undefined} */
  #curtain;
  #inputs;

  /** @param {Inputs} inputs */
  constructor(inputs) {
    this.#inputs = inputs;
    addEventListener("paste", (event) => {
      event.preventDefault();
      this.#deliver(event.clipboardData?.getData("text/plain") ?? "");
    });
  }

  /** What was just pasted. If nothing was, it is asked for, and comes later as a Ctrl+V. */
  read() {
    const pasted = this.#pasted;
    this.#pasted = undefined;
    if (pasted === undefined) this.#ask();
    return pasted;
  }

  /** @param {string} text */
  write(text) {
    let isCopied = false;
    /** @param {ClipboardEvent} event */
    const fill = (event) => {
      event.preventDefault();
      event.clipboardData?.setData("text/plain", text);
      isCopied = true;
    };
    // The old command says at once whether it worked, and needs no https.
    addEventListener("copy", fill);
    document.execCommand("copy");
    removeEventListener("copy", fill);
    if (!isCopied) navigator.clipboard?.writeText(text).catch(console.error);
    return isCopied || Boolean(navigator.clipboard && navigator.userActivation?.isActive);
  }

  /** @param {string} text */
  #deliver(text) {
    this.#curtain?.remove();
    this.#pasted = text;
    this.#inputs.addNow("named key", "ctrl+v");
    this.#pasted = undefined; // if no screen wanted it, it would go stale
  }

  async #ask() {
    try {
      this.#deliver(await navigator.clipboard.readText());
    } catch {
      this.#offerBox();
    }
  }

  /** Pasting into a box of the page's own is always allowed. */
  #offerBox() {
    this.#curtain?.remove();
    const curtain = drawCurtain("pasteHere");
    const box = curtain.appendChild(document.createElement("textarea"));
    box.ariaLabel = curtain.textContent;
    box.focus();
    curtain.appendChild(worded("button", "cancel")).onclick = () => curtain.remove();
    curtain.addEventListener("keydown", (event) => {
      event.stopPropagation(); // with the curtain gone, the game would take the same Esc
      if (event.key === "Escape") curtain.remove();
    });
    this.#curtain = curtain;
  }
}
