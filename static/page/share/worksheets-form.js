// Share › Print: the form, and its options as a link has them and as Python wants them.

import { LANGUAGES, SEED_LETTERS } from "../../constants.js";
import { form, input, make, options, part, select, showOnly } from "../../dom.js";
import { capitalised, languageAmong, term } from "../../words.js";
import { catalogueOf, language, linkedLanguage, nameTyped, say, usualPaper } from "../language.js";
import { givesWay } from "../levels.js";
import { pixelsOfPicture } from "../pixels.js";
import { offerChapters } from "./chapters.js";

const PICTURE_SIDE = 128; // pixels, which is more than any level has cells
/** What differs between the two sets before anything is chosen. @type {Record<string, Texts>} */
const USUAL = { sheets: { count: "12", page: usualPaper() }, book: { count: "60", page: "8.5x11in" } };
/** These decide the mazes, so a link has them even as they usually are. */
const DECIDING = ["page", "per_page", "from_level", "to_level", "kinds", "shapes", "outlines"];
/** A link names these unless they are empty, which gives the mazes that links gave before there was a choice. */
const ALGORITHMS = ["sheets_algorithm", "book_algorithm"];
/** These follow the language, unless they were changed. */
const WORDS = ["title", "mazes_word", "maze_word", "level_word", "name_word", "answers_word", "seed_word"];

/** Like `fresh_seed` in maze/model/recipe.py, which would have to wait for Python. */
const freshSeed = () =>
  Array.from(
    crypto.getRandomValues(new Uint8Array(6)),
    (byte) => SEED_LETTERS[byte % SEED_LETTERS.length],
  ).join("");

