// The settings: send them to Python as they change. Any named control in the form is one.

import { BESIDE_A_LEVEL } from "../../constants.js";
import { button, form, input, textOf, textsOf } from "../../dom.js";
import { Refusal } from "../../engine/refusal.js";
import { settingsOf } from "../at-hand.js";
import { nameTyped } from "../language.js";
import { levelMaze, withoutLevel } from "../levels.js";
import { showFields } from "./fields.js";
import { adoptMask, carveInMask, offerMasks } from "./mask-source.js";

const PAUSE = 350; // milliseconds without typing, after which a value is sent
const SLIDER_KEYS = /^(Arrow|Page|Home|End|Enter| )/;
const SIZES = ["rows", "cols"];

export class Form {
  #timer = 0;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    const fields = form("settings");
    page.update({
      level: 0,
      isGoalChosen: false,
      typing: null,
      changed: [],
      wantsFreshSeed: false,
      asked: {},
    });
    offerMasks(page, (isTyping) => (isTyping ? this.#type("mask") : this.#order("mask")));
    /** For a setting that a maze does not mention. */
    this.usual = textsOf(fields);
    page.update({ settings: this.usual });
    showFields(page, (field, text) => this.set(field, text));
    fields.addEventListener("input", ({ target }) => this.#onInput(target, false));
    fields.addEventListener("change", ({ target }) => this.#onInput(target, true));
    input("level").addEventListener("change", () => {
      const changed = page.state.changed.filter((name) => BESIDE_A_LEVEL.includes(name));
      this.#order("level", { level: input("level").valueAsNumber, changed });
    });
    // An unset slider still stands on some level, and choosing that very one changes nothing in it.
    const chooseAnyway = () => page.state.level || input("level").dispatchEvent(new Event("change"));
    input("level").addEventListener("click", chooseAnyway);
    input("level").addEventListener("keyup", ({ key }) => SLIDER_KEYS.test(key) && chooseAnyway());
    button("new-maze").addEventListener("click", () => this.#order("seed", { wantsFreshSeed: true }));
    page.addEventListener("acting", () => page.state.typing && this.#settle(page.state.typing.field));
    page.addEventListener("stopped", () => {
      this.#endTyping();
      if (!this.#undoTyping()) this.#adopt(page.state.shown);
    });
    page.watch(["expected"], ({ expected, hasMaze }) =>
      hasMaze ? this.#endTyping() : this.#expect(expected),
    );
    page.watch(["board"], ({ shown }) => this.#adopt(shown));
  }

  /** @type {(field: string, text: string) => unknown} */
  set(field, text) {
    const { state, site } = this.page;
    const goal = field === "shape" && !state.isGoalChosen && site.menus.defaults[text].goal;
    const settings = { ...state.settings, ...(goal && { goal }), [field]: text };
    this.page.update({ settings, isGoalChosen: state.isGoalChosen || field === "goal" });
    return this.#settle(field);
  }

  /** Show a link's settings while its maze is on its way, so that a change builds on them. @param {Texts} keys */
  #expect(keys) {
    const { menus } = this.page.site;
    const settings = { ...this.usual, ...settingsOf(keys, menus) };
    this.page.update({ settings, algorithms: menus.carvers[keys.kind === "wall" ? "wall" : "block"] });
    adoptMask(this.page, settings);
  }

  /** @type {(target: EventTarget | null, isSettled: boolean) => void} */
  #onInput(target, isSettled) {
    const [[field, typed] = ["", ""]] = Object.entries(textOf(target));
    if (!(field in this.page.state.settings)) return;
    // A share's slider has no steps, so that it can hold a link's value exactly; a hand gives hundredths.
    const isShare = target instanceof HTMLInputElement && target.step === "any";
    // A named end is shown in the page's language.
    const ends = ["start", "goal"].includes(field) ? this.page.site.menus.endpoints : [];
    const text = isShare ? Number(typed).toFixed(2) : nameTyped(typed, ends);
    if (field === "seed") this.page.update({ wantsFreshSeed: false });
    if (isSettled) this.set(field, text);
    else if (field !== "shape") this.#type(field, text);
  }

  /** Send a value once the hand has paused. @type {(field: string, text?: string) => void} */
  #type(field, text) {
    const { settings, shown, typing } = this.page.state;
    const begun = typing?.field === field ? typing : { field, others: settings, before: shown };
    // An emptied field is usually about to be filled again. An empty seed asks for a fresh one.
    const isEmpty = text?.trim() === "";
    const isUnsent = !isEmpty || field !== "seed";
    this.page.update({ typing: { ...begun, isUnsent } });
    if (text !== undefined) this.page.update({ settings: { ...settings, [field]: text } });
    clearTimeout(this.#timer);
    if (isUnsent) this.#timer = setTimeout(() => this.#send(field), (isEmpty ? 3 : 1) * PAUSE);
  }

  #endTyping() {
    clearTimeout(this.#timer);
    this.page.update({ typing: null });
  }

  /** @param {string} field it has its final value */
  #settle(field) {
    if (this.page.state.typing?.field !== field) this.#endTyping();
    const arriving = this.#send(field);
    this.#endTyping();
    return arriving;
  }

  /** Ask for a maze even though no field may differ. @type {(field: string, choices?: Partial<PageState>) => void} */
  #order(field, choices) {
    this.#endTyping();
    this.page.update({ ...choices, asked: {} });
    this.#send(field);
  }

  /** @param {string} field the one that changed */
  #send(field) {
    const { page } = this;
    const { typing, settings: texts, asked } = page.state;
    const settings = typing ? { ...typing.others, [field]: texts[field] } : texts;
    const hasNewText = field === "mask" && typing?.isUnsent;
    const isNew = hasNewText || JSON.stringify(settings) !== JSON.stringify(asked.settings);
    if (typing) page.update({ typing: { ...typing, isUnsent: false, hasAsked: typing.hasAsked || isNew } });
    if (!isNew) return;
    const changed = [...new Set([...page.state.changed, field])];
    const fallback = typing?.isInHistory ? typing.before : undefined;
    page.update({ changed, asked: { settings, fallback } });
    const get = async (/** @type {Ask} */ ask) => {
      try {
        const answer = await mazeFor(page, ask, settings);
        page.update({ answer });
        return answer;
      } catch (error) {
        // The refused value stays in its field, to be corrected.
        if (error instanceof Refusal && this.#undoTyping())
          page.update({ settings, changed, asked: { settings } });
        throw error;
      }
    };
    return page.request(get, fallback ? "replace" : "push");
  }

  /** Go back to the maze from before the typing, if a half-typed value has replaced it. */
  #undoTyping() {
    const { fallback } = this.page.state.asked;
    if (!fallback) return false;
    this.page.update({ answer: fallback, fittedMask: fallback.settings.mask });
    this.page.present(fallback, "replace");
    return true;
  }

  /** Begin again from a maze, but leave a field that is being typed in. @param {MazeReply} shown */
  #adopt(shown) {
    const { page } = this;
    const [settings, isOurs] = [{ ...this.usual, ...shown.settings }, shown === page.state.answer];
    if (!isOurs && !page.state.typing?.isUnsent) this.#endTyping();
    const { typing, asked, isGoalChosen, settings: texts } = page.state;
    const typed = typing && typing.field !== "mask" && { [typing.field]: texts[typing.field] };
    // A maze that was asked for before the typing began is the one that it builds on.
    const progress =
      isOurs && typing?.hasAsked
        ? { isInHistory: true }
        : { others: settings, before: shown, isInHistory: false };
    page.update({
      settings: { ...settings, ...typed },
      level: shown.standing.level ?? 0,
      isGoalChosen:
        (isOurs && isGoalChosen) || settings.goal !== page.site.menus.defaults[settings.shape].goal,
      typing: typing && { ...typing, ...progress },
      changed: [],
      wantsFreshSeed: false,
      asked: { settings: typing ? asked.settings : settings },
    });
    if (!typing?.isUnsent || typed) adoptMask(page, settings);
  }
}

/** Which request gives the maze that the form describes. @type {(page: Page, ask: Ask, texts: Texts) => Promise<MazeReply>} */
async function mazeFor(page, ask, texts) {
  const { changed, wantsFreshSeed, typing, shown, mode, python } = page.state;
  const [settings, before] = [wantsFreshSeed ? { ...texts, seed: "" } : texts, typing?.before ?? shown];
  const changesOnly = (/** @type {string[]} */ ...names) => changed.every((name) => names.includes(name));
  // A value that is typed back to what it was is no reason to carve over an opened or edited maze.
  const isAsItWas = changesOnly(...SIZES.filter((name) => settings[name] === before.settings[name]));
  if (!before.carved && isAsItWas) return before;
  if ((!shown.carved || mode.name === "edit") && changesOnly("start", "goal"))
    return ask("move", { link: page.link, start: settings.start, goal: settings.goal });
  const level = changesOnly("level", "seed", ...BESIDE_A_LEVEL) && page.state.level;
  if (!level)
    return withoutLevel(
      await (carveInMask(page, ask, settings, changed) ?? ask("change", { settings, changed })),
    );
  // While Python is on its way, the stock can answer for any level but one with a seed of its own.
  const hasOwnSeed = changed.includes("seed") && settings.seed !== "";
  const isDealt = !hasOwnSeed && (changed.includes("level") || python !== "started");
  const levelled = { ...settings, level: String(level) };
  return (
    carveInMask(page, ask, levelled, [...changed, "level"]) ??
    (isDealt
      ? levelMaze(page.site.menus, ask, level, settings)
      : ask("change", { settings: levelled, changed }))
  );
}
