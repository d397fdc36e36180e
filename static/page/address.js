// The address bar: the maze's link from Python, followed by keys that say what the page is doing with it.

const LONGEST = 1_900_000; // characters; Chromium refuses an address of 2 MB

export class Address {
  #link = "";
  /** @type {Record<string, string>} */
  #extras = {};
  /** The bar holds a link that failed. It stays there, to be mended or tried again. */
  #isKept = false;

  /** The whole address of what is on screen. */
  get href() {
    return this.hrefWith(this.#extras);
  }

  get fits() {
    return this.#link.length < LONGEST;
  }

  /** @param {Record<string, string>} extras */
  hrefWith(extras) {
    const keys = String(new URLSearchParams(extras)).replaceAll("%2C", ",");
    return location.href.split("#")[0] + this.#link + (keys && `&${keys}`);
  }

  /**
   * @param {string} link
   * @param {import("./page.js").Entry} entry
   */
  show(link, entry) {
    [this.#link, this.#extras] = [link, {}];
    this.#isKept = entry === "keep";
    this.#write(entry === "push" && this.href !== location.href, null);
  }

  /**
   * Change the page's own keys, without a new entry in the history.
   * @param {Record<string, string>} extras
   * @param {object | null} state kept across a reload, but no part of the link
   */
  annotate(extras, state = history.state) {
    this.#extras = extras;
    this.#write(false, state);
  }

  /**
   * @param {boolean} isNewEntry
   * @param {object | null} state
   */
  #write(isNewEntry, state) {
    if (this.#isKept) return;
    try {
      history[isNewEntry ? "pushState" : "replaceState"](state, "", this.fits ? this.href : "#");
    } catch {
      // Browsers ration these calls. The next one catches up.
    }
  }
}
