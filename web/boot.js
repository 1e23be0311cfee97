// Fetches Python and the game, and hands over to the loop. start.js has checked the browser.

import { DownloadError } from "./host/download.js";
import { openHost } from "./host/host.js";
import { runLoop } from "./host/loop.js";
import { dropOlderVersions, keepForOffline } from "./offline.js";
import { startPython } from "./python.js";

try {
  const python = startPython();
  const [{ pyodide, startGame }, host] = await Promise.all([
    python,
    openHost((name) => python.then(({ install }) => install(name))),
  ]);
  const loop = startGame(host);
  runLoop(loop, host);
  byId("loading").remove();
  dropOlderVersions();
  Object.assign(globalThis, { rollAndClaim: { pyodide, loop } }); // for the console, and for tests
} catch (error) {
  console.error(error);
  showNews(error instanceof DownloadError ? "notFetched" : "notStarted");
}
keepForOffline(); // after a failure too, which a new version may mend
