// Sound effects and music. Until the first touch, or with no sound device, they are not heard.

import { download } from "./download.js";

const FADE_IN_SECONDS = 0.6;

export class Sound {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Map<string, Promise<AudioBuffer | undefined>>} */
  #buffers = new Map();
  /** @type {Set<AudioBufferSourceNode>} */
  #effects = new Set();
  /** @type {{ name: string, source: AudioBufferSourceNode, level: GainNode } | undefined} */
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
    this.#buffer(`sounds/${name}.wav`);
  }

  /** @type {(name: string, volume: number) => void} */
  play(name, volume) {
    if (this.#context?.state !== "running" && !navigator.userActivation?.isActive) return;
    const { source } = this.#start(`sounds/${name}.wav`, volume) ?? {};
    if (!source) return;
    this.#effects.add(source);
    source.onended = () => this.#effects.delete(source);
  }

  stop() {
    for (const source of this.#effects) source.disconnect();
  }

  /** @type {(name: string, volume: number) => void} With no name, it stops. */
  playMusic(name, volume) {
    if (this.#music?.name === name) {
      this.#music.level.gain.cancelScheduledValues(0).value = volume;
      return;
    }
    if (this.#music) Object.assign(this.#music.source, { loop: false }).disconnect();
    const started = name ? this.#start(`music/${name}.ogg`, 0) : undefined;
    this.#music = started && { name, ...started };
    if (!started) return;
    const { source, level } = started;
    source.loop = true;
    level.gain.setTargetAtTime(volume, level.context.currentTime, FADE_IN_SECONDS / 3);
  }

  #wake() {
    this.#context ??= globalThis.AudioContext && new AudioContext();
    if (this.#context?.state !== "running") this.#context?.resume().catch(() => {});
  }

  /** @type {(path: string, volume: number) => { source: AudioBufferSourceNode, level: GainNode } | undefined} */
  #start(path, volume) {
    if (!this.#context) return undefined;
    const source = new AudioBufferSourceNode(this.#context);
    const level = new GainNode(this.#context, { gain: volume });
    source.connect(level).connect(this.#context.destination);
    this.#buffer(path).then((buffer) => buffer && Object.assign(source, { buffer }).start());
    return { source, level };
  }

  /**
   * Nothing if it cannot be fetched or decoded, and then it is tried again when next wanted.
   * @param {string} path
   */
  #buffer(path) {
    const buffer =
      this.#buffers.get(path) ??
      download(path)
        .then((bytes) => new OfflineAudioContext(1, 1, 44100).decodeAudioData(bytes))
        .catch(() => void this.#buffers.delete(path));
    this.#buffers.set(path, buffer);
    return buffer;
  }
}
