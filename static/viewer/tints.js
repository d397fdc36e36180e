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
 */
export function paintTints(easel, board, marks) {
  eachMarked(easel, marks, board, (pen, cell) => {
    if (board.isOpen(cell)) board.tiling.traceCell(pen.next(), cell);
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
