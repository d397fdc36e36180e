// The settings: send them to Python as they change, and show those of the maze on screen.
import { button, form, input, textOf } from "../../dom.js";
import { Refusal } from "../../engine/refusal.js";
import { settingsOf } from "../at-hand.js";
import { levelMaze } from "../levels.js";
import { showFields } from "./fields.js";
import { MaskSource } from "./mask-source.js";

/**
 * @typedef {object} Typing A field is being typed in. Its half-typed values must leave no trace.
 * @property {string} field
 * @property {Texts} others as they were when it began
 * @property {MazeReply} before the maze of that time
 * @property {number} timer 0 once the latest value has been sent
 * @property {boolean} [isInHistory] a half-typed value has given a maze
 */

const TYPING_PAUSE = 350; // milliseconds
const KEEP_THE_LEVEL = ["kind", "shape", "mask", "pieces", "seed"];

export class Form {
  /** The fields changed since the maze on screen was made. @type {Set<string>} */
  #changed = new Set();
  /** What was last asked for or shown, as JSON. */
  #latest = "";
  /** @type {Typing | null} */
  #typing = null;
  /** The typing, perhaps over by now, that the latest request came from. @type {Typing | null} */
  #sent = null;
  /** The last reply to this form, as opposed to a link or a file. @type {unknown} */
  #reply = null;
  /** A goal that nobody chose is the shape's default, and changes with the shape. */
  #isGoalChosen = false;

