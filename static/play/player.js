// A game on a viewer. It makes its own controls inside the element that it is given, and fires events there.

import { speaker } from "../words.js";
import { Compass, hasSlants } from "./compass.js";
import { Controls } from "./controls.js";
import { hasKeys, hasTouch } from "./device.js";
import { finishOf, helpIn, resultText } from "./finish.js";
import { Game } from "./game.js";
import { Motion } from "./motion.js";
import { holdings, iconsOf, nameOfItem, newsOf, pocketOf, ruleOf } from "./pocket.js";
import { bests, choices, finishes, games, solutionsSeen } from "./saved.js";
import { steering } from "./steering.js";

/**
 * @typedef {import("./finish.js").Result} Result
 * @typedef {import("./finish.js").Outcome} Outcome
 * @typedef {"key" | "touch" | "drag"} Input a click counts as a key
 *
 * @typedef {object} PlayOptions
 * @property {() => void} [onNext]
 * @property {(result: Result) => void} [onChallenge]
 * @property {Result} [toBeat]
 * @property {string} [title] shown beside the clock
 * @property {string} [message] shown at the finish
 * @property {boolean} [isGift] then the message is all that the finish says
 * @property {import("../words.js").Say} [say]
 * @property {boolean} [hidesHint]
 * @property {boolean} [isTimedAtOnce] and not from the first move
 * @property {import("./finish.js").Ended} [ended] a finished game to show, in place of any that is saved
 * @property {(outcome: Outcome, game: Game) => HTMLElement[]} [ending] in place of the finish's buttons
 */

const LEAST_PIXELS = 9; // to a cell; a maze shown smaller than this is too fine to play
const TICK = 250; // milliseconds

/**
 * Pass one of a player's events on to the page that holds this one in a frame.
 * @param {Event} event
 */
export function tellParent(event) {
  if (parent !== window && event instanceof CustomEvent)
    parent.postMessage({ type: event.type, ...event.detail }, "*");
}

export class Player {
  #motion = new Motion();
  /** Whether to run to forks; until the user has chosen, touches do and keys do not. */
  #runs = choices.get("run");
  /** The saved game as this player last read or wrote it. If it differs now, another tab has played on. */
  #saved = "";
  /** @type {Outcome | undefined} */
  #outcome;
  #isAttended = true;
  /** These three are set by `play`. */
  game = /** @type {Game} */ ({});
  /** @type {PlayOptions} */
  options = {};
  say = speaker();
  /** From `claimCopy`. */
  copy = "";

  /**
   * @param {HTMLElement} root
   * @param {import("../viewer/viewer.js").Viewer} viewer
   */
  constructor(root, viewer) {
    this.root = root;
    this.viewer = viewer;
    this.controls = new Controls(this);
    const { runOn } = this.controls;
    this.runsOn(hasKeys() ? "key" : "touch");
    runOn.addEventListener("change", () => {
      this.#runs = runOn.checked;
      choices.set("run", runOn.checked);
    });
    // After a click on a control, the arrow keys must still move the player and not scroll the page.
    const keepKeys = (/** @type {Event} */ { target }) =>
      target instanceof Element &&
      target.matches(".hint, .restart, .next, .run-on") &&
      viewer.canvas.focus({ preventScroll: true });
    root.addEventListener("click", keepKeys, { capture: true });
  }

  get board() {
    return this.game.board;
  }

  get offersHint() {
    return this.board.scene.route.length > 0 && !this.options.hidesHint;
  }

  get help() {
    const keys = hasSlants(this.board.scene.shape) ? "slant_keys" : "keys";
    return [hasKeys() && this.say(keys), hasTouch() && this.say("swipe")].filter(Boolean).join(" ");
  }

