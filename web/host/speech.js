// The browser's voices, and a live region for a screen reader.

const LINES_KEPT = 6;

export class Speech {
  #region = document.body.appendChild(document.createElement("div"));
  /** @type {SpeechSynthesis | undefined} */
  #synthesis = globalThis.speechSynthesis;
  /** @type {SpeechSynthesisVoice[]} */
  #voices = [];
  #hasChanged = false;

  constructor() {
    Object.assign(this.#region, { className: "unseen", role: "log", ariaLive: "polite" });
    addEventListener("pagehide", () => this.stop());
    this.#synthesis?.addEventListener?.("voiceschanged", () => {
      this.#hasChanged = true;
    });
  }

  get isSpeaking() {
    return Boolean(this.#synthesis?.speaking || this.#synthesis?.pending);
  }

  /** JSON, with a row for each `Voice` of game/platform/voice_choice.py. "" if none has changed. */
  takeNewVoices() {
    if (this.#voices.length && !this.#hasChanged) return "";
    this.#hasChanged = false;
    this.#voices = (this.#synthesis?.getVoices() ?? []).filter(isOfTheDevice);
    return JSON.stringify(
      this.#voices.map((each) => [
        each.lang,
        each.name,
        each.voiceURI,
        each.default,
        each.localService,
      ]),
    );
  }

  /** @type {(text: string, number: number, interrupt: boolean) => void} */
  say(text, number, interrupt) {
    if (interrupt) this.stop();
    const voice = this.#voices[number];
    const utterance = new SpeechSynthesisUtterance(text);
    this.#synthesis?.speak(Object.assign(utterance, { voice, lang: voice?.lang }));
  }

  stop() {
    this.#synthesis?.cancel();
  }

  /** @type {(text: string, language: string) => void} */
  announce(text, language) {
    const line = Object.assign(document.createElement("p"), { textContent: text, lang: language });
    this.#region.append(line);
    if (this.#region.children.length > LINES_KEPT) this.#region.firstChild?.remove();
  }
}

/**
 * A browser's own remote voices are never used. Firefox on Linux has only Speech Dispatcher's, and
 * calls none of them local, since it cannot tell where that sends its words.
 * @param {SpeechSynthesisVoice} voice
 */
function isOfTheDevice(voice) {
  return voice.localService || voice.voiceURI.startsWith("urn:moz-tts:speechd:");
}
