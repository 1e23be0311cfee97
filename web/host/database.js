// The saved files in IndexedDB. Each call ends, though a dead connection may never answer.

/** @typedef {{ data: Uint8Array, changed: number, arrived: number }} Kept in milliseconds */

const NAME = "roll-and-claim";
const FILES = "files";
const PATIENCE_MILLISECONDS = 5000;
const READING_MILLISECONDS = 60_000; // a school's games may be many

/**
 * @param {number} [version]
 * @returns {Promise<IDBDatabase>}
 */
export async function openDatabase(version) {
  const request = indexedDB.open(NAME, version);
  request.onupgradeneeded = () => request.result.createObjectStore(FILES);
  const database = await within(PATIENCE_MILLISECONDS, result(request));
  if (database.objectStoreNames.contains(FILES)) return database;
  database.close(); // it was made by something else, and is empty
  return openDatabase(database.version + 1);
}

/** @type {(database: IDBDatabase) => Promise<Map<string, Kept>>} */
export async function readFiles(database) {
  const store = database.transaction(FILES).objectStore(FILES);
  const reading = Promise.all([result(store.getAllKeys()), result(store.getAll())]);
  const [names, files] = await within(READING_MILLISECONDS, reading);
  return new Map(names.map((name, place) => [String(name), files[place]]));
}

/**
 * All of the changes are kept, or none.
 * @param {IDBDatabase} database
 * @param {{ name: string, file?: Kept }[]} changes one with no file removes it
 */
export async function writeFiles(database, changes) {
  const transaction = database.transaction(FILES, "readwrite", { durability: "strict" });
  const store = transaction.objectStore(FILES);
  for (const { name, file } of changes) {
    if (file) store.put(file, name);
    else store.delete(name);
  }
  transaction.commit(); // so that it goes through even if the tab closes now
  const ending = new Promise((oncomplete, onabort) =>
    Object.assign(transaction, { oncomplete, onabort }),
  );
  await within(PATIENCE_MILLISECONDS, ending);
}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @type {<T>(milliseconds: number, answer: Promise<T>) => Promise<T>} */
function within(milliseconds, answer) {
  return new Promise((resolve, reject) => {
    answer.then(resolve, reject);
    setTimeout(() => reject(new Error("The browser's storage does not answer")), milliseconds);
  });
}
