// The saved files. They are read from memory, and each change goes on to IndexedDB at once.

/** @typedef {{ data: Uint8Array, changed: number, arrived: number }} Kept in milliseconds */

export const NAME = "roll-and-claim";
const FILES = "files";
const RETRY_MILLISECONDS = 2000;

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
  /** Whether the browser has refused a change, which is then sent again until it is taken. */
  isBehind = false;

  /**
   * @param {Map<string, Kept>} files
   * @param {IDBDatabase} [database]
   */
  constructor(files, database) {
    this.#files = files;
    this.#database = database;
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
    if (!this.#unsent.size) queueMicrotask(() => this.#send());
    this.#unsent.add(name);
  }

  /** All that one frame has changed is kept together, or none of it. */
  async #send() {
    const names = [...this.#unsent];
    this.#unsent.clear();
    try {
      if (!this.#database) throw new Error("There is no database");
      const transaction = this.#database.transaction(FILES, "readwrite");
      for (const name of names) {
        const [store, file] = [transaction.objectStore(FILES), this.#files.get(name)];
        file ? store.put(file, name) : store.delete(name);
      }
      transaction.commit();
      await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
      this.isBehind = false;
    } catch {
      this.isBehind = true;
      setTimeout(() => names.forEach((name) => this.#note(name)), RETRY_MILLISECONDS);
    }
  }
}

async function openDatabase() {
  const request = indexedDB.open(NAME);
  request.onupgradeneeded = () => request.result.createObjectStore(FILES);
  return result(request);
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
