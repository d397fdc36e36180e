// What the parts of the page share: the maze on screen, the mode it is in, and the way to ask for another.
import { byId, make, part } from "../dom.js";
import { site } from "../site.js";
import { Board } from "../viewer/board.js";
import { Gestures } from "../viewer/gestures.js";
import { markBackground } from "../viewer/palette.js";
import { Viewer } from "../viewer/viewer.js";
import { Address } from "./address.js";
import { Tasks } from "./tasks.js";

/**
 * @typedef {import("./replies.js").Shown} Shown
 * @typedef {"push" | "replace" | "keep"} Entry what a new maze does to the history
 * @typedef {{name: string, leave?: () => void, outlivesMaze?: boolean}} Mode
 */

/**
 * Sends "maze" when another maze is shown, "view" when that or the mode changes, and "acting" just before a
 * control acts on the maze.
 */
export class Page extends EventTarget {
  tasks = new Tasks();
  address = new Address();
  viewer = new Viewer(byId("maze", HTMLCanvasElement));
  gestures = new Gestures(this.viewer);
  /** Until a maze is on screen this is the first visitor's, unseen. */
  shown = site.first;
  board = new Board(site.first.scene);
  /** @type {Mode} */
  mode = { name: "view" };
  /** @type {Promise<unknown>} */
  #arriving = Promise.resolve();
  #requests = 0;

  get link() {
    return this.shown.scene.link;
  }

  /**
   * Get a maze from Python and show it. An older request is cancelled; if this one fails, the maze stays.
   * @param {(ask: import("./tasks.js").Ask) => Promise<Shown>} get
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
   * @param {(ask: import("./tasks.js").Ask) => Promise<Shown>} get
   * @param {Entry} entry
   */
  enqueue(get, entry) {
    const requests = this.#requests;
    this.#arriving = this.#arriving.then(() => requests === this.#requests && this.#fetch(get, entry));
  }

  /**
   * @param {(ask: import("./tasks.js").Ask) => Promise<Shown>} get
   * @param {Entry} entry
   */
  #fetch(get, entry) {
    this.tasks.cancel("replay");
    return this.tasks.run("maze", async (ask) => this.present(await get(ask), entry));
  }

  /**
   * Handle a control that is about the maze. If one is on its way, that is the one which is meant.
   * @param {string} id
   * @param {() => unknown} act
   */
  onClick(id, act) {
    part(id).addEventListener("click", async () => {
      this.dispatchEvent(new Event("acting"));
      for (let awaited; awaited !== this.#arriving; await awaited) awaited = this.#arriving;
      act();
    });
  }

  /**
   * @param {Shown} shown
   * @param {Entry} entry
   */
  present(shown, entry) {
    if (!this.mode.outlivesMaze) this.#switchTo({ name: "view" });
    this.tasks.cancel("replay", "solve", "tint");
    if (entry !== "keep") this.tasks.forgive();
    [this.shown, this.board] = [shown, new Board(shown.scene)];
    this.address.show(shown.scene.link, entry);
    document.documentElement.dataset.fingerprint = shown.scene.fingerprint;
    this.dispatchEvent(new Event("view"));
    this.dispatchEvent(new Event("maze"));
  }

  /** After a link that failed, show the first visitor's maze rather than nothing. */
  fallBack() {
    const notes = ["The link could not be opened, so this is a sample maze."];
    if (!this.viewer.board && part("alert").textContent) this.present({ ...site.first, notes }, "keep");
  }

  /**
   * Give the canvas to a mode, which then sets its own tool, overlay and words.
   * @param {Mode} mode
   */
  enter(mode) {
    this.tasks.cancel("replay");
    this.tasks.forgive();
    if (this.mode.name !== "view") this.address.annotate({}, null);
    this.#switchTo(mode);
    this.dispatchEvent(new Event("view"));
  }

  leave() {
    this.enter({ name: "view" });
  }

  /** @param {string} text */
  instruct(text) {
    part("instructions").textContent = text;
  }

  /**
   * @param {import("./replies.js").Legend} marks
   * @param {{endpoints?: boolean, walker?: string}} figures
   */
  explain(marks, { endpoints = true, walker = "" } = {}) {
    const entries = marks.map(([mark, label]) => [markBackground(mark), label]);
    const ring = "radial-gradient(circle closest-side, var(--paper) 50%, var(--start) 60%)";
    const target =
      "radial-gradient(circle closest-side, var(--goal) 35%, var(--paper) 42% 64%, var(--goal) 72%)";
    if (walker) entries.unshift([ring, walker]);
    if (endpoints) entries.unshift(["var(--start)", "Start"], [target, "Goal"]);
    const items = entries.map(([background, label]) => {
      const swatch = make("span", { className: "swatch" });
      swatch.style.background = background;
      return make("li", {}, swatch, label);
    });
    part("legend").replaceChildren(...items);
  }

  /** @param {Mode} mode */
  #switchTo(mode) {
    const left = this.mode;
    this.mode = mode;
    left.leave?.();
    this.viewer.overlay = null;
    document.documentElement.dataset.mode = mode.name;
  }
}