  /**
   * Take up the game on a board, until the signal says otherwise. The caller gives the viewer what is returned.
   * @param {import("../viewer/board.js").Board} board
   * @param {AbortSignal} signal
   * @param {PlayOptions} options
   */
  play(board, signal, options = {}) {
    this.#takeUp(board, options.ended);
    if (options.isTimedAtOnce) this.game.startClock();
    this.configure(options);
    const ticking = setInterval(() => this.#showScore(), TICK);
    const onVisibility = () => {
      this.keepTime();
      if (document.hidden || this.game.finished || this.#isLatest()) return;
      this.#takeUp(board);
      this.#show();
      this.follow();
    };
    document.addEventListener("visibilitychange", onVisibility, { signal });
    this.viewer.canvas.addEventListener("palette", () => this.#showPocket(), { signal });
    addEventListener("pagehide", () => this.#pause(), { signal });
    this.viewer.playing = true;
    signal.addEventListener("abort", () => {
      this.viewer.playing = false;
      clearInterval(ticking);
      this.#pause();
      finishes.set(this.#slot, null);
      this.controls.showBar(null);
    });
    /** @type {import("../viewer/viewer.js").Overlay} */
    const overlay = (easel) => this.#motion.paint(easel, this.game) && this.viewer.redraw();
    return { tool: steering(this), overlay, help: this.help };
  }

  /** Change the options; the game goes on. @param {PlayOptions} options */
  configure(options) {
    [this.options, this.say] = [options, options.say ?? this.say];
    this.#show();
  }

  /** Zoom in on the player if the maze is too fine, and say where they stand. */
  begin() {
    if (this.game.finished) return;
    if (this.viewer.camera.scale < LEAST_PIXELS) this.viewer.camera.goTo(this.board.tiling, this.game.here);
    this.follow();
    this.#announce(ruleOf(this.say, this.board.items));
  }

  /** @param {Input} input */
  runsOn(input) {
    if (input === "drag") return false;
    const runs = this.#runs ?? input === "touch";
    this.controls.runOn.checked = runs;
    return runs;
  }

  /**
   * @param {number} cell a way from here, or -1 for a move into a wall
   * @param {Input} input
   */
  go(cell, input) {
    const { game } = this;
    const { held } = game;
    if (game.finished) return;
    if (cell < 0) return this.#announce(this.say("blocked"));
    if (game.isShut(cell))
      return this.#tell(this.say("locked", { shape: this.say(`${this.board.items.at(cell)?.shape}`) }));
    if (this.viewer.camera.scale < LEAST_PIXELS / 2) this.begin();
    if (this.runsOn(input)) this.#motion.glide(game.run(cell));
    else {
      this.#motion.glide([game.here, cell]);
      game.step(cell);
    }
    const { hint } = this.#motion;
    this.#motion.hint = hint.includes(game.here) ? hint.slice(hint.indexOf(game.here)) : [];
    this.#save();
    this.#showScore();
    // Moving the view under a finger would pull the player further.
    if (input === "drag") this.viewer.redraw();
    else this.follow();
    const [row, col] = this.board.tiling.position(game.here);
    if (game.finished) this.#finish();
    else this.#tell(newsOf(this.say, game, held));
    const { moves, seconds } = this.#result();
    this.#fire("maze:move", { moves, seconds, row, col, ...pocketOf(game) });
    if (game.finished) this.#fire("maze:solved", { ...this.#result(), fewest: this.board.scene.moves });
  }

  follow() {
    const { tiling } = this.board;
    this.viewer.look((camera) => camera.follow(tiling.x(this.game.here), tiling.y(this.game.here)));
  }

  hint() {
    if (!this.offersHint || this.game.finished) return;
    const hint = this.game.hint();
    if (hint.length < 2) return;
    if (String(hint) !== String(this.#motion.hint)) this.game.countHint();
    this.#motion.hint = hint;
    this.#save();
    this.#announce(this.say("go", { way: this.#nameOf(hint[1]) }));
    this.follow();
  }

  /** What the hints of an unfinished game showed is still known, so they still count. */
  restart() {
    const { hints, finished } = this.game;
    const afresh = { trail: [this.board.scene.start], moves: 0, seconds: 0, hints };
    games.set(this.#slot, hints && !finished ? afresh : null);
    finishes.set(this.#slot, null);
    this.#takeUp(this.board);
    this.#show();
    this.begin();
  }

  /** Once the clock has started, it stands still only while the maze cannot be studied. */
  keepTime(isAttended = this.#isAttended) {
    this.#isAttended = isAttended;
    const { game } = this;
    const isUnderWay = Boolean(game.moves || game.seconds) && !game.finished;
    this.viewer.canvas.classList.toggle("veiled", isUnderWay && !isAttended);
    if (!isUnderWay) return;
    if (document.hidden || !isAttended) this.#pause();
    else game.startClock();
  }

  #pause() {
    this.game.pause();
    if (this.game.seconds && !this.game.finished && this.#isLatest()) this.#save();
  }

  /** @param {import("../viewer/board.js").Board} board */
  #takeUp(board, ended = finishes.get(board.scene.fingerprint + this.copy)) {
    const saved = games.get(board.scene.fingerprint + this.copy);
    this.#saved = JSON.stringify(saved);
    [this.game, this.#motion, this.#outcome] = [
      new Game(board, ended ?? saved),
      new Motion(),
      ended?.outcome,
    ];
    this.keepTime();
  }

  get #slot() {
    return this.board.scene.fingerprint + this.copy;
  }

  #isLatest() {
    return JSON.stringify(games.get(this.#slot)) === this.#saved;
  }

  #save() {
    games.set(this.#slot, this.game.finished ? null : this.game.progress);
    this.#saved = JSON.stringify(games.get(this.#slot)); // read back, since storage may have refused it
  }

  /** It names only such help as there was. @returns {Result} */
  #result() {
    const [{ moves, seconds, hints }, sawSolution] = [
      this.game,
      solutionsSeen.get(this.board.scene.fingerprint),
    ];
    const help = { ...(hints && { hints }), ...(sawSolution && { sawSolution }) };
    return { moves, seconds: Math.floor(seconds * 10) / 10, ...help };
  }

  #finish() {
    const { fingerprint, moves } = this.board.scene;
    const [result, earlierBest] = [this.#result(), bests.get(fingerprint)];
    if (!helpIn(result)) bests.set(fingerprint, Math.min(result.seconds, earlierBest ?? Infinity));
    this.#outcome = { ...result, fewest: moves ?? result.moves, earlierBest };
    finishes.set(this.#slot, { ...this.game.progress, outcome: this.#outcome });
    this.#show();
    this.viewer.look((camera) => camera.fit());
  }

  /** News is seen as well as heard. @param {string} news */
  #tell(news) {
    this.#showPocket(news);
    this.#announce(news);
  }

  #showPocket(said = "") {
    const { say, game, viewer } = this;
    const { errands, pocket, news } = this.controls;
    viewer.held = game.held;
    errands.hidden = !game.board.items.all.length;
    pocket.replaceChildren(...iconsOf(game, viewer.palette.paper));
    pocket.style.background = viewer.palette.paper;
    pocket.ariaLabel = holdings(say, game);
    news.textContent = said || ruleOf(say, game.board.items);
    news.classList.toggle("fresh", Boolean(said));
  }

  #show() {
    this.#showScore();
    this.#showPocket();
    if (!this.game.finished) return this.controls.showBar(bests.get(this.board.scene.fingerprint));
    // There is no outcome where the start is the goal.
    const outcome = this.#outcome ?? { ...this.#result(), fewest: 0 };
    const { elements, spoken } = finishOf(this.say, outcome, this.options);
    this.controls.showFinish(elements, outcome);
    this.controls.spoken.textContent = spoken;
  }

  #showScore() {
    const [{ score }, text] = [this.controls, resultText(this.say, this.game)];
    if (score.textContent !== text) score.textContent = text;
  }

  /** @type {(type: string, facts: object) => void} */
  #fire(type, facts) {
    const detail = { ...facts, fingerprint: this.board.scene.fingerprint };
    this.root.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** @param {number} way */
  #nameOf(way) {
    const { board, here } = this.game;
    const name = new Compass(board.tiling, here, board.ways(here)).name(way, board.scene.shape);
    const said = name && this.say(name.replace(" ", "_"));
    const passage = board.bridgeOver(here, way) < 0 ? said : this.say("under", { way: said });
    const item = board.items.at(way);
    const isThere = item && !(this.game.held & item.bit);
    return isThere ? this.say("way_to", { way: passage, thing: nameOfItem(this.say, item) }) : passage;
  }

  #announce(opening = "") {
    const { say, board, game } = this;
    const [row, column] = board.tiling.position(game.here);
    const place = say(board.scene.shape === "polar" ? "ring_place" : "place", { row, column });
    const ways = board.ways(game.here).map((way) => this.#nameOf(way));
    const open = say("open", { ways: ways.length ? ways : say("none") });
    this.controls.spoken.textContent = [
      opening,
      place,
      board.isBridge(game.here) && say("on_bridge"),
      open,
      opening && holdings(say, game),
    ]
      .filter(Boolean)
      .join(" ");
  }
}
