// Files in and out: a picker, dropping, and downloads.

import { download } from "./download.js";

/** @import { Inputs } from "./inputs.js" */

const MOST_BYTES = 129 * 2 ** 20; // past the largest that the game reads, so it can say "too large"
const DOWNLOAD_MILLISECONDS = 60_000; // Safari asks the person first

export class Files {
  /** @type {{ path: string, changed: number, data: Uint8Array }[]} */
  #arrived = [];
  /** @type {Map<string, Promise<unknown> | Error | "done">} */
  #fetches = new Map();
  #picker = document.body.appendChild(document.createElement("input"));
  #inputs;
  #install;

  /**
   * @param {Inputs} inputs
   * @param {(pack: string) => Promise<void>} install
   */
  constructor(inputs, install) {
    this.#inputs = inputs;
    this.#install = install;
    Object.assign(this.#picker, { type: "file", hidden: true, multiple: true });
    this.#picker.onchange = () => {
      const files = [...(this.#picker.files ?? [])];
      this.#announce(files.map((file) => this.#receive(file.name, [file])));
      this.#picker.value = ""; // so that the same file can be chosen again
    };
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => this.#drop(event));
  }

  /** A sandbox drops downloads in silence unless it allows them. Only its being there shows. */
  get mayBeBarred() {
    try {
      document.domain = location.hostname; // which it is already, and any sandbox refuses
      return false;
    } catch {
      return true;
    }
  }

  choose() {
    this.#picker.click();
  }

  /** @type {(name: string, type: string, bytes: { toJs(): Uint8Array<ArrayBuffer> }) => void} */
  save(name, type, bytes) {
    const href = URL.createObjectURL(new Blob([bytes.toJs()], { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
  }

  /** The contents of all that has been dropped, chosen or fetched since the last call. */
  takeArrived() {
    return this.#arrived.splice(0);
  }

  /** @param {string} name */
  fetchPack(name) {
    return this.#progress(name, () => this.#install(name));
  }

  /** @param {string} path */
  fetchAsset(path) {
    return this.#progress(path, async () => {
      const data = new Uint8Array(await download(path));
      this.#arrived.push({ path: `assets/${path}`, changed: Date.now(), data });
    });
  }

  /**
   * The first call starts it, and so does the one after a failure.
   * @type {(key: string, start: () => Promise<void>) => "waiting" | "failed" | "done"}
   */
  #progress(key, start) {
    const state = this.#fetches.get(key);
    if (state === "done") return state;
    if (state instanceof Error) {
      this.#fetches.delete(key);
      return "failed";
    }
    /** @param {Error | "done"} end */
    const settle = (end) => this.#fetches.set(key, end);
    if (!state) {
      const work = start().then(() => settle("done"));
      this.#fetches.set(
        key,
        work.catch((cause) => settle(new Error(key, { cause }))),
      );
    }
    return "waiting";
  }

  /** @param {DragEvent} event */
  #drop(event) {
    event.preventDefault(); // or the browser would leave the game, to show the file
    const reading = [];
    for (const item of event.dataTransfer?.items ?? []) {
      const [file, entry] = [item.getAsFile(), item.webkitGetAsEntry()];
      if (entry?.isDirectory) {
        const listing = filesIn(/** @type {FileSystemDirectoryEntry} */ (entry));
        reading.push(listing.then((files) => this.#receive(entry.name, files, `${entry.name}/`)));
      } else if (file) reading.push(this.#receive(file.name, [file]));
    }
    this.#announce(reading);
  }

  /**
   * All together, however long each takes to read, so that the game asks about them once.
   * @param {Promise<string>[]} reading
   */
  async #announce(reading) {
    for (const path of await Promise.all(reading)) this.#inputs.add("file", path);
  }

  /**
   * A file that cannot be read is left out, and the game then says that it is missing.
   * @type {(name: string, files: File[], folder?: string) => Promise<string>}
   */
  async #receive(name, files, folder = "") {
    const place = `inbox/${crypto.getRandomValues(new Uint32Array(1))}/`;
    let room = MOST_BYTES;
    for (const file of files.sort((one, other) => one.size - other.size)) {
      const bytes = await file.slice(0, room).arrayBuffer().catch(console.error);
      if (!bytes) continue;
      room -= bytes.byteLength;
      const path = place + folder + file.name;
      this.#arrived.push({ path, changed: file.lastModified, data: new Uint8Array(bytes) });
    }
    // What reads the file. If that cannot be fetched, the game says so when it is needed.
    for (const pack of /\.xl[st][xm]$/i.test(name) ? ["encodings", "workbooks"] : ["encodings"]) {
      while (this.fetchPack(pack) === "waiting") await this.#fetches.get(pack);
    }
    return place + name;
  }
}

/** @param {FileSystemDirectoryEntry} folder */
async function filesIn(folder) {
  const reader = folder.createReader();
  /** @type {Promise<File>[]} */
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
    if (!batch.length) break;
    for (const entry of /** @type {FileSystemFileEntry[]} */ (
      batch.filter((each) => each.isFile)
    )) {
      files.push(new Promise((resolve, reject) => entry.file(resolve, reject)));
    }
  }
  return (await Promise.allSettled(files)).flatMap((each) => ("value" in each ? each.value : []));
}
