// The settings: send them to Python as they change, and show those of the maze on screen.
import { button, byId, capitalised, fillIn, input, make, options, part, select, textsOf } from "../dom.js";
import { site } from "../site.js";
import { MaskSource } from "./mask-source.js";

/**
 * @typedef {object} Typing A field is being typed in. Its half-typed values must leave no trace on the others.
 * @property {string} field
 * @property {Record<string, string>} others as they were when it began
 * @property {number} timer 0 once the latest value has been sent
 * @property {boolean} [isInHistory]
 */

const TYPING_PAUSE = 350; // milliseconds
const { menus } = site;

export class Form {
  #form = byId("settings", HTMLFormElement);
  /** The fields changed since the maze on screen was made. @type {Set<string>} */
  #changed = new Set();
  /** What was last asked for or shown, as JSON. */
  #latest = "";
  /** @type {Typing | null} */
  #typing = null;
  /** The last reply to this form, as opposed to a link or a file. @type {unknown} */
  #reply = null;

  /** @param {import("./page.js").Page} page */
  constructor(page) {
    this.page = page;
    this.masks = new MaskSource(() => this.#change("mask", {}));
    this.#offerChoices();
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    this.#form.addEventListener("input", ({ target }) => this.#onInput(target, false));
    this.#form.addEventListener("change", ({ target }) => this.#onInput(target, true));
    button("new-maze").addEventListener("click", () => this.#change("seed", { seed: "" }));
    page.addEventListener("acting", () => this.#typing && this.#settle(this.#typing.field));
    page.addEventListener("maze", () => this.#showMaze());
  }

  /**
   * @param {string} field
   * @param {string} text
   */
  set(field, text) {
    input(field).value = text;
    return this.#settle(field);
  }

  /**
   * Show a link's settings while its maze is on its way, so that a change meanwhile builds on them.
   * @param {Record<string, string>} keys
   */
  expect(keys) {
    const known = (/** @type {object} */ choices, /** @type {string} */ name) =>
      Object.hasOwn(choices, keys[name]);
    const settings = { ...menus.defaults[known(menus.defaults, "shape") ? keys.shape : "square"], ...keys };
    this.#show(settings, Object.keys(menus.carvers[known(menus.carvers, "kind") ? keys.kind : "block"]));
  }

  /**
   * @param {EventTarget | null} target
   * @param {boolean} isSettled
   */
  #onInput(target, isSettled) {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement) || !target.name) return;
    // A share's slider has no steps, so that it can hold a link's value exactly; a hand gives hundredths.
    if (target.type === "range") target.value = Number(target.value).toFixed(2);
    this.#showBraid();
    const field = target.name;
    if (isSettled) return void this.#settle(field);
    clearTimeout(this.#typing?.timer);
    if (this.#typing?.field !== field) this.#typing = { field, others: textsOf(this.#form), timer: 0 };
    // An emptied field is usually about to be filled again. An empty seed asks for a fresh one.
    if (target.value.trim()) this.#typing.timer = setTimeout(() => this.#change(field), TYPING_PAUSE);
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
   * @param {Record<string, string>} [overrides] with these, ask even if no field differs
   */
  #change(field, overrides) {
    const { page } = this;
    clearTimeout(this.#typing?.timer);
    if (overrides || this.#typing?.field !== field) this.#typing = null;
    const [typing, texts] = [this.#typing, textsOf(this.#form)];
    const settings = typing ? { ...typing.others, [field]: texts[field] } : { ...texts, ...overrides };
    if (typing) typing.timer = 0;
    if (JSON.stringify(settings) === this.#latest && !overrides) return;
    this.#latest = JSON.stringify(settings);
    const changed = [...this.#changed.add(field)];
    const onlyMoves = !page.shown.carved && changed.every((name) => name === "start" || name === "goal");
    const get = async (/** @type {import("./tasks.js").Ask} */ ask) => {
      const shown = await (onlyMoves
        ? ask("move", { link: page.link, start: settings.start, goal: settings.goal })
        : (this.masks.carve(ask, settings, changed) ?? ask("change", { settings, changed })));
      if (typing) typing.isInHistory = true;
      this.#reply = shown;
      return shown;
    };
    return page.request(get, typing?.isInHistory ? "replace" : "push");
  }

  #showMaze() {
    const { shown } = this.page;
    if (shown !== this.#reply && !this.#typing?.timer) this.#typing = null;
    const typed = this.#typing && { [this.#typing.field]: textsOf(this.#form)[this.#typing.field] };
    this.#show(shown.settings, shown.algorithms);
    if (typed) fillIn(this.#form, typed);
    else this.#latest = JSON.stringify(textsOf(this.#form));
    this.#changed.clear();
    if (!shown.carved) part("character").textContent = "The maze on screen was opened or edited.";
  }

  /**
   * @param {Record<string, string>} settings
   * @param {string[]} algorithms
   */
  #show(settings, algorithms) {
    const carvers = menus.carvers[settings.kind === "wall" ? "wall" : "block"];
    const carver = carvers[settings.algorithm] ?? carvers.dfs;
    select("algorithm").replaceChildren(...options(algorithms.map((name) => [name, carvers[name].title])));
    fillIn(this.#form, settings);
    part("character").textContent = carver.character;
    part("mix-field").hidden = !carver.mixes;
    input("stop_at_goal").disabled = !carver.grows;
    input("cols").disabled = settings.shape === "polar";
    part("rows-label").textContent = settings.shape === "polar" ? "Rings" : "Rows";
    this.#showBraid();
    this.masks.show(settings.mask);
  }

  #showBraid() {
    part("braid-share").textContent = `${Math.round(100 * Number(input("braid").value))}%`;
  }

  #offerChoices() {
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
