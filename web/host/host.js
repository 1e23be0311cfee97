// All that the page gives to Python. game/platform/browser/host.py is the other side of it.

import { Address } from "./address.js";
import { Clipboard } from "./clipboard.js";
import { askToBeTurned } from "./curtains.js";
import { Files } from "./files.js";
import { Fonts } from "./fonts.js";
import { Inputs } from "./inputs.js";
import { Painter } from "./painter.js";
import { Screen } from "./screen.js";
import { Sound } from "./sound.js";
import { Speech } from "./speech.js";
import { openStorage } from "./storage.js";
import { Targets } from "./targets.js";
import { Typing } from "./typing.js";

/** @typedef {Awaited<ReturnType<typeof openHost>>} Host */

/** @param {(pack: string) => Promise<void>} install puts a pack's files where Python finds them */
export async function openHost(install) {
  const fonts = new Fonts();
  const address = new Address();
  const [storage] = await Promise.all([openStorage(), fonts.load()]);
  const canvas = document.body.appendChild(document.createElement("canvas"));
  if (isFramed) Object.assign(canvas, { tabIndex: 0, role: "img", ariaLabel: document.title });
  else canvas.ariaHidden = "true";
  const inputs = new Inputs(canvas);
  address.tell(inputs);
  askToBeTurned((isAsking) => inputs.cover(isAsking));
  return {
    address,
    clipboard: new Clipboard(inputs),
    files: new Files(inputs, install),
    fonts,
    inputs,
    painter: new Painter(canvas),
    screen: new Screen(canvas, inputs),
    sound: new Sound(),
    speech: new Speech(),
    storage,
    targets: new Targets(inputs),
    typing: new Typing(inputs),
  };
}
