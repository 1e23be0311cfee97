// The page's address. A lesson is in its fragment, which a browser sends to no host.

/** @import { Inputs } from "./inputs.js" */

const CHANNEL = "roll-and-claim link";

export class Address {
  page = location.href.replace(/[?#].*/, "");
  wouldLoseWork = () => false;
  #followedAt = 0;
  #otherTabs = new BroadcastChannel(CHANNEL);

  /** A link mostly opens in a new tab, and only one tab may play, so the others make way. */
  constructor() {
    this.#otherTabs.onmessage = ({ data }) => data > this.#followedAt && this.#makeWay();
    this.#onLink(() => {
      this.#followedAt = Date.now();
      this.#otherTabs.postMessage(this.#followedAt);
    });
  }

  /** @param {Inputs} inputs */
  tell(inputs) {
    this.#onLink((fragment) => inputs.add("link", fragment));
  }

  /** @param {string} fragment */
  show(fragment) {
    history.replaceState(null, "", this.page + location.search + (fragment && `#${fragment}`));
  }

  /** @param {(fragment: string) => void} hear the link that is there now, and each that comes */
  #onLink(hear) {
    const look = () => location.hash && hear(location.hash.slice(1));
    addEventListener("hashchange", look);
    look();
  }

  /** Loading again puts this tab last in the queue. */
  #makeWay() {
    if (this.wouldLoseWork()) return;
    this.show("");
    location.reload();
  }
}