  /** @param {import("../page.js").Page} page */
  constructor(page) {
    this.page = page;
    this.masks = new MaskSource(page, (isTyping) =>
      isTyping ? this.#type("mask") : this.#settle("mask", {}),
    );
    showFields(page, this);
    form("settings").addEventListener("submit", (event) => event.preventDefault());
    form("settings").addEventListener("input", ({ target }) => this.#onInput(target, false));
    form("settings").addEventListener("change", ({ target }) => this.#onInput(target, true));
    input("level").addEventListener("change", () => this.#settle("level", { level: input("level").value }));
    button("new-maze").addEventListener("click", () => this.#settle("seed", { seed: "" }));
    page.addEventListener("acting", () => this.#typing && this.#settle(this.#typing.field));
    page.addEventListener("stopped", () => {
      clearTimeout(this.#typing?.timer);
      this.#typing = null;
      this.#undoTyping();
      this.#adopt(page.state.shown);
    });
    page.watch(["expected"], ({ expected, hasMaze }) => hasMaze || this.#expect(expected));
    page.watch(["board"], ({ shown }) => this.#adopt(shown));
    page.watch(["shown"], ({ shown }) => this.#offerAlgorithms(shown));
  }

  /** @type {(field: string, text: string) => unknown} */
  set(field, text) {
    const { settings } = this.page.state;
    const goal = field === "shape" && !this.#isGoalChosen && this.#usualGoal(text);
    this.#isGoalChosen ||= field === "goal";
    this.page.update({ settings: { ...settings, ...(goal && { goal }), [field]: text } });
    return this.#settle(field);
  }

  /**
   * Show a link's settings while its maze is on its way, so that a change meanwhile builds on them.
   * @param {Texts} keys
   */
  #expect(keys) {
    const { menus } = this.page.site;
    const settings = settingsOf(keys, menus);
    this.page.update({ settings, algorithms: menus.carvers[keys.kind === "wall" ? "wall" : "block"] });
    this.masks.adopt(settings);
  }

  /** @type {(target: EventTarget | null, isSettled: boolean) => void} */
  #onInput(target, isSettled) {
    const [[field, typed] = ["", ""]] = Object.entries(textOf(target));
    if (!(field in this.page.state.settings)) return;
    // A share's slider has no steps, so that it can hold a link's value exactly; a hand gives hundredths.
    const text = ["braid", "mix"].includes(field) ? Number(typed).toFixed(2) : typed;
    if (isSettled) this.set(field, text);
    else if (field !== "shape") this.#type(field, text);
  }

  /** @type {(field: string, text?: string) => void} */
  #type(field, text) {
    const { settings, shown } = this.page.state;
    clearTimeout(this.#typing?.timer);
    if (this.#typing?.field !== field) this.#typing = { field, others: settings, before: shown, timer: 0 };
    if (text !== undefined) this.page.update({ settings: { ...settings, [field]: text } });
    // An emptied field is usually about to be filled again. An empty seed asks for a fresh one.
    const isEmpty = text?.trim() === "";
    const send = () => this.#change(field, field === "mask" ? {} : undefined);
    if (!isEmpty || field !== "seed") this.#typing.timer = setTimeout(send, (isEmpty ? 3 : 1) * TYPING_PAUSE);
  }

  /** @type {(field: string, overrides?: Texts) => unknown} */
  #settle(field, overrides) {
    clearTimeout(this.#typing?.timer);
    if (overrides) this.#typing = null;
    const arriving = this.#change(
      field,
      overrides ?? (this.#typing?.timer && field === "mask" ? {} : undefined),
    );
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
    if (this.#typing?.field !== field) this.#typing = null;
    const [typing, texts] = [this.#typing, page.state.settings];
    const settings = typing ? { ...typing.others, [field]: texts[field] } : { ...texts, ...overrides };
    if (typing) typing.timer = 0;
    if (JSON.stringify(settings) === this.#latest && !overrides) return;
    [this.#latest, this.#sent] = [JSON.stringify(settings), typing];
    const changed = [...this.#changed.add(field)];
    const get = async (/** @type {Ask} */ ask) => {
      try {
        const shown = await this.#mazeFor(
          ask,
          settings,
          changed,
          (typing?.before ?? page.state.shown).standing,
        );
        if (typing) typing.isInHistory = true;
        this.#reply = shown;
        return shown;
      } catch (error) {
        if (error instanceof Refusal && this.#undoTyping()) {
          [this.#changed, this.#latest] = [new Set(changed), JSON.stringify(settings)];
          page.update({ settings });
        }
        throw error;
      }
    };
    return page.request(get, typing?.isInHistory ? "replace" : "push");
  }

  /** @type {(ask: Ask, settings: Texts, changed: string[], standing: MazeReply["standing"]) => Promise<MazeReply>} */
  #mazeFor(ask, settings, changed, standing) {
    const { link, site, state } = this.page;
    const keepsPassages = !state.shown.carved || state.mode.name === "edit";
    if (keepsPassages && changed.every((name) => name === "start" || name === "goal")) {
      return ask("move", { link, start: settings.start, goal: settings.goal });
    }
    const keepsLevel = changed.every((name) => KEEP_THE_LEVEL.includes(name));
    const level = Number(settings.level) || (keepsLevel && standing.level);
    if (!level) return this.masks.carve(ask, settings, changed) ?? ask("change", { settings, changed });
    // While Python is on its way, the stock can answer for any level but one with a seed of its own.
    const hasOwnSeed = changed.includes("seed") && settings.seed !== "";
    const isDealt = "level" in settings || (state.python !== "started" && !hasOwnSeed);
    const [levelled, names] = [{ ...settings, level: String(level) }, [...changed, "level"]];
    return (
      this.masks.carve(ask, levelled, names) ??
      (isDealt ? levelMaze(site.menus, ask, level, settings) : ask("change", { settings: levelled, changed }))
    );
  }

  /** Go back to the maze from before the typing, if a half-typed value has replaced it. */
  #undoTyping() {
    const sent = this.#sent;
    if (!sent?.isInHistory) return false;
    this.#reply = sent.before;
    this.page.present(sent.before, "replace");
    return true;
  }

  /** @param {MazeReply} shown */
  #adopt(shown) {
    const { settings } = shown;
    if (shown !== this.#reply && !this.#typing?.timer) this.#typing = null;
    if (shown !== this.#reply) this.#isGoalChosen = false;
    this.#isGoalChosen ||= settings.goal !== this.#usualGoal(settings.shape);
    const typed = this.#typing && { [this.#typing.field]: this.page.state.settings[this.#typing.field] };
    if (!typed) this.#latest = JSON.stringify(settings);
    [this.#changed, this.#sent] = [new Set(), null];
    this.page.update({ settings: { ...settings, ...(this.#typing?.field !== "mask" && typed) } });
    if (!this.#typing?.timer) this.masks.adopt(settings);
  }

  /** @param {MazeReply} shown */
  #offerAlgorithms({ algorithms, scene, settings }) {
    const carvers = Object.entries(this.page.site.menus.carvers[scene.kind]).filter(
      ([name, { listed }]) => algorithms.includes(name) && (listed || name === settings.algorithm),
    );
    this.page.update({ algorithms: Object.fromEntries(carvers) });
  }

  /** @param {string} shape */
  #usualGoal(shape) {
    return this.page.site.menus.defaults[shape].goal;
  }
}
