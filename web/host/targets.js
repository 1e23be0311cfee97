// For a screen reader: an unseen button, with a name, over each of the game's targets.

import { place } from "./screen.js";
import { setLanguage } from "./words.js";

/** @import { Area } from "./brushes.js" */
/** @import { Inputs } from "./inputs.js" */

export class Targets {
  #list = document.body.appendChild(document.createElement("main"));
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  #inputs;

  /** @param {Inputs} inputs */
  constructor(inputs) {
    this.#inputs = inputs;
    this.#list.id = "targets";
  }

  /**
   * A button that stays is not made again, so a reader keeps its place.
   * @type {(json: string, language: string) => void}
   */
  show(json, language) {
    if (language !== document.documentElement.lang) setLanguage(language);
    /** @type {[key: string, name: string, area: Area][]} */
    const targets = JSON.parse(json);
    const keys = new Set(targets.map(([key]) => key));
    for (const [key, button] of this.#buttons) {
      if (!keys.has(key) && this.#buttons.delete(key)) button.remove();
    }
    for (const [number, [key, name, area]] of targets.entries()) {
      const button = this.#buttons.get(key) ?? this.#newButton(key);
      if (button.textContent !== name) button.textContent = name;
      place(button, area);
      const there = this.#list.children[number] ?? null;
      if (there !== button) this.#list.insertBefore(button, there);
    }
  }

  /** @param {string} key */
  #newButton(key) {
    const button = document.createElement("button");
    if (isFramed) button.tabIndex = -1; // where Tab is the browser's, it must not stop unseen
    button.onclick = () => this.#inputs.addNow("target", key);
    this.#buttons.set(key, button);
    return button;
  }
}
