// Sound effects and music. Until the first touch, or with no sound device, they are not heard.

import { download } from "./download.js";
import { Music } from "./music.js";

const RATE = 44100;

/** @param {string} path */
async function decode(path) {
  return new OfflineAudioContext(1, 1, RATE).decodeAudioData(await download(path));
}

export class Sound {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Map<string, Promise<AudioBuffer | undefined>>} */
  #buffers = new Map();
  /** @type {Set<AudioBufferSourceNode>} */
  #effects = new Set();
  /** @type {Music | undefined} */
  #music;

  constructor() {
    // A screen reader sends only the click, and a gamepad shows itself at its first press.
    for (const gesture of ["pointerup", "keydown", "click", "gamepadconnected"]) {
      addEventListener(gesture, () => this.#wake(), { capture: true });
    }
  }

  get isAwake() {
    return Boolean(this.#context);
  }

  /** @param {string} name */
  load(name) {
    this.#buffer(name);
  }

  /** @type {(name: string, volume: number) => void} */
  play(name, volume) {
    const context = this.#context;
    if (!context || (context.state !== "running" && !navigator.userActivation?.isActive)) return;
    const source = new AudioBufferSourceNode(context);
    source.connect(new GainNode(context, { gain: volume })).connect(context.destination);
    this.#buffer(name).then((buffer) => buffer && Object.assign(source, { buffer }).start());
    this.#effects.add(source);
    source.onended = () => this.#effects.delete(source);
  }

  stop() {
    for (const source of this.#effects) source.disconnect();
  }

  /** @type {Music["play"]} */
  playMusic(name, volume, isTense) {
    this.#music ??= this.#context && new Music(this.#context, decode);
    this.#music?.play(name, volume, isTense);
  }

  #wake() {
    this.#context ??= globalThis.AudioContext && new AudioContext();
    if (this.#context?.state !== "running") this.#context?.resume().catch(() => {});
  }

  /**
   * Nothing if it cannot be fetched or decoded, and then it is tried again when next wanted.
   * @param {string} name
   */
  #buffer(name) {
    const buffer =
      this.#buffers.get(name) ??
      decode(`sounds/${name}.wav`).catch(() => void this.#buffers.delete(name));
    this.#buffers.set(name, buffer);
    return buffer;
  }
}
