// Pyodide, and the packs of files that it runs.

import { download } from "./host/download.js";

/** @import { Host } from "./host/host.js" */
/** @import { Loop } from "./host/loop.js" */

const HOME = "/app";
const BLOCK = 512; // of a tar file

export async function startPython() {
  const indexURL = new URL("pyodide/", import.meta.url).href;
  const game = fetchPack("game");
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  const pyodide = await loadPyodide({
    indexURL,
    packageBaseUrl: indexURL,
    env: { PYTHONPATH: HOME },
  });

  /** @param {Uint8Array} tar */
  function unpack(tar) {
    for (const [name, data] of filesIn(tar)) {
      const path = `${HOME}/${name}`;
      pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      pyodide.FS.writeFile(path, data, { canOwn: true });
    }
    pyodide.pyimport("importlib").invalidate_caches();
  }

  unpack(await game);
  return {
    pyodide,
    /** @param {string} name */
    install: async (name) => unpack(await fetchPack(name)),
    /** @type {(host: Host) => Loop} */
    startGame: (host) => pyodide.pyimport("game.web").main(host),
  };
}

/**
 * A pack is a gzipped tar file, by a name that no host unzips on its own.
 * @param {string} name
 */
async function fetchPack(name) {
  const zipped = new Blob([await download(`${name}.pack`)]).stream();
  const tar = new Response(zipped.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await tar.arrayBuffer());
}

/**
 * @param {Uint8Array} tar
 * @returns {Generator<[string, Uint8Array]>}
 */
function* filesIn(tar) {
  const decoder = new TextDecoder();
  /** @type {(start: number, length: number) => string} */
  const field = (start, length) =>
    decoder.decode(tar.subarray(start, start + length)).replaceAll("\0", "");
  for (let header = 0; tar[header]; ) {
    const start = header + BLOCK;
    const size = Number.parseInt(field(header + 124, 12), 8);
    yield [field(header, 100), tar.subarray(start, start + size)];
    header = start + Math.ceil(size / BLOCK) * BLOCK;
  }
}
