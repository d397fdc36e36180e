// Marks: open cells are tinted under the ink, and closed ones get a dot over it.
import { Pen } from "./pen.js";

/**
 * @typedef {import("./board.js").Board} Board
 * @typedef {import("./picture.js").Easel} Easel
 */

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
    // Joined blocks are thinner than their cells, so the tint reaches on to their centres.
    const [path, x, y] = [pen.next(), tiling.x(cell), tiling.y(cell)];
    const reach = (/** @type {number} */ side) => (board.leadsOn(cell, side) ? 0.5 : 1);
    path.moveTo(x - 0.5, y - 0.5);
    path.lineTo(x, y - reach(0));
    path.lineTo(x + 0.5, y - 0.5);
    path.lineTo(x + reach(1), y);
    path.lineTo(x + 0.5, y + 0.5);
    path.lineTo(x, y + reach(2));
    path.lineTo(x - 0.5, y + 0.5);
    path.lineTo(x - reach(3), y);
    path.lineTo(x - 0.5, y - 0.5);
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
