// The page's side of worker/service-worker.js. Plain http has no workers, and plays without.

const FOLDER = new URL("..", import.meta.url).href;

/** If a new version is waiting, and no other tab has the game, the page reloads into it. */
export async function takeNewVersion() {
  const registration = await findRegistration().catch(() => undefined);
  const worker = registration?.scope === FOLDER && registration.active && registration.waiting;
  if (!worker) return;
  const { port1, port2 } = new MessageChannel();
  worker.onstatechange = () => location.reload();
  worker.postMessage("take over", [port2]);
  await new Promise((onRefused) => {
    port1.onmessage = onRefused;
  });
  worker.onstatechange = null;
}

/** Has the worker fetch all of the game, or of its next version, now and when back online. */
export function keepForOffline() {
  const look = () => register().catch(console.warn);
  addEventListener("online", look);
  look();
}

// Both fail where storage is barred, which is no reason not to play.

async function findRegistration() {
  return navigator.serviceWorker?.getRegistration(FOLDER);
}

async function register() {
  const registration = await navigator.serviceWorker?.register(`${FOLDER}service-worker.js`);
  if (registration?.active) await registration.update();
}
