// A game on a viewer. It makes its own controls inside the element that it is given, and fires events there.
import { capitalised, counted, make, wantsStillness } from "../dom.js";
import { paintRoute, paintWalker } from "../viewer/figures.js";
import { Compass, hasSlants } from "./compass.js";
import { Game } from "./game.js";
import { savedGame, saveGame } from "./saved.js";
import { steering } from "./steering.js";

const LEAST_PIXELS = 9; // to a cell; a maze shown smaller than this is too fine to play
const PLAYING_PIXELS = 22;
const GLIDE = 90; // milliseconds

/** @param {number} seconds */
const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

/**
 * Pass one of a player's events on to the page that holds this one in a frame.
 * @param {Event} event
 */
export function tellParent(event) {
  if (parent !== window && event instanceof CustomEvent)
    parent.postMessage({ type: event.type, ...event.detail }, "*");
}

export class Player {
  /** @type {number[]} */
  #hint = [];
  #glide = { from: -1, began: 0 };
  #runsToForks = false;
  #score = make("span", { className: "score" });
  #finish = make("p", { className: "finish", role: "status" });
  #spoken = make("p", { className: "spoken unseen", ariaLive: "polite" });
  #hintButton = make("button", { type: "button", className: "hint", onclick: () => this.hint() }, "Hint");
  /** Set by `play`. */
  game = /** @type {Game} */ ({});

  /**
   * @param {HTMLElement} root
   * @param {import("../viewer/viewer.js").Viewer} viewer
   */
  constructor(root, viewer) {
    this.root = root;
    this.viewer = viewer;
    const restart = make(
      "button",
      { type: "button", className: "restart", onclick: () => this.#restart() },
      "Restart",
    );
    const runOn = make("input", { type: "checkbox", className: "run-on" });
    runOn.addEventListener("change", () => {
      this.#runsToForks = runOn.checked;
    });
    const label = make("label", { className: "check" }, runOn, " Run to forks");
    root.append(this.#score, this.#hintButton, restart, label, this.#finish, this.#spoken);
    // After a click on a control, the arrow keys must still move the player and not scroll the page.
    root.addEventListener("click", () => viewer.canvas.focus({ preventScroll: true }), { capture: true });
  }

  get board() {
    return this.game.board;
  }

  /**
   * Take up the game on a board, until the signal says otherwise. The caller gives the viewer what is returned.
   * @param {import("../viewer/board.js").Board} board
   * @param {AbortSignal} signal
   */
  play(board, signal) {
    this.game = new Game(board, savedGame(board.scene.fingerprint));
    this.#hint = [];
    this.#hintButton.hidden = !board.scene.route.length;
    this.#showScore();
    const ticking = setInterval(() => this.#showScore(), 500);
    document.addEventListener("visibilitychange", () => this.#rest(), { signal });
    addEventListener("pagehide", () => this.#rest(), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(ticking);
      this.#rest();
      this.#finish.textContent = "";
    });
    const slants = hasSlants(board.scene.shape) ? ", Q E Z C for slants" : "";
    const help = `Arrow keys or WASD${slants}; swipe; or drag the ring.`;
    return { tool: steering(this), overlay: this.#paint.bind(this), help };
  }

  /** Zoom in on the player if the maze is too fine, and say where they stand. */
  begin() {
    const { camera } = this.viewer;
    const { tiling } = this.board;
    if (camera.scale < LEAST_PIXELS) {
      camera.zoomTo(PLAYING_PIXELS);
      camera.centreOn(tiling.x(this.game.here), tiling.y(this.game.here));
    }
    this.follow();
    this.#announce("");
  }

  /**
   * @param {number} cell a way from here, or -1 for a move into a wall
   * @param {{dragged?: boolean}} how
   */
  go(cell, { dragged = false } = {}) {
    const { game } = this;
    if (game.finished) return;
    if (cell < 0) return this.#announce("Blocked. ");
    if (this.viewer.camera.scale < LEAST_PIXELS / 2) this.begin();
    const runs = this.#runsToForks && !dragged;
    this.#glide = { from: runs || wantsStillness() ? -1 : game.here, began: performance.now() };
    if (runs) game.run(cell);
    else game.step(cell);
    this.#hint = this.#hint.slice(this.#hint.includes(game.here) ? this.#hint.indexOf(game.here) : Infinity);
    this.#save();
    this.#showScore();
    // Moving the view under a finger would pull the player further.
    if (dragged) this.viewer.redraw();
    else this.follow();
    if (!game.finished) return this.#announce("");
    const detail = { moves: game.moves, seconds: Math.round(game.seconds * 10) / 10 };
    this.root.dispatchEvent(new CustomEvent("maze:solved", { detail, bubbles: true }));
  }

  follow() {
    const { tiling } = this.board;
    this.viewer.look((camera) => camera.follow(tiling.x(this.game.here), tiling.y(this.game.here)));
  }

  hint() {
    this.#hint = this.game.hint();
    if (this.#hint.length > 1)
      this.#announce(`Hint: go ${this.#compass().name(this.#hint[1], this.board.scene.shape)}. `);
    this.follow();
  }

  #restart() {
    this.game = new Game(this.board, null);
    this.#hint = [];
    this.#save();
    this.#showScore();
    this.begin();
  }

  #rest() {
    this.game.pause();
    if (this.game.moves) this.#save();
  }

  #save() {
    const { game } = this;
    saveGame(this.board.scene.fingerprint, game.finished || !game.moves ? null : game.progress);
  }

  #compass() {
    return new Compass(this.board.tiling, this.game.here, this.board.ways(this.game.here));
  }

  /** @param {string} opening */
  #announce(opening) {
    const compass = this.#compass();
    const open = compass.ways.map(({ cell }) => compass.name(cell, this.board.scene.shape)).join(", ");
    this.#spoken.textContent = `${opening}${capitalised(this.board.place(this.game.here))}. Open: ${open || "none"}.`;
  }

  #showScore() {
    const { moves, seconds, finished } = this.game;
    const fewest = this.board.scene.moves;
    const comparison =
      moves === fewest ? "That is the fewest possible!" : `The fewest possible is ${fewest}.`;
    const finish = finished ? `Solved in ${counted(moves, "move")} and ${clock(seconds)}. ${comparison}` : "";
    this.#score.textContent = `${counted(moves, "move")} · ${clock(seconds)}`;
    if (this.#finish.textContent !== finish) this.#finish.textContent = finish;
  }

  /** @param {import("../viewer/picture.js").Easel} easel */
  #paint(easel) {
    const { tiling } = this.board;
    const { here, trail } = this.game;
    paintRoute(easel, tiling, trail, easel.palette.trail);
    paintRoute(easel, tiling, this.#hint, easel.palette.route);
    const from = this.#glide.from < 0 ? here : this.#glide.from;
    const left = Math.max(0, 1 - (performance.now() - this.#glide.began) / GLIDE);
    const [x, y] = [tiling.x(here), tiling.y(here)];
    paintWalker(easel, x + (tiling.x(from) - x) * left, y + (tiling.y(from) - y) * left);
    if (left && from !== here) this.viewer.redraw();
  }
}
