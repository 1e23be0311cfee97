// The files of this version of the site, wherever its folder is.

export class DownloadError extends Error {}

/** @type {(path: string, cache?: RequestCache) => Promise<Response>} from the folder of boot.js */
export async function request(path, cache = "default") {
  const response = await fetch(new URL(`../${path}`, import.meta.url), { cache });
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
  return response;
}

/** @param {string} path */
export async function download(path) {
  try {
    return await (await request(path)).arrayBuffer();
  } catch (cause) {
    throw new DownloadError(path, { cause });
  }
}
