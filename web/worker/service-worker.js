// Keeps one whole version of the site, and serves it with no network. The build puts two names
// above this: PAGE, the text of index.html, and CHECKSUMS, of every other file by its path.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = worker.registration.scope;
const CACHE = `roll-and-claim ${FOLDER}`; // a host's caches are shared by all its folders
const checksums = new Map(
  Object.entries(CHECKSUMS).map(([path, checksum]) => [FOLDER + path, checksum]),
);

// A version is installed only once all its files are here. It then waits for the old one to end.
worker.addEventListener("install", (event) => event.waitUntil(fetchMissing()));

worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([worker.clients.claim(), dropUnused()]));
});

worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));

worker.addEventListener("fetch", (event) => {
  const checksum = checksums.get(event.request.url);
  if (checksum) event.respondWith(file(event.request, checksum));
  else if (event.request.mode === "navigate" && isPage(event.request.url)) {
    event.respondWith(page(event));
  }
});

/** @param {string} address */
function isPage(address) {
  return [FOLDER, `${FOLDER}index.html`].includes(address.replace(/[?#].*/, ""));
}

/**
 * Files are kept by checksum, so a new version fetches only those that have changed.
 * @param {string} checksum
 */
function keyOf(checksum) {
  return `${FOLDER}?${encodeURIComponent(checksum)}`;
}

/** @type {(request: Request, checksum: string) => Promise<Response>} */
async function file(request, checksum) {
  const kept = await caches.match(keyOf(checksum), { cacheName: CACHE }).catch(() => undefined);
  return kept ?? fetch(request);
}

/** @param {FetchEvent} event */
async function page(event) {
  const isWhole = (await missing().catch(() => undefined))?.length === 0;
  if (isWhole) return new Response(PAGE, { headers: { "Content-Type": "text/html" } });
  event.waitUntil(fetchMissing()); // something else has cleared the cache
  return fetch(event.request);
}

async function missing() {
  const kept = (await (await caches.open(CACHE)).keys()).map((key) => key.url);
  return [...checksums].filter(([, checksum]) => !kept.includes(keyOf(checksum)));
}

async function fetchMissing() {
  const cache = await caches.open(CACHE);
  for (const [address, integrity] of await missing()) {
    const response = await fetch(address, { integrity }).catch(() =>
      fetch(address, { integrity, cache: "reload" }),
    );
    // A copy has no address of its own, so a module's imports follow the version that asks for it.
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    await cache.put(keyOf(integrity), new Response(response.body, { headers }));
  }
}

async function dropUnused() {
  if (worker.registration.installing) return; // a still newer version is filling the cache
  const used = [...checksums.values()].map(keyOf);
  const cache = await caches.open(CACHE);
  for (const key of await cache.keys()) if (!used.includes(key.url)) await cache.delete(key);
}

/** @param {MessagePort} [asker] a page that has not begun to play */
async function takeOverIfAlone(asker) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => isPage(tab.url)).length > 1) asker?.postMessage("not alone");
  else await worker.skipWaiting();
}
