// A cursor that lets the keyboard do what a pointer does on the canvas.
import { capitalised, part } from "../../dom.js";
import { Compass, headingOf } from "../../play/compass.js";
import { paintWalker } from "../../viewer/figures.js";

export class Cursor {
  #isInUse = false;

  /**
   * @param {Page} page
   * @param {import("../../viewer/board.js").Board} board
   * @param {(cell: number) => string} describe
   */
  constructor({ viewer, state }, board, describe) {
    this.viewer = viewer;
    this.board = board;
    this.describe = describe;
    this.cell = state.board.scene.start;
  }

  /** @type {import("../../viewer/viewer.js").Overlay} */
  overlay = (easel) => {
    if (this.#isInUse) paintWalker(easel, this.board.tiling.x(this.cell), this.board.tiling.y(this.cell));
  };

  /**
   * The side of the cursor's cell that a key points at; -1 at an edge, undefined for a key that is no direction.
   * @param {KeyboardEvent} event
   */
  sideFor(event) {
    const { board } = this;
    const [heading, beside] = [headingOf(event, board.scene.shape), board.beside(this.cell)];
    if (!heading) return undefined;
    const existing = beside.filter((other) => board.exists(other));
    const cell = new Compass(board.tiling, this.cell, existing).follow(heading);
    return cell < 0 ? -1 : beside.indexOf(cell);
  }

  /**
   * Move if the key is a direction, and say whether it was.
   * @param {KeyboardEvent} event
   */
  steer(event) {
    const { tiling } = this.board;
    const side = this.sideFor(event);
    if (side === undefined) return false;
    if (side >= 0) this.cell = tiling.neighbour(this.cell, side);
    this.#isInUse = true;
    this.viewer.look((camera) => camera.follow(tiling.x(this.cell), tiling.y(this.cell)));
    part("spoken").textContent = `${capitalised(this.board.place(this.cell))}: ${this.describe(this.cell)}.`;
    return true;
  }
}
