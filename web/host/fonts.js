// The bundled type, as the canvas measures it. Each font's family is the name of its file.

import { download } from "./download.js";
import { newContext } from "./shapes.js";

const FOR_THE_MENU = ["Nunito-SemiBold", "Nunito-ExtraBold"];
const NO_GREEK = "U+0-36F, U+400-10FFFF"; // Nunito has only a few, as signs for mathematics

export class Fonts {
  #ruler = newContext(1, 1);
  /** @type {Map<string, boolean>} whether the wait for each is over */
  #asked = new Map();

  load() {
    return Promise.all(FOR_THE_MENU.map((name) => this.#fetch(name)));
  }

  /**
   * Asking starts the download. If that fails, the system's fonts stand in.
   * @param {string} name
   */
  isLoaded(name) {
    if (!this.#asked.has(name)) this.#fetch(name).catch(console.error);
    return this.#asked.get(name);
  }

  /** @type {(text: string, font: string) => number} */
  width(text, font) {
    this.#ruler.font = font;
    return Math.ceil(this.#ruler.measureText(text).width);
  }

  /** @param {string} name */
  async #fetch(name) {
    this.#asked.set(name, false);
    try {
      const limits = FOR_THE_MENU.includes(name) ? { unicodeRange: NO_GREEK } : {};
      const face = new FontFace(name, await download(`fonts/${name}.ttf`), limits);
      document.fonts.add(await face.load());
      this.#ruler = newContext(1, 1); // the old one remembers what stood in
    } finally {
      this.#asked.set(name, true);
    }
  }
}
