// The address bar: the recipe, the look, what the page is doing, and the maze itself. See maze/links/payload.py.
import { LONGEST_WITH_PAYLOAD, SETTINGS, SINCE_VERSION } from "../constants.js";
import { keysOf, textOfKeys } from "../embed/keys.js";

const LONGEST = 1_000_000; // characters; Firefox refuses an address that is not much longer

const queryIsLink = () => SETTINGS.some((name) => name in keysOf(location.search));

/** The link that the bar holds now, or "". */
export function linkInBar() {
  return location.hash || (queryIsLink() ? `#${location.search.slice(1)}` : "");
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

  /** The whole address of what is on screen. */
  get href() {
    return this.hrefWith(this.#extras);
  }

  get fits() {
    return this.#link.length < LONGEST;
  }

  /** @param {Texts} extras */
  hrefWith(extras, isShort = false) {
    const page = location.href.split(queryIsLink() ? /[?#]/ : "#")[0];
    // One of the page's own keys, such as a book's, may need a later version than the maze does.
    const latest = (/** @type {string} */ own) =>
      [own, ...Object.keys(extras).flatMap((key) => SINCE_VERSION[key] ?? [])].sort().pop() ?? own;
    const short = page + this.#link.replace(/\d+/, latest) + textOfKeys({ ...this.#look, ...extras });
    const whole = short + textOfKeys({ maze: this.#packed });
    return this.#packed && !isShort && whole.length <= LONGEST_WITH_PAYLOAD ? whole : short;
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
    this.#write(entry === "push" && this.href !== location.href, null);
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

  /** Leave the bar alone until the next maze is shown. */
  keep() {
    this.#isKept = true;
  }

  /** Put the maze on screen back in the bar. */
  restore() {
    this.#isKept = false;
    this.#write(false, history.state);
  }

  /**
   * @param {boolean} isNewEntry
   * @param {object | null} state
   */
  #write(isNewEntry, state) {
    if (this.#isKept || !this.#link) return;
    const kept = { ...state, hasOwnSize: this.#hasOwnSize };
    try {
      history[isNewEntry ? "pushState" : "replaceState"](kept, "", this.fits ? this.href : "#");
    } catch {
      // Browsers ration these calls. The next one catches up.
    }
  }
}
