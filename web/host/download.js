// The site's own files, wherever its folder is.

/**
 * @param {string} path from the folder of index.html
 * @returns {Promise<ArrayBuffer>}
 */
export async function download(path) {
  const response = await fetch(new URL(`../${path}`, import.meta.url));
  if (!response.ok) throw new Error(`${path}: ${response.status} ${response.statusText}`);
  return response.arrayBuffer();
}
