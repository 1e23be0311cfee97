// The bundled type, as the canvas measures it. Each font's family is the name of its file.

import { DownloadError, request } from "./download.js";
import { newContext } from "./shapes.js";

const FOR_THE_MENU = ["Nunito-SemiBold", "Nunito-ExtraBold"];
const NO_GREEK = "U+0-36F, U+400-10FFFF"; // Nunito has only a few, as signs for mathematics
const NO_LETTER = "\u{10FFFF}"; // Unicode will never make it one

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

  /**
   * A page cannot ask what the system's fonts have, but a letter that they lack comes out as a box.
   * @type {(letter: string, font: string) => boolean}
   */
  hasLetter(letter, font) {
    return pictureOf(letter, font) !== pictureOf(NO_LETTER, font);
  }

  /** @param {string} name */
  async #fetch(name) {
    this.#asked.set(name, false);
    try {
      // The second try goes past the browser's cache, which may have kept a bad answer.
      document.fonts.add(await fetchFace(name, "default").catch(() => fetchFace(name, "reload")));
      this.#ruler = newContext(1, 1); // the old one remembers what stood in
    } finally {
      this.#asked.set(name, true);
    }
  }
}

/** @type {(letter: string, font: string) => string} */
function pictureOf(letter, font) {
  const context = Object.assign(newContext(32, 32), { font, textBaseline: "top" });
  context.fillText(letter, 0, 0);
  return context.canvas.toDataURL();
}

/** @type {(name: string, cache: RequestCache) => Promise<FontFace>} */
async function fetchFace(name, cache) {
  const limits = FOR_THE_MENU.includes(name) ? { unicodeRange: NO_GREEK } : {};
  try {
    const response = await request(`fonts/${name}.ttf`, cache);
    return await new FontFace(name, await response.arrayBuffer(), limits).load();
  } catch (cause) {
    throw new DownloadError(name, { cause }); // also if a network's sign-in page came in its place
  }
}
