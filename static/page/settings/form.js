// The settings: send them to Python as they change, and show those of the maze on screen.
import { button, capitalised, fillIn, form, input, make, options, part, select, textOf } from "../../dom.js";
import { MaskSource } from "./mask-source.js";

/**
 * @typedef {object} Typing A field is being typed in. Its half-typed values must leave no trace on the others.
 * @property {string} field
 * @property {Texts} others as they were when it began
 * @property {number} timer 0 once the latest value has been sent
 * @property {boolean} [isInHistory]
 */

const TYPING_PAUSE = 350; // milliseconds

export class Form {
  /** The fields changed since the maze on screen was made. @type {Set<string>} */
  #changed = new Set();
  /** What was last asked for or shown, as JSON. */
  #latest = "";
  /** @type {Typing | null} */
  #typing = null;
  /** The last reply to this form, as opposed to a link or a file. @type {unknown} */
  #reply = null;

  /** @param {import("../page.js").Page} page */
  constructor(page) {
    this.page = page;
    this.masks = new MaskSource(page, () => this.#change("mask", {}));
    this.#offerChoices();
    form("settings").addEventListener("submit", (event) => event.preventDefault());
    form("settings").addEventListener("input", ({ target }) => this.#onInput(target, false));
    form("settings").addEventListener("change", ({ target }) => this.#onInput(target, true));
    button("new-maze").addEventListener("click", () => this.#change("seed", { seed: "" }));
    page.addEventListener("acting", () => this.#typing && this.#settle(this.#typing.field));
    page.watch(["board"], ({ shown }) => this.#adopt(shown));
    page.watch(["algorithms"], ({ algorithms }) => {
      select("algorithm").replaceChildren(
        ...options(Object.entries(algorithms).map(([name, { title }]) => [name, title])),
      );
    });
    page.watch(["settings", "algorithms"], (state) => this.#show(state));
  }

  /** @type {(field: string, text: string) => unknown} */
  set(field, text) {
    this.page.update({ settings: { ...this.page.state.settings, [field]: text } });
    return this.#settle(field);
  }

  /**
   * Show a link's settings while its maze is on its way, so that a change meanwhile builds on them.
   * @param {Texts} keys
   */
  expect(keys) {
    const { defaults, carvers } = this.page.site.menus;
    const usual = Object.entries(defaults[Object.hasOwn(defaults, keys.shape) ? keys.shape : "square"]);
    const settings = Object.fromEntries(usual.map(([name, text]) => [name, keys[name] ?? text]));
    this.page.update({ settings, algorithms: carvers[keys.kind === "wall" ? "wall" : "block"] });
    this.masks.adopt(settings);
  }

  /** @type {(target: EventTarget | null, isSettled: boolean) => void} */
  #onInput(target, isSettled) {
    const { settings } = this.page.state;
    const [[field, typed] = ["", ""]] = Object.entries(textOf(target));
    if (!(field in settings)) return;
    // A share's slider has no steps, so that it can hold a link's value exactly; a hand gives hundredths.
    const text = ["braid", "mix"].includes(field) ? Number(typed).toFixed(2) : typed;
    if (isSettled) return void this.set(field, text);
    clearTimeout(this.#typing?.timer);
    if (this.#typing?.field !== field) this.#typing = { field, others: settings, timer: 0 };
    this.page.update({ settings: { ...settings, [field]: text } });
    // An emptied field is usually about to be filled again. An empty seed asks for a fresh one.
    if (text.trim()) this.#typing.timer = setTimeout(() => this.#change(field), TYPING_PAUSE);
    else if (field !== "seed") this.#typing.timer = setTimeout(() => this.#change(field), 3 * TYPING_PAUSE);
  }

  /** @param {string} field */
  #settle(field) {
    const arriving = this.#change(field);
    this.#typing = null;
    return arriving;
  }

  /**
   * Ask for the maze that the form now describes.
   * @param {string} field the one that changed
   * @param {Texts} [overrides] with these, ask even if no field differs
   */
  #change(field, overrides) {
    const { page } = this;
    clearTimeout(this.#typing?.timer);
    if (overrides || this.#typing?.field !== field) this.#typing = null;
    const [typing, texts] = [this.#typing, page.state.settings];
    const settings = typing ? { ...typing.others, [field]: texts[field] } : { ...texts, ...overrides };
    if (typing) typing.timer = 0;
    if (JSON.stringify(settings) === this.#latest && !overrides) return;
    this.#latest = JSON.stringify(settings);
    const changed = [...this.#changed.add(field)];
    const onlyMoves =
      (!page.state.shown.carved || page.state.mode.name === "edit") &&
      changed.every((name) => name === "start" || name === "goal");
    const get = async (/** @type {Ask} */ ask) => {
      const shown = await (onlyMoves
        ? ask("move", { link: page.link, start: settings.start, goal: settings.goal })
        : (this.masks.carve(ask, settings, changed) ?? ask("change", { settings, changed })));
      if (typing) typing.isInHistory = true;
      this.#reply = shown;
      return shown;
    };
    return page.request(get, typing?.isInHistory ? "replace" : "push");
  }

  /** @param {MazeReply} shown */
  #adopt(shown) {
    if (shown !== this.#reply && !this.#typing?.timer) this.#typing = null;
    const typed = this.#typing && { [this.#typing.field]: this.page.state.settings[this.#typing.field] };
    if (!typed) this.#latest = JSON.stringify(shown.settings);
    this.#changed.clear();
    const carvers = this.page.site.menus.carvers[shown.scene.kind];
    const algorithms = Object.fromEntries(shown.algorithms.map((name) => [name, carvers[name]]));
    this.page.update({ settings: { ...shown.settings, ...typed }, algorithms });
    this.masks.adopt(shown.settings);
  }

  /** @param {PageState} state */
  #show({ settings, algorithms, shown }) {
    const carver = algorithms[settings.algorithm] ?? this.page.site.menus.carvers.block.dfs;
    fillIn(form("settings"), settings);
    part("character").textContent = shown.carved
      ? carver.character
      : "The maze on screen was opened or edited.";
    part("mix-field").hidden = !carver.mixes;
    input("stop_at_goal").disabled = !carver.grows;
    input("cols").disabled = settings.shape === "polar";
    part("rows-label").textContent = settings.shape === "polar" ? "Rings" : "Rows";
    part("braid-share").textContent = `${Math.round(100 * Number(settings.braid))}%`;
  }

  #offerChoices() {
    const { menus } = this.page.site;
    select("shape").append(...options(Object.entries(menus.shapes)));
    select("pieces").append(...options(Object.entries(menus.pieces)));
    for (const role of ["start", "goal"]) {
      const names = select(`${role}-names`);
      names.append(...options(menus.endpoints.map((name) => [name, name])));
      names.selectedIndex = -1;
      names.addEventListener("change", () => this.set(role, names.value));
      names.addEventListener("blur", () => Object.assign(names, { selectedIndex: -1 }));
    }
    for (const difficulty of menus.presets) {
      const onclick = () => this.#change("difficulty", { difficulty, seed: "" });
      part("presets").append(make("button", { type: "button", onclick }, capitalised(difficulty)));
    }
  }
}
