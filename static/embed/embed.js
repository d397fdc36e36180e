// One embedded maze: the page's own player in a shadow root.
import { make, press } from "../dom.js";
import { Refusal } from "../engine/refusal.js";
import { hasKeys } from "../play/device.js";
import { Player } from "../play/player.js";
import { claimCopy, solutionsSeen } from "../play/saved.js";
import { today } from "../play/stock.js";
import { Gestures } from "../viewer/gestures.js";
import { lookOf } from "../viewer/look.js";
import { Viewer } from "../viewer/viewer.js";
import { ENGLISH, speaker } from "../words.js";
import { Appearance } from "./appearance.js";
import { followAttention } from "./attention.js";
import { keysOf, textOfKeys, unwrapped } from "./keys.js";
import { declareLanguage, followHostLanguage, languageCalled, languageFor, ownWords } from "./language.js";
import { makeParts } from "./parts.js";
import { BASE, IS_PAGE } from "./script.js";
import { isOn, newBoard, ownBoard, resumedBoard } from "./sources.js";

/**
 * @typedef {import("../viewer/board.js").Board} Board
 * @typedef {import("./python.js").Control} Control
 */

export class Embed {
  /** @type {Texts} */
  #keys = {};
  #language = ENGLISH;
  #say = speaker();
  /** The keys that decide the maze, as they were when it was last fetched. */
  #source = "";
  /** The maze that the keys name. New maze shows others. @type {Board | undefined} */
  #own;
  /** Which of the page's copies of that maze this is, for as long as the claim lasts. */
  #copy = "";
  #claim = new AbortController();
  #state = "loading";
  #showsSolution = false;
  #life = new AbortController();
  #game = new AbortController();
  #fetching = new AbortController();

