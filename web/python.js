// Pyodide, and the packs of files that it runs.

import { DownloadError, download } from "./host/download.js";
import { downloadInView } from "./progress.js";

/** @import { Host } from "./host/host.js" */
/** @import { Loop } from "./host/loop.js" */

const HOME = "/app";
const BLOCK = 512; // of a tar file

export async function startPython() {
  const [pyodide, game] = await Promise.all([
    startPyodide(),
    downloadInView("game.pack").then(unzip),
  ]);

  /** @param {Uint8Array} tar */
  function unpack(tar) {
    for (const [name, data] of filesIn(tar)) {
      const path = `${HOME}/${name}`;
      pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      pyodide.FS.writeFile(path, data, { canOwn: true });
    }
    // Not importlib.invalidate_caches(), which imports much and reads the whole library's list again.
    pyodide.pyimport("sys").path_importer_cache.pop(HOME, undefined);
  }

  unpack(game);
  return {
    pyodide,
    /** @param {string} name */
    install: async (name) => unpack(await unzip(new Blob([await download(`${name}.pack`)]))),
    /** @type {(host: Host) => Loop} */
    startGame: (host) => pyodide.pyimport("game.web").main(host),
  };
}

/** It is handed its files, since by itself it shows no progress, and hangs if a download fails. */
async function startPyodide() {
  const [wasm, library, lock, loader, runtime] = await Promise.all([
    downloadInView("pyodide/pyodide.asm.wasm"),
    downloadInView("pyodide/python_stdlib.zip"),
    downloadInView("pyodide/pyodide-lock.json").then((blob) => blob.text()),
    /** @type {Promise<typeof import("pyodide")>} */ (importModule("pyodide/pyodide.js")),
    importModule("pyodide/pyodide.asm.js"),
  ]);
  const wasmURL = URL.createObjectURL(wasm.slice(0, wasm.size, "application/wasm"));
  const stdLibURL = URL.createObjectURL(library);
  const pyodide = await loader.loadPyodide({
    indexURL: `${wasmURL}#`, // the file's name, which Pyodide adds, then counts for nothing
    stdLibURL,
    createPyodideModule: runtime.default,
    lockFileContents: lock,
    env: { PYTHONPATH: HOME },
  });
  for (const address of [wasmURL, stdLibURL]) URL.revokeObjectURL(address);
  return pyodide;
}

/** @param {string} path */
function importModule(path) {
  return import(`./${path}`).catch((cause) => Promise.reject(new DownloadError(path, { cause })));
}

/**
 * A pack is a gzipped tar file, by a name that no host unzips on its own.
 * @param {Blob} pack
 */
async function unzip(pack) {
  const tar = new Response(pack.stream().pipeThrough(new DecompressionStream("gzip")));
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
