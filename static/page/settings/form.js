// The settings: send them to Python as they change, and show those of the maze on screen.
import { button, form, input, textOf } from "../../dom.js";
import { Refusal } from "../../engine/refusal.js";
import { settingsOf } from "../at-hand.js";
import { showFields } from "./fields.js";
import { MaskSource } from "./mask-source.js";
import { BESIDE_A_LEVEL, mazeFor } from "./maze-for.js";
import { Typing } from "./typing.js";

export class Form {
  /** The fields changed since the maze on screen was made. @type {Set<string>} */
  #changed = new Set();
  /** A level or a fresh seed that has been asked for since then. No field holds these. @type {Texts} */
  #orders = {};
  /** What was last asked for or shown, as JSON. */
  #latest = "";
  /** @type {Typing | null} */
  #typing = null;
  /** The typing, perhaps over by now, that the latest request came from. @type {Typing | null} */
  #sent = null;
  /** The last reply to this form, as opposed to a link or a file. @type {MazeReply | null} */
  #reply = null;
  /** A goal that nobody chose is the shape's default, and changes with the shape. */
  #isGoalChosen = false;

  /** @param {import("../page.js").Page} page */
  constructor(page) {
    this.page = page;
    this.masks = new MaskSource(page, (isTyping) => (isTyping ? this.#type("mask") : this.#order("mask")));
    showFields(page, this);
    form("settings").addEventListener("submit", (event) => event.preventDefault());
    form("settings").addEventListener("input", ({ target }) => this.#onInput(target, false));
    form("settings").addEventListener("change", ({ target }) => this.#onInput(target, true));
    input("level").addEventListener("change", () => {
      this.#changed = new Set(BESIDE_A_LEVEL.filter((name) => this.#changed.has(name)));
      this.#order("level", { level: input("level").value });
    });
    button("new-maze").addEventListener("click", () => this.#order("seed", { seed: "" }));
    page.addEventListener("acting", () => this.#typing && this.#settle(this.#typing.field));
    page.addEventListener("stopped", () => {
      this.#endTyping();
      if (!this.#undoTyping()) this.#adopt(page.state.shown);
    });
    page.watch(["expected"], ({ expected, hasMaze }) =>
      hasMaze ? this.#endTyping() : this.#expect(expected),
    );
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
    delete this.#orders[field];
    if (isSettled) this.set(field, text);
    else if (field !== "shape") this.#type(field, text);
  }

  /** @type {(field: string, text?: string) => void} */
  #type(field, text) {
    const { settings, shown } = this.page.state;
    if (this.#typing?.field !== field) this.#endTyping();
    this.#typing ??= new Typing(field, settings, shown);
    if (text !== undefined) this.page.update({ settings: { ...settings, [field]: text } });
    this.#typing.sendSoon(text, () => this.#send(field));
  }

  #endTyping() {
    this.#typing?.cancel();
    this.#typing = null;
  }

  /** @param {string} field it has its final value */
  #settle(field) {
    if (this.#typing?.field !== field) this.#endTyping();
    const arriving = this.#send(field);
    this.#endTyping();
    return arriving;
  }

  /**
   * Ask for a maze even though no field may differ.
   * @type {(field: string, orders?: Texts) => void}
   */
  #order(field, orders) {
    this.#endTyping();
    Object.assign(this.#orders, orders);
    this.#latest = "";
    this.#send(field);
  }

  /** @param {string} field the one that changed */
  #send(field) {
    const { page } = this;
    const [typing, texts] = [this.#typing, page.state.settings];
    const settings = typing ? { ...typing.others, [field]: texts[field] } : texts;
    const hasNewText = field === "mask" && typing?.isUnsent;
    typing?.cancel();
    if (JSON.stringify(settings) === this.#latest && !hasNewText) return;
    [this.#latest, this.#sent] = [JSON.stringify(settings), typing];
    const changed = [...this.#changed.add(field)];
    const wish = {
      settings: { ...settings, ...this.#orders },
      changed,
      before: typing?.before ?? page.state.shown,
    };
    const get = async (/** @type {Ask} */ ask) => {
      try {
        this.#reply = await mazeFor(page, this.masks, ask, wish);
        if (typing) typing.isInHistory = true;
        return this.#reply;
      } catch (error) {
        // The refused value stays in its field, to be corrected.
        if (error instanceof Refusal && this.#undoTyping()) {
          [this.#changed, this.#latest] = [new Set(changed), JSON.stringify(settings)];
          page.update({ settings });
        }
        throw error;
      }
    };
    return page.request(get, typing?.isInHistory ? "replace" : "push");
  }

  /** Go back to the maze from before the typing, if a half-typed value has replaced it. */
  #undoTyping() {
    if (!this.#sent?.isInHistory) return false;
    this.#reply = this.#sent.before;
    this.masks.goBackTo(this.#reply.settings);
    this.page.present(this.#reply, "replace");
    return true;
  }

  /** @param {MazeReply} shown */
  #adopt(shown) {
    const [{ settings }, isOurs] = [shown, shown === this.#reply];
    if (!isOurs && !this.#typing?.isUnsent) this.#endTyping();
    const typing = this.#typing;
    if (!isOurs || typing !== this.#sent) typing?.buildOn(shown);
    this.#isGoalChosen = (isOurs && this.#isGoalChosen) || settings.goal !== this.#usualGoal(settings.shape);
    [this.#changed, this.#orders, this.#sent] = [new Set(), {}, null];
    if (!typing) this.#latest = JSON.stringify(settings);
    const typed = typing &&
      typing.field !== "mask" && { [typing.field]: this.page.state.settings[typing.field] };
    this.page.update({ settings: { ...settings, ...typed } });
    if (!typing?.isUnsent || typed) this.masks.adopt(settings);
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