  /**
   * @param {HTMLElement} host
   * @param {ShadowRoot} root
   */
  constructor(host, root) {
    this.host = host;
    this.parts = makeParts({
      toggleSolution: () => this.#showSolution(!this.#showsSolution),
      newMaze: () => this.#newMaze(),
      fit: () => this.viewer.look((camera) => camera.fit()),
      dismiss: () => this.#setState("ready"),
    });
    const [{ parts }, { signal }] = [this, this.#life];
    root.replaceChildren(parts.box);
    if (IS_PAGE) {
      // Scripts that drive the player's page look for the alert in its document.
      parts.alert.replaceWith(make("slot", {}));
      host.replaceChildren(parts.alert);
    }
    this.viewer = new Viewer(parts.canvas);
    this.viewer.onLook = () => Object.assign(parts.fit, { hidden: this.viewer.camera.fitted });
    this.gestures = new Gestures(this.viewer, !IS_PAGE || parent !== window);
    this.player = new Player(parts.player, this.viewer);
    this.player.controls.buttons.append(parts.solution, parts.newMaze);
    this.appearance = new Appearance(parts.box, this.viewer, signal);
    followAttention(root, this.player, signal);
    parts.box.addEventListener("maze:solved", () => this.#showSolution(false));
    // A tab that was left open overnight moves on to the new day, unless a game is under way.
    const isIdle = () => !this.player.game.moves || this.player.game.finished;
    const onReturn = () => !document.hidden && isIdle() && this.configure(this.#keys);
    document.addEventListener("visibilitychange", onReturn, { signal });
    followHostLanguage(() => this.configure(this.#keys), signal);
  }

  /** @param {Texts} keys */
  async configure(keys) {
    [this.#keys, this.appearance.keys] = [keys, keys];
    this.appearance.apply();
    const name = languageFor(this.host, keys);
    if (name !== this.#language.name) {
      this.parts.box.style.visibility = this.viewer.board ? "" : "hidden";
      const language = await languageCalled(name, "embed");
      if (keys !== this.#keys || this.#life.signal.aborted) return;
      this.#language = language;
    }
    this.parts.box.style.visibility = "";
    this.#say = speaker(this.#language, ownWords(keys));
    declareLanguage(this.parts.box, this.#language.name, keys, this.#say("title"));
    this.#label();
    const source = JSON.stringify([
      keys.v,
      keys.maze,
      keys.link,
      isOn(keys.daily) && today(),
      this.#withholds,
    ]);
    if (source === this.#source) return;
    this.#source = source;
    this.#fetch("loading", async (control) => {
      const own = await ownBoard(keys, control);
      control.signal.throwIfAborted();
      this.#claim.abort();
      this.#claim = new AbortController();
      [this.#own, this.#copy] = [own, claimCopy(own.scene.fingerprint, this.#claim.signal)];
      return isOn(keys.new_maze) ? resumedBoard(own, this.#copy, control) : own;
    });
  }

  restart() {
    if (!this.viewer.board) return;
    this.#showSolution(false);
    this.player.restart();
  }

  close() {
    for (const life of [this.#fetching, this.#game, this.#claim, this.#life]) life.abort();
    this.viewer.close();
    delete this.host.dataset.fingerprint;
    delete this.host.dataset.state;
  }

  get #withholds() {
    return !isOn(this.#keys.solution ?? "1");
  }

  #newMaze() {
    const own = this.#own;
    if (own && this.#state !== "working")
      this.#fetch("working", (control) => newBoard(own, this.#copy, control));
  }

  /** If this fails, the maze on screen stays. @type {(state: string, get: (control: Control) => Promise<Board>) => void} */
  async #fetch(state, get) {
    this.#fetching.abort();
    this.#fetching = new AbortController();
    const [{ signal }, { progress, status }] = [this.#fetching, this.parts];
    // Python's messages and our errors are in the whole catalogue, which only they are worth fetching for.
    const worded = async (/** @type {Refusal["said"]} */ said) =>
      speaker(await languageCalled(this.#language.name, "all"))(said);
    /** @type {Control["onProgress"]} */
    const onProgress = async (share, news) => {
      const detail = news && (await worded(news));
      if (this.#state !== state) return;
      [progress.value, status.textContent] = [share, this.#say("loading", { detail })];
    };
    this.#setState(state);
    onProgress(0, "");
    try {
      const board = await get({ signal, onProgress });
      if (!signal.aborted) this.#show(board);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      const problem = await worded(error.said);
      if (signal.aborted) return;
      if (state === "loading") this.#source = ""; // so that coming back to the tab tries again
      this.#setState("error", this.#say("error", { problem }));
      this.#fire("maze:error", { message: problem });
    }
  }

  /** @param {Board} board */
  #show(board) {
    const [{ viewer, parts }, { scene, tiling }] = [this, board];
    if (this.#withholds) scene.route = [];
    this.#game.abort();
    this.#game = new AbortController();
    this.player.copy = this.#copy;
    const { tool, overlay } = this.player.play(board, this.#game.signal);
    [this.gestures.tool, viewer.overlay] = [tool, overlay];
    viewer.show({ board, marks: null, route: [] });
    this.#showSolution(false);
    this.#label();
    const proportion = Math.min(1.4, Math.max(0.5, (tiling.height + 2) / (tiling.width + 2)));
    parts.views.style.aspectRatio = String(1 / proportion);
    parts.box.classList.add("has-maze");
    viewer.camera.fit();
    viewer.resize();
    parts.fit.hidden = true;
    if (parts.canvas.matches(":focus")) this.player.begin();
    this.host.dataset.fingerprint = scene.fingerprint;
    this.#setState("ready");
    this.#fire("maze:ready", { fingerprint: scene.fingerprint, fewest: scene.moves });
  }

  /** Give every control its words, and show those that apply. */
  #label() {
    const [{ parts, player }, keys, say] = [this, this.#keys, this.#say];
    const hidden = (keys.hide ?? "").split(/[\s,]+/);
    parts.box.dataset.hide = hidden.join(" ");
    [parts.canvas.ariaLabel, parts.progress.ariaLabel] = [say("maze"), say("loading", { detail: "" })];
    const { fit, dismiss, solution, newMaze } = parts;
    for (const [word, part] of Object.entries({
      fit,
      dismiss,
      solution,
      new_maze: newMaze,
      link: parts.link,
    }))
      part.textContent = say(word);
    parts.invitation.textContent = say(hasKeys() ? "click" : "tap");
    const { board } = this.viewer;
    if (!board) return;
    const { link, route } = board.scene;
    parts.solution.hidden = !route.length;
    const offersNew = Boolean(BASE && link && isOn(keys.new_maze));
    parts.newMaze.hidden = !offersNew;
    const isDaily = board === this.#own && !keys.maze && !keys.link;
    player.configure({
      say,
      message: keys.message ?? unwrapped(keys.wrapped),
      isGift: board.picture.size > 0 && !isDaily,
      title: isDaily ? say("daily") : "",
      hidesHint: hidden.includes("hint"),
      onNext: offersNew ? () => this.#newMaze() : undefined,
    });
    parts.instructions.textContent = player.help;
    // The full page reads a payload too, which serves for a maze without a recipe.
    const look = lookOf({ ...keys, ...(keys.paper === "none" && { paper: "", ink: "" }) });
    // A stored snippet's link is written afresh, so that it too survives a chat program.
    const { whole, v, ...named } = link
      ? keysOf(link)
      : /** @type {Texts} */ ({ v: keys.v, maze: keys.maze });
    const fragment = `#v=${v ?? 1}${textOfKeys(named)}${textOfKeys(look)}`;
    Object.assign(parts.link, { href: `${BASE}index.html${fragment}`, hidden: !BASE });
  }

  /** @param {boolean} shows */
  #showSolution(shows) {
    const { viewer, player } = this;
    this.#showsSolution = shows;
    press(this.parts.solution, shows);
    this.parts.canvas.classList.toggle("solved", shows);
    viewer.update({ route: shows ? player.board.scene.route : [] });
    if (!shows) return;
    solutionsSeen.set(player.board.scene.fingerprint, true);
    viewer.look((camera) => camera.fit());
  }

  /** @param {string} state */
  #setState(state, error = "") {
    const { box, alert, status } = this.parts;
    [this.#state, this.host.dataset.state, box.dataset.state] = [state, state, state];
    [alert.textContent, status.textContent] = [error, ""];
  }

  /** @type {(type: string, detail: object) => void} */
  #fire(type, detail) {
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
