// The page's side of worker/service-worker.js. Plain http has no workers, and plays without.

const FOLDER = new URL("..", import.meta.url).href;

/** Has the worker fetch all of the game, or of its next version, now and when back online. */
export function keepForOffline() {
  const look = () => register().catch(console.warn);
  addEventListener("online", look);
  look();
}

/** The worker does so only if no other tab is open. */
export function dropOlderVersions() {
  announce().catch(console.warn);
}

// Both fail where storage is barred, which is no reason not to play.

async function announce() {
  const worker = navigator.serviceWorker?.controller;
  if (worker?.scriptURL === `${FOLDER}service-worker.js`) worker.postMessage(site.folder);
}

async function register() {
  const registration = await navigator.serviceWorker?.register(`${FOLDER}service-worker.js`);
  if (registration?.active) await registration.update();
}
