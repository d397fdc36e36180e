// A cursor that lets the keyboard do what a pointer does on the canvas.
import { capitalised, part } from "../dom.js";
import { Compass, headingOf } from "../play/compass.js";
import { paintWalker } from "../viewer/figures.js";

export class Cursor {
  /**
   * @param {import("../viewer/viewer.js").Viewer} viewer
   * @param {import("../viewer/board.js").Board} board
   * @param {(cell: number) => string} describe
   */
  constructor(viewer, board, describe) {
    this.viewer = viewer;
    this.board = board;
    this.describe = describe;
    this.cell = board.scene.start;
  }

  /**
   * The side of the cursor's cell that a key points at; -1 at an edge, undefined for a key that is no direction.
   * @param {KeyboardEvent} event
   */
  sideFor(event) {
    const { tiling, scene } = this.board;
    const heading = headingOf(event, scene.shape);
    const beside = Array.from({ length: tiling.sides(this.cell) }, (_, side) =>
      tiling.neighbour(this.cell, side),
    );
    if (!heading) return undefined;
    const cell = new Compass(
      tiling,
      this.cell,
      beside.filter((other) => this.board.exists(other)),
    ).follow(heading);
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
    const [x, y] = [tiling.x(this.cell), tiling.y(this.cell)];
    this.viewer.overlay = (easel) => paintWalker(easel, x, y);
    this.viewer.look((camera) => camera.follow(x, y));
    part("spoken").textContent = `${capitalised(this.board.place(this.cell))}: ${this.describe(this.cell)}.`;
    return true;
  }
}

/** @param {KeyboardEvent} event */
export const isUndo = (event) => (event.ctrlKey || event.metaKey) && event.key === "z";
