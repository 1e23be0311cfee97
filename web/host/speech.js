// The browser's voices, and a live region for a screen reader.

const LINES_KEPT = 6;

export class Speech {
  #region = document.body.appendChild(document.createElement("div"));
  /** @type {SpeechSynthesis | undefined} */
  #synthesis = globalThis.speechSynthesis;

  constructor() {
    Object.assign(this.#region, { className: "unseen", role: "log", ariaLive: "polite" });
    addEventListener("pagehide", () => this.stop());
  }

  get isSpeaking() {
    return Boolean(this.#synthesis?.speaking || this.#synthesis?.pending);
  }

  /** @param {string} language */
  hasVoice(language) {
    return Boolean(this.#voice(language));
  }

  /** @type {(text: string, language: string, interrupt: boolean) => void} */
  say(text, language, interrupt) {
    if (interrupt) this.stop();
    const voice = this.#voice(language);
    if (!voice) return;
    const utterance = new SpeechSynthesisUtterance(text);
    this.#synthesis?.speak(Object.assign(utterance, { voice, lang: voice.lang }));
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

  /**
   * Only a voice on this device: any other would send children's names to its maker.
   * @param {string} language
   */
  #voice(language) {
    const voices = (this.#synthesis?.getVoices() ?? []).filter(
      (voice) => voice.localService && voice.lang.split(/[-_]/)[0] === language,
    );
    const usual = voices.find((voice) => navigator.languages.includes(voice.lang));
    return voices.find((voice) => voice.default) ?? usual ?? voices[0];
  }
}
