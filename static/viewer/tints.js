// Marks: open cells are tinted under the ink, and closed ones get a dot over it.
import { Pen } from "./pen.js";

/**
 * @typedef {import("./board.js").Board} Board
 * @typedef {import("./picture.js").Easel} Easel
 */

// biome-ignore format: the eight directions, clockwise and back to the first
const AROUND = [[-1, -1], [0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];

/**
 * @param {Easel} easel
 * @param {Uint8Array} marks
 * @param {Board} board
 * @param {(pen: Pen, cell: number) => void} draw
 */
function eachMarked({ context, box, palette }, marks, board, draw) {
  /** @type {Pen[]} */
  const pens = [];
  board.tiling.eachIn(box, (cell) => {
    const mark = marks[cell];
    if (!mark) return;
    const colour = palette.marks[mark];
    pens[mark] ??= new Pen(context, { fill: colour, stroke: colour, width: 0.05 }); // no seams
    draw(pens[mark], cell);
  });
  for (const pen of pens) pen?.lift();
}

/**
 * @param {Easel} easel
 * @param {Board} board
 * @param {Uint8Array} marks
 * @param {boolean} joined
 */
export function paintTints(easel, board, marks, joined) {
  const { tiling } = board;
  eachMarked(easel, marks, board, (pen, cell) => {
    if (!board.isOpen(cell)) return;
    if (!joined) return tiling.traceCell(pen.next(), cell);
    traceGround(pen.next(), board, cell);
  });
}

/**
 * Joined blocks are thinner than their cells, so an open cell's ground reaches on to the strokes round it.
 * @param {Path2D} path
 * @param {Board} board
 * @param {number} cell
 */
function traceGround(path, board, cell) {
  const { rows, cols } = board.tiling;
  const [row, col] = board.tiling.position(cell);
  /** @type {(dx: number, dy: number) => boolean} */
  const solid = (dx, dy) =>
    col + dx < 0 || col + dx >= cols || row + dy >= rows || !board.isOpen(cell + dy * cols + dx);
  AROUND.forEach(([dx, dy], index) => {
    const [across, down] = [solid(dx, dy) && solid(dx, 0), solid(dx, dy) && solid(0, dy)];
    const point = [col + 0.5 + dx * (across ? 1 : 0.5), row + 0.5 + dy * (down ? 1 : 0.5)];
    path[index ? "lineTo" : "moveTo"](point[0], point[1]);
  });
}

/**
 * @param {Easel} easel
 * @param {Board} board
 * @param {Uint8Array} marks
 */
export function paintDots(easel, board, marks) {
  eachMarked(easel, marks, board, (pen, cell) => {
    if (!board.isOpen(cell)) pen.disc(board.tiling.x(cell), board.tiling.y(cell), 0.27);
  });
}
