// An unseen <input> over the game's text field, for on-screen keyboards and input methods.

/** @import { Inputs } from "./inputs.js" */

const FILLER = " "; // for an on-screen Backspace to delete, since it may send no key

export class Typing {
  #field = document.body.appendChild(document.createElement("input"));

  /** @param {Inputs} inputs */
  constructor(inputs) {
    const field = this.#field;
    Object.assign(field, { className: "typing", autocomplete: "off", spellcheck: false });
    field.hidden = true;
    field.setAttribute("autocorrect", "off");
    field.addEventListener("compositionupdate", ({ data }) => inputs.add("text", data, true));
    field.addEventListener("compositionend", ({ data }) => {
      inputs.add("text", data, false);
      this.#clear();
    });
    field.addEventListener("input", (event) => {
      if (!(event instanceof InputEvent) || event.isComposing) return;
      if (event.inputType === "deleteContentBackward") inputs.add("named key", "backspace");
      if (event.inputType === "insertText") inputs.add("text", event.data ?? "", false);
      this.#clear();
    });
  }

  /** @type {(left: number, top: number, width: number, height: number) => void} */
  start(...area) {
    const [left, top, width, height] = area.map((pixels) => `${pixels / devicePixelRatio}px`);
    Object.assign(this.#field.style, { left, top, width, height });
    this.#field.hidden = false;
    this.#field.focus();
    this.#clear();
  }

  stop() {
    this.#field.blur();
    this.#field.hidden = true;
  }

  #clear() {
    this.#field.value = FILLER;
  }
}
