// The theme that is playing. Decoded, a piece takes megabytes, so no other is kept.

const FADE_IN_SECONDS = 0.6;
const CHANGE_SECONDS = 0.12;

/**
 * `origin` is when it would have begun, had it been played from its first bar.
 * @typedef {{ name: string, source: AudioBufferSourceNode, fade: GainNode, origin: number, seconds: number }} Playing
 */

export class Music {
  #context;
  #decode;
  #level;
  #wanted = "";
  /** @type {Playing | undefined} */
  #playing;

  /**
   * @param {AudioContext} context
   * @param {(path: string) => Promise<AudioBuffer>} decode
   */
  constructor(context, decode) {
    this.#context = context;
    this.#decode = decode;
    this.#level = new GainNode(context, { gain: 0 });
    this.#level.connect(context.destination);
  }

  /** @type {(name: string, volume: number, isTense: boolean) => void} With no name, it stops. */
  play(name, volume, isTense) {
    this.#level.gain.setTargetAtTime(volume, this.#context.currentTime, CHANGE_SECONDS / 3);
    const path = name && `music/${name}${isTense ? "-tense" : ""}.ogg`;
    if (path === this.#wanted) return;
    this.#wanted = path;
    // A theme that tightens plays on until its other form has come.
    if (name !== this.#playing?.name) this.#stop();
    if (!path) return;
    this.#decode(path).then(
      (buffer) => path === this.#wanted && this.#start(name, buffer),
      () => {},
    );
  }

  /** @type {(name: string, buffer: AudioBuffer) => void} */
  #start(name, buffer) {
    const [now, before, seconds] = [this.#context.currentTime, this.#playing, buffer.duration];
    const offset = before ? (((now - before.origin) / before.seconds) % 1) * seconds : 0;
    this.#stop();
    const source = new AudioBufferSourceNode(this.#context, { buffer, loop: true });
    const fade = new GainNode(this.#context, { gain: 0 });
    fade.gain.setTargetAtTime(1, now, (before ? CHANGE_SECONDS : FADE_IN_SECONDS) / 3);
    source.connect(fade).connect(this.#level);
    source.onended = () => fade.disconnect();
    source.start(now, offset);
    this.#playing = { name, source, fade, origin: now - offset, seconds };
  }

  #stop() {
    const now = this.#context.currentTime;
    this.#playing?.fade.gain.setTargetAtTime(0, now, CHANGE_SECONDS / 3);
    this.#playing?.source.stop(now + 2 * CHANGE_SECONDS);
    this.#playing = undefined;
  }
}
