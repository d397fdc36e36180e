// The address bar: the recipe, the look, what the page is doing, and the maze itself. See maze/links/payload.py.

import { LONGEST_WITH_PAYLOAD, SETTINGS, SINCE_VERSION } from "../constants.js";
import { keysOf, textOfKeys } from "../embed/keys.js";
import { linkedLanguage } from "./language.js";

const LONGEST = 1_000_000; // characters; Firefox refuses an address that is not much longer

const queryIsLink = () => SETTINGS.some((name) => name in keysOf(location.search));

/** The link that the bar holds now, or "". */
export function linkInBar() {
  return location.hash.replace(/^#lang=[\w-]*$/, "") || (queryIsLink() ? `#${location.search.slice(1)}` : "");
}

export class Address {
  #link = "";
  #packed = "";
  /** The history remembers this, since the link cannot say it. */
  #hasOwnSize = false;
  /** @type {Texts} */
  #look = {};
  /** @type {Texts} */
  #extras = {};
  /** The bar holds a link that failed or looks cut short. It stays there, to be mended or tried again. */
  #isKept = false;
  /** Entries in the history are numbered: the current one, and the one whose maze is on screen. */
  #place = 0;
  #home = 0;
  #isReturning = false;

  /** The whole address of what is on screen. */
  get href() {
    return this.hrefWith({ ...linkedLanguage(), ...this.#extras });
  }

  /** The page's own keys, such as a replay's step. */
  get extras() {
    return this.#extras;
  }

  get fits() {
    return this.#link.length < LONGEST;
  }

  /** @param {Texts} extras */
  hrefWith(extras, isShort = false) {
    const page = location.href.split(
      queryIsLink() || /^\?lang=[\w-]*$/.test(location.search) ? /[?#]/ : "#",
    )[0];
    // One of the page's own keys, such as a book's, may need a later version than the maze does.
    const latest = (/** @type {string} */ own) =>
      [own, ...Object.keys(extras).flatMap((key) => SINCE_VERSION[key] ?? [])].sort().pop() ?? own;
    const short = page + this.#link.replace(/\d+/, latest) + textOfKeys({ ...this.#look, ...extras });
    const whole = short + textOfKeys({ maze: this.#packed });
    const hasRoom = whole.length <= LONGEST_WITH_PAYLOAD || this.#link.includes("&hidden=");
    return this.#packed && !isShort && hasRoom ? whole : short;
  }

  /**
   * @param {MazeReply} shown
   * @param {import("./page.js").Entry} entry
   * @param {Texts} look
   */
  show({ scene, packed, looksCut, standing }, entry, look) {
    [this.#link, this.#packed, this.#look, this.#extras] = [scene.link, packed, look, {}];
    this.#hasOwnSize = !standing.level;
    this.#isKept = entry === "keep" || looksCut;
    const isNewEntry = entry === "push" && !this.#isKept && this.href !== location.href;
    this.#home = isNewEntry ? ++this.#place : this.#place;
    this.#write(isNewEntry, null);
  }

  /** @param {Texts} look */
  setLook(look) {
    this.#look = look;
    this.#write(false, history.state);
  }

  /**
   * Change the page's own keys, without a new entry in the history.
   * @param {Texts} extras
   * @param {object | null} state kept across a reload, but no part of the link
   */
  annotate(extras, state = history.state) {
    this.#extras = extras;
    this.#write(false, state);
  }

  /** The history has moved. Returns whether there is a link to follow, which there is not after `restore`. */
  arrive() {
    this.#place = history.state?.place ?? this.#place + 1;
    writeHistory({ ...history.state, place: this.#place });
    const isBack = this.#isReturning && this.#place === this.#home;
    this.#isReturning = false;
    return !isBack;
  }

  /** Go back to the entry of the maze on screen. The one whose maze was stopped stays in the history. */
  restore() {
    this.#isReturning = this.#home > 0 && this.#place !== this.#home;
    if (this.#isReturning) history.go(this.#home - this.#place);
  }

  /**
   * @param {boolean} isNewEntry
   * @param {object | null} state
   */
  #write(isNewEntry, state) {
    if (this.#isKept || this.#place !== this.#home) return;
    const kept = { ...state, hasOwnSize: this.#hasOwnSize, place: this.#place };
    writeHistory(kept, this.fits ? this.href : "#", isNewEntry);
  }
}

/** @type {(state: object, href?: string, isNewEntry?: boolean) => void} */
export function writeHistory(state, href, isNewEntry = false) {
  try {
    history[isNewEntry ? "pushState" : "replaceState"](state, "", href);
  } catch {
    // Browsers ration these calls. The next one catches up.
  }
}
