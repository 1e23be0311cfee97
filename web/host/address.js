// The page's address and its history. A lesson is in the fragment, which goes to no host.

/** @import { Inputs } from "./inputs.js" */

const CHANNEL = "roll-and-claim link";

export class Address {
  page = location.href.replace(/[?#].*/, "");
  wouldLoseWork = () => false;
  #fragment = location.hash.slice(1);
  #canGoBack = false;
  /** @type {number} Each entry of the history has as its state how many of ours lie before it. */
  #place = history.state ?? 0;
  #followedAt = 0;
  #otherTabs = new BroadcastChannel(CHANNEL);
  /** @type {Inputs | undefined} */
  #inputs;

  /** A link mostly opens in a new tab, and only one tab may play, so the others make way. */
  constructor() {
    this.#otherTabs.onmessage = ({ data }) => data > this.#followedAt && this.#makeWay();
    addEventListener("popstate", ({ state }) => {
      if (state === null) this.#follow(this.#place + 1);
      else this.#moveTo(state);
    });
    this.#follow(this.#place);
  }

  /** @param {Inputs} inputs */
  tell(inputs) {
    this.#inputs = inputs;
    if (this.#fragment) inputs.add("link", this.#fragment);
  }

  /** @type {(fragment: string, canGoBack: boolean) => void} */
  show(fragment, canGoBack) {
    [this.#fragment, this.#canGoBack] = [fragment, canGoBack];
    if (canGoBack && this.#place === 0) history.pushState(++this.#place, "");
    this.#write();
  }

  #write() {
    const fragment = this.#fragment && `#${this.#fragment}`;
    history.replaceState(this.#place, "", this.page + location.search + fragment);
  }

  /** @param {number} place of an entry that the browser has made, which may be for a link */
  #follow(place) {
    [this.#place, this.#fragment] = [place, location.hash.slice(1)];
    history.replaceState(place, "");
    if (!this.#fragment) return;
    this.#followedAt = Date.now();
    this.#otherTabs.postMessage(this.#followedAt);
    this.#inputs?.add("link", this.#fragment);
  }

  /**
   * Back closes a screen, and from the menu goes on out of the game. One entry serves all screens,
   * by going forward to it again: Chromium would skip the whole page if Back made it add another.
   * @param {number} place
   */
  #moveTo(place) {
    const isBack = place < this.#place;
    this.#place = place;
    this.#write();
    if (isBack && this.#canGoBack) {
      history.forward();
      this.#inputs?.add("named key", "escape");
    } else if (isBack) history.back();
  }

  /** Loading again puts this tab last in the queue. */
  #makeWay() {
    if (this.wouldLoseWork()) return;
    this.show("", false);
    location.reload();
  }
}
