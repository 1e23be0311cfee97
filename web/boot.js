// Starts the page: fetches Python and the game, and hands over to the loop.

import { openHost } from "./host/host.js";
import { runLoop } from "./host/loop.js";
import { startPython } from "./python.js";

const python = startPython();
const host = await openHost((name) => python.then(({ install }) => install(name)));
const { pyodide, startGame } = await python;
const loop = startGame(host);
runLoop(loop, host);
Object.assign(globalThis, { rollAndClaim: { pyodide, loop } }); // for the console, and for tests
