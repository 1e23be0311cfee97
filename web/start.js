// Runs first, from inside index.html: says why the game cannot start here, or else loads boot.js.
// It keeps to ECMAScript 5, so that a browser which is too old can still say so.

/**
 * @typedef {object} Site as tools/web/page.py describes it
 * @property {string} folder of this version's files
 * @property {Record<string, number>} sizes of the big files that the menu waits for
 * @property {Record<string, Record<string, string>>} words for each language, by their keys
 */

/** @type {Site} */
var site = JSON.parse(byId("site").textContent);
var isFramed = window.top !== window; // as on a school's site
var isBarred = window.origin === "null" && location.protocol !== "file:"; // from its own files

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** The one that the game last showed, or else the browser's. */
function chooseLanguage() {
  var tags = navigator.languages || [navigator.language];
  var wanted = tags.map(function (tag) {
    return String(tag).split("-")[0];
  });
  try {
    wanted.unshift(localStorage.getItem("roll-and-claim language") || "");
  } catch (_error) {
    // Storage is barred.
  }
  var known = wanted.filter(function (code) {
    return code && code in site.words;
  });
  return known[0] || "en";
}

/** @param {string} key one of `PAGE_WORDS` in game/web/words.py */
function words(key) {
  var own = site.words[document.documentElement.lang] || {};
  return own[key] || key;
}

/** @param {string} key */
function showNews(key) {
  if (!byId("loading")) return;
  byId("news").textContent = words(key);
  byId("progress").hidden = key !== "loading";
  byId("retry").textContent = words("retry");
  byId("retry").hidden = key !== "notFetched" && key !== "notStarted";
  byId("retry").focus();
}

/** A frame may bar downloads and storage. It may bar a new tab too, or pass its bars on to it. */
function offerOwnTab() {
  function showAddress() {
    byId("frame").textContent = words("copyAddress") + " " + location.href;
  }
  document.documentElement.className = "framed";
  byId("frame").hidden = false;
  byId("ownTab").textContent = words("ownTab");
  byId("ownTab").onclick = function () {
    byId("ownTab").blur();
    if (!window.open(location.href)) showAddress();
  };
  if (!isFramed) showAddress();
}

/** Tries the newest things that the game and Pyodide use. */
function isNewEnough() {
  // A module with a tag for exceptions, and a function type that takes a reference.
  var wasm = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 13, 3, 1, 0, 0];
  try {
    new DecompressionStream("gzip");
    new Path2D().roundRect(0, 0, 1, 1, 0); // WebKit must be given the radius
    return WebAssembly.validate(new Uint8Array(wasm));
  } catch (_error) {
    return false;
  }
}

function loadGame() {
  var script = document.createElement("script");
  script.type = "module";
  script.src = site.folder + "/boot.js";
  script.onerror = function () {
    showNews("notFetched");
  };
  addEventListener("error", function () {
    showNews("notStarted");
  });
  byId("retry").onclick = function () {
    location.reload();
  };
  showNews("loading");
  document.head.appendChild(script);
}

document.documentElement.lang = chooseLanguage();
if (isFramed || isBarred) offerOwnTab();
if (location.protocol === "file:") showNews("notServed");
else if (isBarred) showNews("barred");
else if (isNewEnough()) loadGame();
else showNews("tooOld");
