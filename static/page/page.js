// What the parts of the page share: its state, and the ways to another maze or another mode.

import { byId, part } from "../dom.js";
import { Board } from "../viewer/board.js";
import { Viewer } from "../viewer/viewer.js";
import { Address } from "./address.js";
import { say } from "./language.js";
import { Store } from "./store.js";
import { Tasks } from "./tasks.js";

/**
 * @typedef {"push" | "replace" | "keep"} Entry what a new maze does to the history
 * @typedef {(ask: Ask) => Promise<MazeReply>} GetMaze
 * @typedef {(signal: AbortSignal) => Mode} BeginMode the signal tells the mode when it has ended
 */

const NO_MAZE = "That needs a maze of cells. Close this file to go back to the last one.";
const NOT_CARVED = "That needs a maze. Carve this painting, or cancel it.";

/** Sends "acting" just before a control acts on the maze. */
export class Page extends Store {
  address = new Address();
  viewer = new Viewer(byId("maze", HTMLCanvasElement));
  /** The mode that every other returns to. @type {Mode} */
  viewMode = { name: "view", tool: {}, help: "" };
  #modeLife = new AbortController();
  /** @type {Promise<unknown>} */
  #arriving = Promise.resolve();
  #requests = 0;
  #stops = 0;

  /** @param {import("./site.js").Site} site */
  constructor(site) {
    super();
    this.site = site;
    this.update({ shown: site.sample, board: new Board(site.sample.scene), mode: this.viewMode, look: {} });
    this.update({ hasMaze: false, isGuest: false, solved: false, route: [], tints: null, screen: "maze" });
    this.tasks = new Tasks(this, site.engine);
    this.watch(["look"], ({ look }) => this.address.setLook(look));
    this.addEventListener("stopped", () => {
      this.#requests++;
      this.#stops++;
      this.address.restore();
    });
  }

  get link() {
    return this.state.shown.scene.link;
  }

  /** Why no action may reach the page's maze: something else has taken its place on screen. */
  get whyNoMaze() {
    const { screen, mode } = this.state;
    return say(screen === "original" ? NO_MAZE : mode.name === "paint" ? NOT_CARVED : "");
  }

  get hasDialog() {
    return this.state.isAboutOpen || !["maze", "original"].includes(this.state.screen);
  }

  /**
   * Get a maze from Python and show it. An older request is cancelled; if this one fails, the maze stays.
   * @param {GetMaze} get
   * @param {Entry} entry
   */
  request(get, entry = "push") {
    this.#requests++;
    const arriving = this.#fetch(get, entry);
    this.#arriving = arriving;
    return arriving;
  }

  /**
   * As `request`, for a change that builds on those before it: it waits its turn. A request drops the queue.
   * @type {(get: GetMaze, entry: Entry) => Promise<unknown>}
   */
  enqueue(get, entry) {
    const requests = this.#requests;
    this.#arriving = this.#arriving.then(() => requests === this.#requests && this.#fetch(get, entry));
    return this.#arriving;
  }

  /** @type {(get: GetMaze, entry: Entry) => Promise<boolean>} */
  #fetch(get, entry) {
    this.tasks.cancel("replay");
    return this.tasks.run("maze", async (ask, signal) => {
      const shown = await get(ask);
      if (!signal.aborted) this.present(shown, entry);
    });
  }

  /**
   * Handle a control that is about the maze. If one is on its way, that is the one which is meant: the
   * control shows that it waits, and pressing it again changes nothing. With no maze on screen, it says so.
   * @type {(id: string, act: () => unknown) => void}
   */
  onClick(id, act) {
    const control = part(id);
    const whyNot = () => (control.closest(".bar") ? "" : this.whyNoMaze); // a mode's own bar acts on what it shows
    let isWaiting = false;
    this.watch(["screen", "mode"], () => {
      [control.ariaDisabled, control.title] = [whyNot() ? "true" : null, whyNot()];
    });
    control.addEventListener("click", async () => {
      if (isWaiting) return;
      const stops = this.#stops;
      this.dispatchEvent(new Event("acting"));
      [isWaiting, control.ariaBusy] = [true, "true"];
      for (let awaited; awaited !== this.#arriving; await awaited) awaited = this.#arriving;
      [isWaiting, control.ariaBusy] = [false, null];
      if (stops !== this.#stops) return;
      if (whyNot()) this.tasks.showToast(whyNot());
      else act();
    });
  }

  /** @type {(shown: MazeReply, entry: Entry) => void} */
  present(shown, entry) {
    const mode = this.state.mode.keeps?.(shown) ? this.state.mode : this.#begin(() => this.viewMode);
    this.tasks.cancel("replay");
    if (entry !== "keep") this.tasks.recover();
    this.address.show(shown, entry, this.state.look);
    this.update({ shown, board: new Board(shown.scene), hasMaze: true, mode, screen: "maze" });
  }

  /** @param {BeginMode} begin */
  enter(begin) {
    this.tasks.cancel("replay");
    this.tasks.clearError();
    this.address.annotate({}, null);
    const mode = this.#begin(begin);
    const isGuest = this.state.isGuest && mode.name === "play";
    this.update({ mode, isGuest, solved: this.state.solved && ["view", "edit"].includes(mode.name) });
    mode.onShown?.();
  }

  leave() {
    this.enter(() => this.viewMode);
  }

  /** @param {BeginMode} begin */
  #begin(begin) {
    this.#modeLife.abort();
    this.#modeLife = new AbortController();
    return begin(this.#modeLife.signal);
  }
}
