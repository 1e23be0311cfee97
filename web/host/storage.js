// The saved files. They are read from memory, and each change goes on to IndexedDB at once.
// Nothing is written over a connection until this tab holds the lock and has read what is stored.

import { openDatabase, readFiles, writeFiles } from "./database.js";
import { becomeOnlyTab } from "./tabs.js";

/** @import { Kept } from "./database.js" */

const QUICK_TRIES = 3; // the game does not start without its files until these have failed
const QUICK_MILLISECONDS = 200;
const RETRY_MILLISECONDS = 2000;
const IS_ASKING_SEEN = navigator.userAgent.includes("Firefox"); // others decide by themselves

/** @returns {Promise<Storage>} */
export function openStorage() {
  return new Promise((onReady) => new Storage(onReady));
}

export class Storage {
  /** @type {Map<string, Kept>} */
  #files = new Map();
  /** @type {Map<string, { name: string, file?: Kept }>} each until the browser has taken it */
  #unsent = new Map();
  /** @type {Set<number>} the `arrived` of every file that this tab has read or written */
  #seen = new Set();
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Promise<void> | undefined} */
  #lock;
  /** @type {AbortController | undefined} none while another tab may have the files */
  #visit;
  #failures = 0; // in a row
  #isDue = false;
  #asksAtNextSave = !IS_ASKING_SEEN;
  #onReady;
  /** Until it is, the game holds its changes, and then merges them with what was stored. */
  isRead = false;
  /** Called if the files are first read after the game has started. */
  onRead = () => {};
  wouldLoseWork = () => false;
  /** Another tab has changed the files since this one had them, so the page is loading again. */
  isOutdated = false;
  /** Whether the browser will not clear the files by itself. Apple spares a Home Screen app. */
  isLasting = "standalone" in navigator && navigator.standalone === true;

  /** @param {(storage: Storage) => void} onReady the files are read, or not worth waiting for */
  constructor(onReady) {
    this.#onReady = onReady;
    // A page that is left may be kept for the Back button, and WebKit then frees its lock unasked.
    addEventListener("pagehide", () => this.#leave());
    addEventListener("pageshow", (event) => event.persisted && this.#arrive());
    // An iPad suspends a tab that is out of sight, and it could then never hand over.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.#arrive();
      else if (!this.wouldLoseWork()) queueMicrotask(() => this.#leave()); // after the last changes
    });
    navigator.storage?.persisted?.().then((answer) => this.#learnLasting(answer), console.error);
    this.#arrive();
  }

  /** Whether the files are out of reach, or a change is waiting to be sent again. */
  get isBehind() {
    return !this.isRead || (this.#unsent.size > 0 && (this.#failures > 0 || !this.#database));
  }

  askToLast() {
    this.#asksAtNextSave = false;
    navigator.storage?.persist?.().then((answer) => this.#learnLasting(answer), console.error);
  }

  /** JSON: the name, size and two times of each file. */
  listing() {
    const rows = [...this.#files].map(([name, { data, changed, arrived }]) => {
      return [name, data.length, changed, arrived];
    });
    return JSON.stringify(rows);
  }

  /** @param {string} name */
  read(name) {
    return this.#files.get(name)?.data;
  }

  /** @type {(name: string, bytes: { toJs(): Uint8Array }, changed: number, arrived: number) => void} */
  put(name, bytes, changed, arrived) {
    this.#files.set(name, { data: bytes.toJs(), changed, arrived });
    this.#seen.add(arrived);
    this.#note(name);
  }

  /** @param {string} name */
  remove(name) {
    this.#files.delete(name);
    this.#note(name);
  }

  /** @param {string} name */
  #note(name) {
    this.#unsent.set(name, { name, file: this.#files.get(name) });
    if (!this.#isDue) queueMicrotask(() => this.#send());
    this.#isDue = true;
  }

  /** All that one frame has changed is kept together. */
  async #send() {
    const [database, changes] = [this.#database, [...this.#unsent.values()]];
    this.#isDue = false;
    if (!database || !changes.length) return;
    try {
      await writeFiles(database, changes);
    } catch {
      this.#replace(database); // a connection can die with no word of it
      return;
    }
    for (const change of changes) {
      if (this.#unsent.get(change.name) === change) this.#unsent.delete(change.name);
    }
    this.#failures = 0;
    if (this.#asksAtNextSave) this.askToLast();
  }

  /** @param {AbortSignal} visit */
  async #connect(visit) {
    if (visit.aborted) return;
    let database, stored;
    try {
      this.#lock ??= becomeOnlyTab(visit).catch((refusal) => {
        if (!visit.aborted) this.#lock = undefined;
        throw refusal;
      });
      await this.#lock;
      database = await openDatabase();
      stored = await readFiles(database);
      visit.throwIfAborted();
    } catch {
      database?.close();
      if (!visit.aborted) this.#tryAgain();
      return;
    }
    if (this.isRead && this.#isChangedElsewhere(stored)) {
      this.isOutdated = true;
      location.reload();
    } else {
      this.#use(database, stored);
    }
  }

  /** @type {(database: IDBDatabase, stored: Map<string, Kept>) => void} */
  #use(database, stored) {
    this.#database = database;
    database.onclose = () => this.#replace(database);
    if (!this.isRead) {
      this.#files = stored;
      this.#seen = new Set([...stored.values()].map((file) => file.arrived));
      this.isRead = true;
      this.#onReady(this);
      this.onRead();
    } else if (!stored.size) {
      for (const name of this.#files.keys()) this.#note(name); // the browser has cleared them
    }
    if (!this.#unsent.size) this.#failures = 0;
    this.#send();
  }

  /** @param {Map<string, Kept>} stored */
  #isChangedElsewhere(stored) {
    const isNew = (/** @type {Kept} */ file) => !this.#seen.has(file.arrived);
    const isGone = (/** @type {string} */ name) => !stored.has(name) && !this.#unsent.has(name);
    const isCleared = !stored.size;
    return !isCleared && ([...stored.values()].some(isNew) || [...this.#files.keys()].some(isGone));
  }

  /** @param {IDBDatabase} database */
  #replace(database) {
    if (database !== this.#database) return;
    this.#disconnect();
    this.#tryAgain();
  }

  #tryAgain() {
    const [visit, isQuick] = [this.#visit?.signal, ++this.#failures < QUICK_TRIES];
    if (visit)
      setTimeout(() => this.#connect(visit), isQuick ? QUICK_MILLISECONDS : RETRY_MILLISECONDS);
    if (!isQuick) this.#onReady(this);
  }

  #disconnect() {
    this.#database?.close();
    this.#database = undefined;
  }

  #leave() {
    this.#disconnect();
    this.#visit?.abort();
    this.#visit = this.#lock = undefined;
  }

  #arrive() {
    if (this.#visit || document.hidden) return;
    this.#visit = new AbortController();
    this.#connect(this.#visit.signal);
  }

  /** @param {boolean} answer */
  #learnLasting(answer) {
    this.isLasting ||= answer;
  }
}
