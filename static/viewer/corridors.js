// Joined blocks: the maze is a slab of ink, and each open cell cuts its piece of corridor out of that.
import { CORNER, FRAME, SPREAD } from "../constants.js";
import { Pen } from "./pen.js";

/**
 * @typedef {import("./board.js").Board} Board
 * @typedef {import("./picture.js").Easel} Easel
 */

// biome-ignore format: clockwise from the top left
const QUARTERS = [[-1, -1], [1, -1], [1, 1], [-1, 1]];
const ROUNDED_PIXELS = 7; // to a cell; in smaller ones, corners are cut straight
const KAPPA = 0.5523; // draws a quarter circle as a Bézier curve

/** @param {{weight: number}} palette */
export const corridorWidth = ({ weight }) => 1 - 2 * SPREAD * Math.sqrt(weight);

/**
 * @param {Easel} easel
 * @param {Board} board
 * @param {Uint8Array | null} marks
 */
export function paintJoined(easel, board, marks) {
  const { context, box, palette, crisp, pixels } = easel;
  const half = crisp(corridorWidth(palette)) / 2;
  const frame = crisp((FRAME + SPREAD) * Math.sqrt(palette.weight)) - (0.5 - half);
  paintSlab(easel, board, Math.max(frame, 1 / pixels));

  let isOneColour = true;
  if (marks)
    board.tiling.eachIn(box, (cell) => {
      isOneColour &&= !marks[cell];
    });
  // A cell reaches a pixel into its open neighbours, or a seam would show. In one colour it reaches as far as
  // its corners do, since slanted edges that cross leave specks.
  const reach = Math.max(0.5 + 1 / pixels, isOneColour ? half + CORNER : 0);
  const shape = {
    half,
    reach,
    isRounded: pixels >= ROUNDED_PIXELS,
  };
  /** @type {Pen[]} */
  const pens = [];
  const blend = palette.isClear ? "destination-out" : "source-over";
  board.tiling.eachIn(box, (cell) => {
    if (!board.isOpen(cell)) return;
    const mark = marks?.[cell] ?? 0;
    pens[mark] ??= new Pen(context, mark ? { fill: palette.marks[mark] } : { fill: palette.paper, blend });
    traceCorridor(pens[mark].next(), board, cell, shape);
  });
  for (const pen of pens) pen?.lift();
}

/** @type {(easel: Easel, board: Board, frame: number) => void} */
function paintSlab({ context, box, palette }, board, frame) {
  const { rows, cols } = board.tiling;
  const pen = new Pen(context, { fill: palette.ink, stroke: palette.ink, width: 2 * frame });
  const [first, end] = [Math.max(0, Math.floor(box.left)), Math.min(cols, Math.ceil(box.right))];
  for (let row = Math.max(0, Math.floor(box.top)); row < Math.min(rows, box.bottom); row++) {
    for (let col = first, from = first; col <= end; col++) {
      if (col < end && board.exists(row * cols + col)) continue;
      if (col > from) pen.next().rect(from, row, col - from, 1);
      from = col + 1;
    }
  }
  pen.lift();
}

/**
 * @param {Path2D} path
 * @param {Board} board
 * @param {number} cell
 * @param {{half: number, reach: number, isRounded: boolean}} shape
 */
function traceCorridor(path, board, cell, { half, reach, isRounded }) {
  const { cols } = board.tiling;
  const col = cell % cols;
  const [x, y] = [col + 0.5, (cell - col) / cols + 0.5];
  /** @type {(dx: number, dy: number) => boolean} */
  const isOpen = (dx, dy) => col + dx >= 0 && col + dx < cols && board.isOpen(cell + dy * cols + dx);
  for (let quarter = 0; quarter < 4; quarter++) {
    const [dx, dy] = QUARTERS[quarter];
    const [across, down] = [isOpen(dx, 0), isOpen(0, dy)];
    const to = quarter ? "lineTo" : "moveTo";
    if (across !== down || (across && isOpen(dx, dy))) {
      path[to](x + dx * (across ? reach : half), y + dy * (down ? reach : half));
      continue;
    }
    // Round the outside of a turn, or round a block's corner on its inside.
    const [cornerX, cornerY, radius] = [x + dx * half, y + dy * half, across ? CORNER : -half];
    const isLevel = across === (dx === dy); // whether the curve begins level
    const [inX, inY, outX, outY] = isLevel
      ? [dx * radius, 0, 0, dy * radius]
      : [0, dy * radius, dx * radius, 0];
    path[to](cornerX + inX, cornerY + inY);
    const k = 1 - KAPPA;
    if (isRounded) {
      const [endX, endY] = [cornerX + outX, cornerY + outY];
      path.bezierCurveTo(
        cornerX + k * inX,
        cornerY + k * inY,
        cornerX + k * outX,
        cornerY + k * outY,
        endX,
        endY,
      );
    } else path.lineTo(cornerX + outX, cornerY + outY);
  }
  path.closePath();
}
