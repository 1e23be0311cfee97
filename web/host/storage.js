// The saved files. They are read from memory, and each change goes on to IndexedDB at once.

/** @typedef {{ data: Uint8Array, changed: number, arrived: number }} Kept in milliseconds */

const NAME = "roll-and-claim";
const FILES = "files";
const RETRY_MILLISECONDS = 2000;
const REOPEN_MILLISECONDS = 200;

export async function openStorage() {
  const database = await openDatabase().catch(() => undefined);
  if (!database) return new Storage(new Map());
  const store = database.transaction(FILES).objectStore(FILES);
  const [names, files] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
  return new Storage(new Map(names.map((name, place) => [String(name), files[place]])), database);
}

export class Storage {
  #files;
  #database;
  /** @type {Set<string>} */
  #unsent = new Set();
  #isDue = false;
  #hasAskedToLast = false;
  /** Whether the browser keeps nothing, or has refused a change, which is sent until it is taken. */
  isBehind;
  /** Whether the browser has promised not to clear the files when it is short of room. */
  isLasting = false;

  /**
   * @param {Map<string, Kept>} files
   * @param {IDBDatabase} [database] with none, what is stored is unknown and is never written over
   */
  constructor(files, database) {
    this.#files = files;
    this.#database = database;
    this.isBehind = !database;
    database?.addEventListener("close", () => this.#reopen());
    navigator.storage?.persisted?.().then((answer) => this.#learnLasting(answer), console.error);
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
    this.#note(name);
  }

  /** @param {string} name */
  remove(name) {
    this.#files.delete(name);
    this.#note(name);
  }

  /** @param {string} name */
  #note(name) {
    this.#unsent.add(name);
    if (!this.#isDue) queueMicrotask(() => this.#send());
    this.#isDue = true;
  }

  /** All that one frame has changed is kept together, or none of it. */
  async #send() {
    const names = [...this.#unsent];
    this.#unsent.clear();
    this.#isDue = false;
    if (!names.length) return;
    try {
      await this.#commit(names);
      this.isBehind &&= this.#unsent.size > 0;
      this.#askToLast();
    } catch {
      this.isBehind = true;
      for (const name of names) this.#unsent.add(name);
      if (!this.#isDue) setTimeout(() => this.#send(), RETRY_MILLISECONDS);
      this.#isDue = true;
    }
  }

  /** @param {string[]} names */
  #commit(names) {
    if (!this.#database) throw new Error("This browser keeps no files");
    const transaction = this.#database.transaction(FILES, "readwrite", { durability: "strict" });
    const store = transaction.objectStore(FILES);
    for (const name of names) {
      const file = this.#files.get(name);
      if (file) store.put(file, name);
      else store.delete(name);
    }
    transaction.commit(); // so that it goes through even if the tab closes now
    return new Promise((oncomplete, onabort) =>
      Object.assign(transaction, { oncomplete, onabort }),
    );
  }

  /** The browser has dropped the connection, and perhaps the files, so they are all sent again. */
  async #reopen() {
    this.isBehind = this.#files.size > 0;
    try {
      this.#database = await openDatabase();
      this.#database.addEventListener("close", () => this.#reopen());
      for (const name of this.#files.keys()) this.#note(name);
    } catch {
      setTimeout(() => this.#reopen(), REOPEN_MILLISECONDS);
    }
  }

  /** Firefox puts this to the person, so it waits until there is something to keep. */
  #askToLast() {
    if (this.#hasAskedToLast) return;
    this.#hasAskedToLast = true;
    navigator.storage?.persist?.().then((answer) => this.#learnLasting(answer), console.error);
  }

  /** @param {boolean} answer */
  #learnLasting(answer) {
    this.isLasting ||= answer;
  }
}

/**
 * @param {number} [version]
 * @returns {Promise<IDBDatabase>}
 */
async function openDatabase(version) {
  const request = indexedDB.open(NAME, version);
  request.onupgradeneeded = () => request.result.createObjectStore(FILES);
  const database = await result(request);
  if (database.objectStoreNames.contains(FILES)) return database;
  database.close(); // it was made by something else, and is empty
  return openDatabase(database.version + 1);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
