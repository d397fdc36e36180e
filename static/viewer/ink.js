// Walls and blocks, stroke by stroke.
import { WALL } from "../constants.js";
import { mixed } from "./colours.js";
import { Pen } from "./pen.js";

/**
 * @typedef {import("./board.js").Board} Board
 * @typedef {import("./picture.js").Easel} Easel
 */

const LEAST_FLOOR_PIXELS = 9; // to a cell

/**
 * The open cells or the closed ones, each as its own tile with a rim of that width.
 * @type {(easel: Easel, board: Board, areOpen: boolean, colour: string, width: number) => void}
 */
export function paintTiles({ context, box }, board, areOpen, colour, width) {
  const pen = new Pen(context, { fill: colour, stroke: colour, width });
  board.tiling.eachIn(box, (cell) => {
    if (board.exists(cell) && board.isOpen(cell) === areOpen) board.tiling.traceCell(pen.next(), cell);
  });
  pen.lift();
}

/**
 * The outer wall, and in a wall maze the walls between rooms.
 * @param {Easel} easel
 * @param {Board} board
 */
export function paintWalls({ context, box, palette, crisp }, board, width = crisp(WALL * palette.weight)) {
  const { tiling } = board;
  const pen = new Pen(context, { stroke: palette.ink, width });
  /** @type {(cell: number, side: number) => boolean} */
  const isWall = (cell, side) => {
    const other = tiling.neighbour(cell, side);
    if (!board.exists(other)) return !board.isGap(cell, side);
    if (!board.hasWalls || other < cell) return false;
    return (board.isOpen(cell) || board.isOpen(other)) && !board.leadsOn(cell, side);
  };
  tiling.eachIn(box, (cell) => {
    if (!board.exists(cell)) return;
    for (let side = tiling.sides(cell) - 1; side >= 0; side--) {
      if (isWall(cell, side)) tiling.traceSide(pen.next(), cell, side);
    }
  });
  pen.lift();
}

/**
 * A faint dot in each open cell. Between blocks, nothing else shows how far a move goes.
 * @param {Easel} easel
 * @param {Board} board
 */
export function paintFloor({ context, box, palette, scale }, board) {
  if (scale < LEAST_FLOOR_PIXELS) return;
  const pen = new Pen(context, { fill: mixed(palette.paper, palette.ink, palette.isDark ? 0.5 : 0.25) });
  const { tiling } = board;
  tiling.eachIn(box, (cell) => {
    if (board.isOpen(cell)) pen.disc(tiling.x(cell), tiling.y(cell), Math.max(0.07, 1 / scale));
  });
  pen.lift();
}
