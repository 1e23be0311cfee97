// The page's own words. start.js chooses their first language, and then the game does.

const LAST_LANGUAGE = "roll-and-claim language";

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
