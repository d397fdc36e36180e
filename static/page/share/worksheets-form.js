// Share › Print: the form, and its options as a link has them and as Python wants them.
import { capitalised, form, input, make, part, select, showOnly } from "../../dom.js";

/** What differs between the two sets before anything is chosen. @type {Record<string, Texts>} */
const USUAL = { sheets: { count: "12", page: "a4" }, book: { count: "60", page: "8.5x11in" } };
/** These decide the mazes, so a link has them even as they usually are. */
const DECIDING = ["page", "per_page", "from_level", "to_level", "kinds", "shapes", "outlines"];

export class PrintForm {
  /** @param {import("../page.js").Page} page */
  constructor(page) {
    this.page = page;
    this.element = form("sheets-options");
    this.element.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement && target.name === "set") this.#switchTo(target.value);
    });
    page.bindForm("sheetOptions", this.element);
    this.defaults = page.state.sheetOptions;
    const { shapes, outlines } = page.site.menus;
    this.#offerSeveral("kinds", { wall: "Walls", block: "Blocks" });
    this.#offerSeveral("shapes", shapes);
    this.#offerSeveral(
      "outlines",
      Object.fromEntries(["none", ...outlines].map((name) => [name, capitalised(name)])),
    );
    select("page-sizes").addEventListener("input", () => {
      const { value } = select("page-sizes");
      part("own-page").hidden = Boolean(value);
      if (value) this.#choose({ page: value });
    });
    input("with-qr").addEventListener("input", () => {
      part("qr-site").hidden = !input("with-qr").checked;
      this.#choose({ qr: input("with-qr").checked ? location.origin + location.pathname : "" });
    });
    this.#choose({});
  }

  get isBook() {
    return this.page.state.sheetOptions.set === "book";
  }

  /** What to ask Python for. */
  get given() {
    const { book_seed: _seed, ...options } = this.#chosen();
    const { paper: _, ...look } = this.page.state.look;
    return {
      link: this.isBook ? "" : this.page.link,
      options: { ...look, ...options, seed: this.#seed },
    };
  }

  /** In a link the count is called `sheets` or `book`. */
  get linkKeys() {
    const { count, ...others } = this.#chosen();
    if (this.isBook) others.book_seed = this.#seed;
    const keys = Object.entries(others).filter(
      ([name, text]) => DECIDING.includes(name) || text !== this.defaults[name],
    );
    return { [this.page.state.sheetOptions.set]: count, ...Object.fromEntries(keys) };
  }

  /** @param {Texts} keys of a link */
  open(keys) {
    const set = "book" in keys ? "book" : "sheets";
    // Release 1 called the page's size `paper`, which is now a colour.
    /** @type {Texts} */
    const named = { ...(/^(a4|letter)$/i.test(keys.paper) && { page: keys.paper.toLowerCase() }), ...keys };
    if (set === "sheets" && !keys.title?.trim()) named.title = this.defaults.title; // also as in release 1
    if (keys.no_title === "1") named.title = "";
    // In a link, a length's comma is always the decimal point.
    for (const name of ["page", "margin", "gutter"].filter((name) => name in keys))
      named[name] = keys[name].replace(/\s/g, "").replaceAll(",", ".");
    const given = Object.entries(named).filter(([name]) => Object.hasOwn(this.defaults, name));
    this.#choose({ ...this.defaults, ...USUAL[set], ...Object.fromEntries(given), set, count: keys[set] });
  }

  /** A book with no seed of its own takes that of the maze on screen. */
  get #seed() {
    const { shown, sheetOptions } = this.page.state;
    return sheetOptions.book_seed.trim() || shown.settings.seed || "book";
  }

  /** The options whose fields belong to the chosen set. */
  #chosen() {
    const { set, ...options } = this.page.state.sheetOptions;
    const belongs = (/** @type {string} */ name) =>
      !this.element.querySelector(`[data-set]:not([data-set="${set}"]) [name="${name}"]`);
    const chosen = Object.fromEntries(Object.entries(options).filter(([name]) => belongs(name)));
    const { title, ...others } = chosen;
    return set === "sheets" && !title.trim() ? { ...others, no_title: "1" } : chosen;
  }

  /** @param {string} set */
  #switchTo(set) {
    const options = this.page.state.sheetOptions;
    const untouched = Object.entries(USUAL[set]).filter(
      ([name]) => options[name] === USUAL[options.set][name],
    );
    this.#choose({ ...Object.fromEntries(untouched), set });
  }

  /** @param {Texts} choices */
  #choose(choices) {
    this.page.update({ sheetOptions: { ...this.page.state.sheetOptions, ...choices } });
    const options = this.page.state.sheetOptions;
    showOnly("data-set", options.set);
    input("gutter").placeholder = this.isBook ? "6.5mm" : "0mm";
    const isListed = [...select("page-sizes").options].some(({ value }) => value && value === options.page);
    select("page-sizes").value = isListed ? options.page : "";
    part("own-page").hidden = isListed;
    input("with-qr").checked = Boolean(options.qr);
    part("qr-site").hidden = !options.qr;
    for (const name of ["kinds", "shapes", "outlines"]) {
      for (const box of this.#boxes(name)) box.checked = options[name].split(",").includes(box.value);
    }
  }

  /**
   * Checkboxes for an option that is a list. One always stays ticked.
   * @type {(name: string, labels: Texts) => void}
   */
  #offerSeveral(name, labels) {
    for (const [value, label] of Object.entries(labels)) {
      part(`book-${name}`).append(
        make("label", { className: "check" }, make("input", { type: "checkbox", value }), label),
      );
    }
    part(`book-${name}`).addEventListener("input", () => {
      const ticked = this.#boxes(name).filter((box) => box.checked);
      this.#choose(ticked.length ? { [name]: ticked.map((box) => box.value).join() } : {});
    });
  }

  /** @param {string} name */
  #boxes(name) {
    return [...part(`book-${name}`).querySelectorAll("input")];
  }
}
