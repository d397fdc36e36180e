// One film on one viewer. Seeking swaps the film's values with the board's, so it undoes as exactly as it does.
import { counted, make } from "../dom.js";
import { Board } from "../viewer/board.js";
import { paintWalker } from "../viewer/figures.js";

export class Reel {
  /** How many of the film's changes are applied. */
  #applied = 0;

  /**
   * @param {import("./replies.js").Run} run
   * @param {import("../viewer/board.js").Scene} scene
   * @param {import("../viewer/viewer.js").Viewer} viewer
   */
  constructor(run, scene, viewer) {
    this.run = run;
    this.viewer = viewer;
    this.board = new Board({ ...scene, codes: run.first });
    this.marks = new Uint8Array(run.first.length);
    this.lastFrame = run.ends.length - 1;
    this.caption = /** @type {HTMLElement} */ (viewer.canvas.previousElementSibling);
    this.caption.hidden = false;
  }

  /** @param {number} wanted a frame; past the end means the last */
  seek(wanted) {
    const { run, viewer } = this;
    const frame = Math.min(wanted, this.lastFrame);
    while (this.#applied < run.ends[frame]) this.#swap(this.#applied++);
    while (this.#applied > run.ends[frame]) this.#swap(--this.#applied);
    const isOver = frame === this.lastFrame;
    const [focus, { tiling }] = [run.focus[frame], this.board];
    viewer.overlay =
      focus < 0 || isOver ? null : (easel) => paintWalker(easel, tiling.x(focus), tiling.y(focus));
    viewer.update({ route: (isOver && run.route) || [] });
    const visited = run.route ? ` · ${counted(run.visited[frame], "cell")} visited` : "";
    const words = (isOver && run.outcome) || run.rule;
    this.caption.replaceChildren(make("strong", {}, run.title + visited), make("span", {}, words));
  }

  /** @param {number} change */
  #swap(change) {
    const { run, marks, board } = this;
    const cell = run.cells[change];
    const [code, mark] = [board.codes[cell], marks[cell]];
    board.codes[cell] = run.codes[change];
    marks[cell] = run.marks[change];
    run.codes[change] = code;
    run.marks[change] = mark;
  }
}
