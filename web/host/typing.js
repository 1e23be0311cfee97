// An unseen <input> over the game's text field, for on-screen keyboards and input methods.

import { place } from "./screen.js";

/** @import { Inputs } from "./inputs.js" */

const FILLER = " "; // for an on-screen Backspace to delete, since it may send no key

export class Typing {
  #field = document.body.appendChild(document.createElement("input"));
  #draft = "";
  #inputs;

  /** @param {Inputs} inputs */
  constructor(inputs) {
    this.#inputs = inputs;
    const field = this.#field;
    Object.assign(field, { id: "typing", hidden: true, autocomplete: "off", spellcheck: false });
    field.setAttribute("autocorrect", "off");
    field.setAttribute("autocapitalize", "off"); // it would take each letter for a first one
    field.addEventListener("compositionupdate", ({ data }) => {
      this.#draft = data;
      inputs.add("text", data, true);
    });
    field.addEventListener("compositionend", ({ data }) => this.#settle(data));
    field.addEventListener("input", (event) => {
      if (!(event instanceof InputEvent) || event.isComposing) return;
      if (event.inputType === "deleteContentBackward") inputs.add("named key", "backspace");
      if (event.inputType === "insertText") inputs.add("text", event.data ?? "", false);
      field.value = FILLER;
    });
    // Android composes every word, and a tap on "Done" must not lose the last.
    addEventListener("pointerdown", () => this.#draft && this.#refocus(), { capture: true });
    addEventListener("pointerup", (event) => this.#isOver(event) && this.#refocus());
  }

  /** @type {(left: number, top: number, width: number, height: number) => void} */
  start(...area) {
    place(this.#field, area);
    this.#field.hidden = false;
    this.#field.focus();
    this.#field.value = FILLER;
  }

  stop() {
    this.#field.blur();
    this.#field.hidden = true;
  }

  /** @param {string} name */
  setName(name) {
    this.#field.ariaLabel = name;
  }

  /** @param {string} text */
  #settle(text) {
    if (this.#draft) this.#inputs.add("text", text, false);
    this.#draft = "";
    this.#field.value = FILLER;
  }

  /** Ends a composition, and brings back a keyboard that was put away. */
  #refocus() {
    this.#settle(this.#draft);
    this.#field.blur();
    this.#field.focus();
  }

  /** @param {PointerEvent} event */
  #isOver({ clientX: x, clientY: y }) {
    const { left, right, top, bottom } = this.#field.getBoundingClientRect();
    return left < x && x < right && top < y && y < bottom;
  }
}
