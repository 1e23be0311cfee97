// The bundled type, as the canvas measures it.

import { download } from "./download.js";
import { newContext } from "./shapes.js";

const FACES = { Nunito: "Nunito-SemiBold", NunitoBold: "Nunito-ExtraBold" };

export class Fonts {
  #ruler = newContext(1, 1);

  async load() {
    const faces = Object.entries(FACES).map(async ([family, name]) => {
      const face = new FontFace(family, await download(`fonts/${name}.ttf`));
      document.fonts.add(await face.load());
    });
    await Promise.all(faces);
  }

  /** @type {(pixels: number, bold: boolean) => string} */
  css(pixels, bold) {
    return `${pixels}px ${bold ? "NunitoBold" : "Nunito"}`;
  }

  /** @type {(text: string, pixels: number, bold: boolean) => number} */
  width(text, pixels, bold) {
    this.#ruler.font = this.css(pixels, bold);
    return Math.ceil(this.#ruler.measureText(text).width);
  }
}
