// Walls and blocks, stroke by stroke.
import { BLOCK_OUTLINE, JOINED_WALL, UNCARVED_OPACITY, WALL } from "../constants.js";
import { channels } from "./colours.js";
import { Pen } from "./pen.js";

/**
 * @typedef {import("./board.js").Board} Board
 * @typedef {import("./picture.js").Easel} Easel
 */

/**
 * @param {Easel} easel
 * @param {Board} board
 */
export function paintUncarved({ context, box, palette }, board) {
  const [ink, paper] = [palette.ink, palette.paper].map(channels);
  const colour = `rgb(${paper.map((value, k) => value + (ink[k] - value) * UNCARVED_OPACITY)})`;
  const pen = new Pen(context, { fill: colour, stroke: colour, width: BLOCK_OUTLINE });
  board.tiling.eachIn(box, (cell) => {
    if (board.exists(cell) && !board.isOpen(cell)) board.tiling.traceCell(pen.next(), cell);
  });
  pen.lift();
}

/**
 * The outer wall, and in a wall maze the walls between rooms.
 * @param {Easel} easel
 * @param {Board} board
 */
export function paintWalls({ context, box, palette, crisp }, board) {
  const { tiling, scene } = board;
  const pen = new Pen(context, { stroke: palette.ink, width: crisp(WALL) });
  /** @type {(cell: number, side: number) => boolean} */
  const isWall = (cell, side) => {
    const other = tiling.neighbour(cell, side);
    if (!board.exists(other)) return !scene.gaps.some((gap) => gap[0] === cell && gap[1] === side);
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
 * Each block as its own tile.
 * @param {Easel} easel
 * @param {Board} board
 */
export function paintTiles({ context, box, palette }, board) {
  const pen = new Pen(context, { fill: palette.ink, stroke: palette.ink, width: BLOCK_OUTLINE });
  board.tiling.eachIn(box, (cell) => {
    if (board.exists(cell) && !board.isOpen(cell)) board.tiling.traceCell(pen.next(), cell);
  });
  pen.lift();
}

/**
 * Square blocks as strokes between the centres of those that touch. The ring outside the maze counts as blocks.
 * @param {Easel} easel
 * @param {Board} board
 */
export function paintJoined({ context, box, palette, crisp }, board) {
  const { rows, cols } = board.tiling;
  /** @type {(row: number, col: number) => boolean} */
  const exists = (row, col) =>
    row >= 0 && row < rows && col >= 0 && col < cols && board.exists(row * cols + col);
  /** @type {(row: number, col: number) => boolean} */
  const solid = (row, col) => {
    if (exists(row, col)) return !board.isOpen(row * cols + col);
    for (let k = 0; k < 9; k++) if (exists(row + Math.floor(k / 3) - 1, col + (k % 3) - 1)) return true;
    return false;
  };
  const pen = new Pen(context, { stroke: palette.ink, width: crisp(JOINED_WALL) });
  context.fillStyle = palette.ink;
  for (let row = Math.max(-1, Math.floor(box.top)); row <= Math.min(rows, box.bottom); row++) {
    for (let col = Math.max(-1, Math.floor(box.left)); col <= Math.min(cols, box.right); col++) {
      if (!solid(row, col)) continue;
      const [x, y] = [col + 0.5, row + 0.5];
      const [right, below, slant] = [solid(row, col + 1), solid(row + 1, col), solid(row + 1, col + 1)];
      if (right) pen.line(x, y, x + 1, y);
      if (below) pen.line(x, y, x, y + 1);
      if (right && below && slant) context.fillRect(x, y, 1, 1);
      if (!right && !below) pen.line(x, y, x + (slant ? 1 : 0.001), y + (slant ? 1 : 0));
      if (!below && solid(row + 1, col - 1) && !solid(row, col - 1)) pen.line(x, y, x - 1, y + 1);
    }
  }
  pen.lift();
}
