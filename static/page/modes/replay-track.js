// One film on one viewer. Seeking swaps the film's values with the board's, so it undoes as exactly as it does.

import { make } from "../../dom.js";
import { Board } from "../../viewer/board.js";
import { paintWalker } from "../../viewer/figures.js";
import { say } from "../language.js";

const VISITED = "{n, plural, one {# cell} other {# cells}} visited";

export class ReplayTrack {
  /** How many of the film's changes are applied. */
  #applied = 0;
  #frame = 0;
  caption = make("p", { className: "caption" });

  /**
   * @param {RunReply} run
   * @param {import("../../viewer/board.js").Scene} scene
   * @param {import("../../viewer/viewer.js").Viewer} viewer
   */
  constructor(run, scene, viewer) {
    this.run = run;
    this.viewer = viewer;
    this.board = new Board({ ...scene, codes: run.first });
    this.marks = new Uint8Array(run.first.length);
    this.lastFrame = run.ends.length - 1;
    viewer.canvas.before(this.caption);
  }

  get #isOver() {
    return this.#frame === this.lastFrame;
  }

  content = () => ({ board: this.board, marks: this.marks, route: (this.#isOver && this.run.route) || [] });

  /** @type {import("../../viewer/viewer.js").Overlay} */
  overlay = (easel) => {
    const [focus, { tiling }] = [this.run.focus[this.#frame], this.board];
    if (focus >= 0 && !this.#isOver) paintWalker(easel, tiling.x(focus), tiling.y(focus));
  };

  /** @param {number} step past the end means the last */
  seek(step) {
    const { run } = this;
    const frame = step < run.steps ? Math.floor(step / run.stride) : this.lastFrame;
    this.#frame = frame;
    while (this.#applied < run.ends[frame]) this.#swap(this.#applied++);
    while (this.#applied > run.ends[frame]) this.#swap(--this.#applied);
    this.viewer.update(this.content());
    const visited = run.route ? ` · ${say(VISITED, { n: run.visited[frame] })}` : "";
    const outcome = this.#isOver && run.outcome;
    const words = make("span", { className: outcome ? "" : "rule" }, outcome || run.rule);
    this.caption.replaceChildren(make("strong", {}, run.title + visited), words);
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
