// The page's own words, in the language that the game last showed, or else in the browser's.

import catalogues from "../words.js";

const LAST_LANGUAGE = "roll-and-claim language";

const wanted = [remembered(), ...navigator.languages.map((tag) => tag.split("-")[0])];
document.documentElement.lang = wanted.find((code) => code && code in catalogues) ?? "en";

/** @param {string} key one of `PAGE_WORDS` in game/web/words.py */
export function words(key) {
  return catalogues[document.documentElement.lang]?.[key] ?? key;
}

/** @param {string} code */
export function setLanguage(code) {
  document.documentElement.lang = code;
  for (const element of document.querySelectorAll("[data-words]")) {
    element.textContent = words(element.getAttribute("data-words") ?? "");
  }
  try {
    localStorage.setItem(LAST_LANGUAGE, code);
  } catch {
    // Storage is barred or full, so the next visit begins in the browser's language.
  }
}

/**
 * An element whose words follow the language.
 * @type {(tag: string, key: string) => HTMLElement}
 */
export function worded(tag, key) {
  const element = document.createElement(tag);
  element.dataset.words = key;
  return Object.assign(element, { textContent: words(key), dir: "auto" });
}

function remembered() {
  try {
    return localStorage.getItem(LAST_LANGUAGE);
  } catch {
    return null;
  }
}
