// The settings: send them to Python as they change, and show those of the maze on screen.
import { button, byId, capitalised, fillIn, input, make, options, part, select, textsOf } from "../dom.js";
import { site } from "../site.js";
import { MaskSource } from "./mask-source.js";

const TYPING_PAUSE = 350; // milliseconds
const SAME_EDIT = 2000; // changes to one field this close together are one entry in the history
const { menus } = site;

export class Form {
  #form = byId("settings", HTMLFormElement);
  /** The fields changed since the maze on screen was made. @type {Set<string>} */
  #changed = new Set();
  #last = { field: "", time: 0, texts: "" };
  /** A field that is being typed in and has not been sent yet. @type {{field: string, timer: number} | null} */
  #typing = null;

  /** @param {import("./page.js").Page} page */
  constructor(page) {
    this.page = page;
    this.masks = new MaskSource(() => this.change("mask", { always: true }));
    this.#offerChoices();
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    this.#form.addEventListener("input", ({ target }) => this.#onInput(target, false));
    this.#form.addEventListener("change", ({ target }) => this.#onInput(target, true));
    button("new-maze").addEventListener("click", () =>
      this.change("seed", { overrides: { seed: "" }, always: true }),
    );
    page.addEventListener("acting", () => this.#typing && this.change(this.#typing.field));
    page.addEventListener("maze", () => this.show());
  }

  /**
   * @param {string} field
   * @param {string} text
   */
  set(field, text) {
    input(field).value = text;
    return this.change(field);
  }

  /**
   * Ask for the maze that the form now describes.
   * @param {string} field the one that changed
   * @param {{overrides?: Record<string, string>, always?: boolean}} how `always`: even if no field differs
   */
  change(field, { overrides = {}, always = false } = {}) {
    const { page } = this;
    clearTimeout(this.#typing?.timer);
    this.#typing = null;
    const settings = { ...textsOf(this.#form), ...overrides };
    const texts = JSON.stringify(settings);
    if (texts === this.#last.texts && !always) return;
    const continues =
      !always && field === this.#last.field && performance.now() - this.#last.time < SAME_EDIT;
    this.#last = { field, time: performance.now(), texts };
    const changed = [...this.#changed.add(field)];
    const onlyMoves = !page.shown.carved && changed.every((name) => name === "start" || name === "goal");
    return page.request(
      (ask) =>
        onlyMoves
          ? ask("move", { link: page.link, start: settings.start, goal: settings.goal })
          : (this.masks.carve(ask, settings, changed) ?? ask("change", { settings, changed })),
      continues && !part("alert").textContent ? "replace" : "push",
    );
  }

  show() {
    const { settings, algorithms, carved } = this.page.shown;
    const carvers = menus.carvers[settings.kind];
    const typed = this.#typing && { [this.#typing.field]: textsOf(this.#form)[this.#typing.field] };
    select("algorithm").replaceChildren(...options(algorithms.map((name) => [name, carvers[name].title])));
    fillIn(this.#form, settings);
    this.#last.texts = JSON.stringify(textsOf(this.#form));
    if (typed) fillIn(this.#form, typed);
    this.#changed.clear();
    const carver = carvers[settings.algorithm];
    part("character").textContent = carved ? carver.character : "The maze on screen was opened or edited.";
    part("mix-field").hidden = !carver.mixes;
    input("stop_at_goal").disabled = !carver.grows;
    input("cols").disabled = settings.shape === "polar";
    part("rows-label").textContent = settings.shape === "polar" ? "Rings" : "Rows";
    this.#showBraid();
    this.masks.show(settings.mask);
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
    if (isSettled) return void this.change(field);
    clearTimeout(this.#typing?.timer);
    // An emptied field is usually about to be filled again.
    const pause = target.value ? TYPING_PAUSE : 3 * TYPING_PAUSE;
    this.#typing = { field, timer: setTimeout(() => this.change(field), pause) };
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
      const onclick = () => this.change("difficulty", { overrides: { difficulty, seed: "" }, always: true });
      part("presets").append(make("button", { type: "button", onclick }, capitalised(difficulty)));
    }
  }
}
