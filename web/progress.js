// Fetches the big files that the menu waits for, and fills the bar as their bytes arrive.

import { DownloadError, request } from "./host/download.js";

const DOWNLOADS_SHARE = 0.9; // of the bar; the rest is for starting Python

const bar = /** @type {HTMLProgressElement} */ (byId("progress"));
bar.max = Object.values(site.sizes).reduce((sum, size) => sum + size) / DOWNLOADS_SHARE;

/**
 * The second try goes past the browser's cache, which may have kept a bad answer.
 * @param {string} path one of `site.sizes`
 */
export function downloadInView(path) {
  return tryOnce(path, "default").catch(() => tryOnce(path, "reload"));
}

/** @type {(path: string, cache: RequestCache) => Promise<Blob>} */
async function tryOnce(path, cache) {
  let size = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      size += chunk.length;
      bar.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  try {
    const { body } = await request(path, cache);
    const blob = await new Response(body?.pipeThrough(counter)).blob();
    if (size !== site.sizes[path]) throw new Error(`${size} bytes came`);
    return blob;
  } catch (cause) {
    bar.value -= size;
    throw new DownloadError(path, { cause });
  }
}
