// Joined blocks: the maze is a slab of ink, and each open cell cuts its piece of corridor out of that.
import { CORNER, FRAME, SPREAD } from "../constants.js";
import { Pen } from "./pen.js";

/**
 * @typedef {import("./board.js").Board} Board
 * @typedef {import("./picture.js").Easel} Easel
 *
 * @typedef {object} Cut A corridor's shape in one cell.
 * @property {number} half of its width
 * @property {number} reach from the centre, where it leads on
 * @property {number} corner the radius on the inside of a turn
 * @property {(cell: number, dx: number, dy: number) => boolean} opens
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
  const { box, palette, crisp, pixels } = easel;
  const half = crisp(corridorWidth(palette)) / 2;
  const frame = crisp((FRAME + SPREAD) * Math.sqrt(palette.weight)) - (0.5 - half);
  paintSlab(easel, board, Math.max(frame, 1 / pixels), palette.ink);

  let isOneColour = true;
  if (marks)
    board.tiling.eachIn(box, (cell) => {
      isOneColour &&= !marks[cell];
    });
  // A cell reaches a pixel into its open neighbours, or a seam would show. In one colour it reaches as far as
  // its corners do, since slanted edges that cross leave specks.
  const reach = Math.max(0.5 + 1 / pixels, isOneColour ? half + CORNER : 0);
  const { cols } = board.tiling;
  /** @type {Cut["opens"]} */
  const opens = (cell, dx, dy) => {
    const col = (cell % cols) + dx;
    return col >= 0 && col < cols && board.isOpen(cell + dy * cols + dx);
  };
  cutCorridors(easel, board, { half, reach, corner: CORNER, opens }, marks);
}

/**
 * Each open cell's piece of corridor: in its tint, or else in that colour, or else as bare paper.
 * @type {(easel: Easel, board: Board, cut: Cut, marks: Uint8Array | null, colour?: string) => void}
 */
export function cutCorridors({ context, box, palette, pixels }, board, cut, marks, colour) {
  /** @type {Pen[]} */
  const pens = [];
  const blend = palette.isClear ? "destination-out" : "source-over";
  board.tiling.eachIn(box, (cell) => {
    if (!board.isOpen(cell)) return;
    const mark = marks?.[cell] ?? 0;
    const fill = mark ? palette.marks[mark] : colour;
    pens[mark] ??= new Pen(context, fill ? { fill } : { fill: palette.paper, blend });
    traceCorridor(pens[mark].next(), board, cell, cut, pixels >= ROUNDED_PIXELS);
  });
  for (const pen of pens) pen?.lift();
}

/** @type {(easel: Easel, board: Board, frame: number, fill: string) => void} */
export function paintSlab({ context, box }, board, frame, fill) {
  const { rows, cols } = board.tiling;
  const pen = new Pen(context, { fill, stroke: frame ? fill : "", width: 2 * frame });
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
 * @param {Cut} cut
 * @param {boolean} isRounded
 */
function traceCorridor(path, board, cell, { half, reach, corner, opens }, isRounded) {
  const { cols } = board.tiling;
  const col = cell % cols;
  const [x, y] = [col + 0.5, (cell - col) / cols + 0.5];
  for (let quarter = 0; quarter < 4; quarter++) {
    const [dx, dy] = QUARTERS[quarter];
    const [across, down] = [opens(cell, dx, 0), opens(cell, 0, dy)];
    const to = quarter ? "lineTo" : "moveTo";
    if (across !== down || (across && opens(cell, dx, dy))) {
      path[to](x + dx * (across ? reach : half), y + dy * (down ? reach : half));
      continue;
    }
    // Round the outside of a turn, or round a block's corner on its inside.
    const [cornerX, cornerY, radius] = [
      x + dx * half,
      y + dy * half,
      across ? corner || reach - half : -half,
    ];
    const isLevel = across === (dx === dy); // whether the curve begins level
    const [inX, inY, outX, outY] = isLevel
      ? [dx * radius, 0, 0, dy * radius]
      : [0, dy * radius, dx * radius, 0];
    path[to](cornerX + inX, cornerY + inY);
    const k = 1 - KAPPA;
    if (across && !corner) path.lineTo(cornerX, cornerY);
    if (isRounded && (corner || !across)) {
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