export class PrintForm {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    const fields = form("sheets-options");
    fields.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement && target.name === "set") this.#switchTo(target.value);
    });
    const [papers, qr] = [select("page-sizes"), input("with-qr")];
    papers.addEventListener("input", () =>
      this.#choose(papers.value ? { page: papers.value } : {}, { hasOwnPaper: !papers.value }),
    );
    qr.addEventListener("input", () =>
      this.#choose({ qr: qr.checked ? location.origin + location.pathname : "" }, { wantsQr: qr.checked }),
    );
    const { kinds, shapes, outlines } = page.site.menus;
    /** The labels of the outlines. The author's own are packed masks. @type {Map<string, string>} */
    const labels = new Map(["none", ...outlines].map((name) => [name, capitalised(say(term(name)))]));
    /** @type {() => [string, string][]} */
    const allOutlines = () => {
      const { outlines: ticked, book_chapters: chapters } = page.state.sheetOptions;
      for (const mask of `${ticked},${chapters}`.match(/\d+x\d+\.[\w-]+/g) ?? [])
        if (!labels.has(mask)) labels.set(mask, say("Picture {n}", { n: labels.size - outlines.length }));
      return [...labels];
    };
    const said = (/** @type {Texts} */ titles) =>
      Object.entries(titles).map(([name, title]) => [name, say(title)]);
    this.#offerSeveral("kinds", () => said(kinds).reverse());
    this.#offerSeveral("shapes", () => said(shapes));
    this.#offerSeveral("outlines", allOutlines);
    offerChapters(page, allOutlines, (choices) => this.#choose(choices));
    input("own-outline").addEventListener("input", async () => {
      const [file] = input("own-outline").files ?? [];
      await page.tasks.run("outline", async (ask) => {
        const { mask } = await ask("outline_of_picture", await pixelsOfPicture(file, PICTURE_SIDE));
        labels.set(mask, file.name);
        this.#choose({ outlines: `${page.state.sheetOptions.outlines},${mask}`, book_legible: "1" });
        fields.dispatchEvent(new Event("change"));
      });
      input("own-outline").value = "";
    });
    page.watch(["sheetOptions"], ({ sheetOptions, hasOwnPaper, wantsQr }) => {
      showOnly("data-set", sheetOptions.set);
      input("gutter").placeholder = this.isBook ? "6.5mm" : "0mm";
      [papers.value, part("own-page").hidden] = [hasOwnPaper ? "" : sheetOptions.page, !hasOwnPaper];
      [qr.checked, part("qr-site").hidden] = [wantsQr, !wantsQr];
    });
    page.watch(["shown", "sheetOptions"], ({ shown: { settings }, sheetOptions }) => {
      // A list sets the number of mazes, and a hidden picture has its own algorithm.
      const isListed = !this.isBook && /[^\s,]/.test(sheetOptions.hidden_list);
      part("how-many").hidden = isListed;
      part("sheets-algorithm").hidden = isListed || Boolean(settings.hidden) || !givesWay(settings);
    });
    const menu = select("print-language");
    menu.append(...options(Object.entries(LANGUAGES)));
    menu.addEventListener("input", async () => {
      const name = menu.value;
      const words = await catalogueOf(name);
      if (name === menu.value) this.#choose(this.#reword(words));
    });
    page.bindForm("sheetOptions", fields);

    // What the markup declares: the defaults, the papers on offer, and which set a field is for.
    this.defaults = this.english = page.state.sheetOptions;
    this.papers = Array.from(papers.options, ({ value }) => value).filter(Boolean);
    const named = [...fields.querySelectorAll("[data-set] [name]")];
    this.setOf = new Map(
      named.map((field) => [
        field.getAttribute("name"),
        field.closest("[data-set]")?.getAttribute("data-set"),
      ]),
    );
    this.#choose({ ...USUAL.sheets, ...this.#reword(language.words), lang: language.name });
    const dealSeed = () =>
      page.state.sheetOptions.book_seed.trim() || this.#choose({ book_seed: freshSeed() });
    fields.addEventListener("change", dealSeed);
    dealSeed();
  }

  get isBook() {
    return this.page.state.sheetOptions.set === "book";
  }

  /** What to ask Python for. */
  get given() {
    // In a link, a book's own settings begin with `book_`, to part them from those of the maze on screen.
    // The usual words are left to Python, since the fields may still be waiting for a new language's.
    const options = Object.entries(this.#chosen())
      .filter(([name, text]) => !WORDS.includes(name) || text !== this.defaults[name])
      .map(([name, text]) => [name.replace(/^book_/, ""), text]);
    const { paper: _, ...look } = this.page.state.look;
    return {
      link: this.isBook ? "" : this.page.link,
      options: { ...look, ...Object.fromEntries(options), seed: this.#seed },
    };
  }

  /** In a link the count is called `sheets` or `book`. */
  get linkKeys() {
    const { count, book_reach: reach, book_legible: legible, ...others } = this.#chosen();
    if (this.isBook) others.book_seed = this.#seed;
    const keys = Object.entries(others).filter(([name, text]) =>
      ALGORITHMS.includes(name) ? text : DECIDING.includes(name) || text !== this.defaults[name],
    );
    const isOutlined = this.isBook && (others.outlines !== "none" || others.book_chapters);
    if (isOutlined && reach === "all" && others.kinds.includes("block")) keys.push(["book_reach", reach]);
    if (isOutlined && legible === "1") keys.push(["book_legible", legible]);
    if (linkedLanguage().lang) keys.push(["lang", others.lang]); // or the address's would stand for it
    return { [this.page.state.sheetOptions.set]: count, ...Object.fromEntries(keys) };
  }

  /** @param {Texts} keys of a link */
  open(keys) {
    const set = "book" in keys ? "book" : "sheets";
    // Release 1 called the page's size `paper`, which is now a colour.
    /** @type {Texts} */
    const named = { ...(/^(a4|letter)$/i.test(keys.paper) && { page: keys.paper.toLowerCase() }), ...keys };
    // A link that names a language has put the page into it, so its words are here.
    named.lang = languageAmong([keys.lang ?? ""]);
    this.#reword(named.lang === language.name ? language.words : {});
    if (set === "sheets") named.page ??= "a4"; // wherever it is opened
    if (set === "sheets" && !keys.title?.trim()) named.title = this.defaults.title; // also as in release 1
    const isOutlined = set === "book" && ((keys.outlines ?? "none") !== "none" || keys.book_chapters);
    if (isOutlined && keys.kinds?.includes("block")) named.book_reach ??= "some"; // as in any link without it
    if (isOutlined) named.book_legible ??= "0";
    named[`${set}_algorithm`] ??= "";
    if (keys.no_title === "1") named.title = "";
    // In a link, a length's comma is always the decimal point.
    for (const name of ["page", "margin", "gutter"].filter((name) => name in keys))
      named[name] = keys[name].replace(/\s/g, "").replaceAll(",", ".");
    // A book's link that names no seed for it means that of its maze.
    if (!keys.book_seed?.trim())
      named.book_seed = set === "book" ? this.page.state.shown.settings.seed || "book" : freshSeed();
    const given = Object.entries(named).filter(([name]) => Object.hasOwn(this.defaults, name));
    /** @type {Texts} */
    const options = { ...this.defaults, ...USUAL[set], ...Object.fromEntries(given), set, count: keys[set] };
    this.#choose(options, { hasOwnPaper: !this.papers.includes(options.page), wantsQr: Boolean(options.qr) });
  }

  get #seed() {
    const { shown, sheetOptions } = this.page.state;
    return this.isBook ? sheetOptions.book_seed.trim() : shown.settings.seed;
  }

  /** The options whose fields belong to the chosen set. */
  #chosen() {
    const { set, ...options } = this.page.state.sheetOptions;
    if (!givesWay(this.page.state.shown.settings)) options.sheets_algorithm = "";
    const { outlines } = this.page.site.menus;
    options.hidden_list = options.hidden_list.replace(/(?<=\[)[^\]]+/g, (typed) =>
      nameTyped(typed, outlines),
    );
    const belongs = (/** @type {string} */ name) => (this.setOf.get(name) ?? set) === set;
    const chosen = Object.fromEntries(Object.entries(options).filter(([name]) => belongs(name)));
    const { title, ...others } = chosen;
    return set === "sheets" && !title.trim() ? { ...others, no_title: "1" } : chosen;
  }

  /** Take a catalogue's words as the usual ones. Returns those whose fields are unchanged. @param {Texts} words */
  #reword(words) {
    const usual = WORDS.map((name) => [name, words[`paper-${name.replace("_", "-")}`] ?? this.english[name]]);
    const untouched = usual.filter(([name]) => this.page.state.sheetOptions[name] === this.defaults[name]);
    this.defaults = { ...this.defaults, ...Object.fromEntries(usual) };
    return Object.fromEntries(untouched);
  }

  /** @param {string} set */
  #switchTo(set) {
    const options = this.page.state.sheetOptions;
    const untouched = Object.entries(USUAL[set]).filter(
      ([name]) => options[name] === USUAL[options.set][name],
    );
    this.#choose({ ...Object.fromEntries(untouched), set });
  }

  /** @type {(choices: Texts, others?: Partial<PageState>) => void} */
  #choose(choices, others) {
    this.page.update({ sheetOptions: { ...this.page.state.sheetOptions, ...choices }, ...others });
  }

  /**
   * Checkboxes for an option that is a list. One always stays ticked.
   * @type {(name: string, choices: () => string[][]) => void}
   */
  #offerSeveral(name, choices) {
    const has = (/** @type {string} */ value) =>
      this.page.state.sheetOptions[name].split(",").includes(value);
    const list = part(`book-${name}`);
    const boxes = list.getElementsByTagName("input");
    list.addEventListener("input", () => {
      const ticked = [...boxes].filter((box) => box.checked).map((box) => box.value);
      this.#choose(ticked.length ? { [name]: ticked.join() } : {});
    });
    this.page.watch(["sheetOptions"], () => {
      for (const [value, label] of choices().slice(boxes.length))
        list.append(make("label", { className: "check" }, make("input", { type: "checkbox", value }), label));
      for (const box of boxes) box.checked = has(box.value);
    });
  }
}
