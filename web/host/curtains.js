// What the page says over the whole game, when the game cannot be played just now.

import { worded } from "./words.js";

/** @param {string} key of its words */
export function drawCurtain(key) {
  const curtain = Object.assign(document.createElement("div"), { role: "alert" });
  curtain.classList.add("curtain", key);
  curtain.append(worded("p", key));
  return document.body.appendChild(curtain);
}

/** Only a new page can start Python again. It finds the games as they were last saved. */
export function offerToStartAgain() {
  const button = drawCurtain("stopped").appendChild(worded("button", "retry"));
  button.onclick = () => location.reload();
  button.focus();
}

/**
 * The style sheet shows it only on a touch screen held upright. Some are fixed that way.
 * @param {(isAsking: boolean) => void} onChange
 */
export function askToBeTurned(onChange) {
  const curtain = drawCurtain("upright");
  curtain.appendChild(worded("button", "playUpright")).onclick = () => curtain.remove();
  new ResizeObserver(() => onChange(curtain.clientWidth > 0)).observe(curtain);
}
