// Keeps one whole version of the site, and serves it with no network. The build puts three names
// above this: VERSION, the name of its folder; PAGE, the text of index.html; and CHECKSUMS, of
// every other file by its path.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = worker.registration.scope;
const CACHE = `roll-and-claim ${FOLDER}`; // a host's caches are shared by all its folders
const checksums = new Map(
  Object.entries(CHECKSUMS).map(([path, checksum]) => [FOLDER + path, checksum]),
);

// A version is installed only once all its files are here. Each page that loads after that is of
// the new version. One that is open already keeps its own, and so never waits for a worker.
worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  if (event.data === VERSION) event.waitUntil(dropUnused());
});
worker.addEventListener("fetch", (event) => {
  const { url, mode } = event.request;
  if (mode === "navigate" && isPage(url)) event.respondWith(page(event));
  else if (checksums.has(url) || url.startsWith(`${FOLDER}version-`)) {
    event.respondWith(file(event.request));
  }
});

async function install() {
  await fetchMissing();
  worker.skipWaiting();
}

/** @param {string} address */
function isPage(address) {
  return [FOLDER, `${FOLDER}index.html`].includes(address.replace(/[?#].*/, ""));
}

/**
 * Files are kept by checksum, so a new version fetches only those that have changed. A version's
 * list of checksums is kept by its name.
 * @param {string} name
 */
function keyOf(name) {
  return `${FOLDER}?${encodeURIComponent(name)}`;
}

/** @param {string} name */
function kept(name) {
  return caches.match(keyOf(name), { cacheName: CACHE });
}

/** @param {Request} request */
async function file(request) {
  return (await keptFile(request.url).catch(() => undefined)) ?? fetch(request);
}

/** @param {string} address of this version, or of an older one that a tab is still playing */
async function keptFile(address) {
  const path = address.slice(FOLDER.length);
  const [version = ""] = path.split("/");
  /** @type {string | undefined} */
  const checksum = checksums.get(address) ?? (await (await kept(version))?.json())?.[path];
  return checksum ? kept(checksum) : undefined;
}

/** @param {FetchEvent} event */
async function page(event) {
  const isWhole = (await missing().catch(() => undefined))?.length === 0;
  if (isWhole) return new Response(PAGE, { headers: { "Content-Type": "text/html" } });
  event.waitUntil(fetchMissing()); // something else has cleared the cache
  return fetch(event.request);
}

async function missing() {
  const keys = (await (await caches.open(CACHE)).keys()).map((key) => key.url);
  return [...checksums].filter(([, checksum]) => !keys.includes(keyOf(checksum)));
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
  await cache.put(keyOf(VERSION), new Response(JSON.stringify(CHECKSUMS)));
}

async function dropUnused() {
  const { installing, waiting } = worker.registration;
  if (installing || waiting) return; // the cache holds a still newer version's files too
  const pages = await worker.clients.matchAll();
  if (pages.length > 1) return; // one that is out of sight may come back with an older version
  const used = [VERSION, ...checksums.values()].map(keyOf);
  const cache = await caches.open(CACHE);
  for (const key of await cache.keys()) if (!used.includes(key.url)) await cache.delete(key);
}
