// Joined blocks: the maze is a slab of ink, and each open cell cuts its piece of corridor out of that.
import { CLOCKWISE, CORNER, FRAME, SPREAD } from "../constants.js";
import { paintWalls } from "./ink.js";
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
  const pen = new Pen(context, { fill, stroke: frame ? fill : "", width: 2 * frame });
  let [first, last] = [-1, -1];
  const trace = () => first >= 0 && board.tiling.traceCell(pen.next(), first, last);
  board.tiling.eachIn(box, (cell) => {
    if (!board.exists(cell)) return;
    if (first < 0 || cell !== last + 1 || !board.tiling.position(cell)[1]) {
      trace();
      first = cell;
    }
    last = cell;
  });
  trace();
  pen.lift();
}

/**
 * On other shapes than squares a round pen cuts the corridors, by the rules of Lanes in maze/draw/walls.py.
 * @type {(easel: Easel, board: Board, marks: Uint8Array | null) => void}
 */
export function paintLanes(easel, board, marks) {
  const [{ context, box, palette, pixels }, { tiling }] = [easel, board];
  paintSlab(easel, board, 0.5 / pixels, palette.ink); // no seams
  paintWalls(easel, board, 2 * FRAME);
  const markOf = (/** @type {number} */ cell) => marks?.[cell] ?? 0;
  /** By mark, as the higher lies on top: from a cell to a cell or a point. @type {[number, number | number[]][][]} */
  const strokes = palette.marks.map(() => []);
  tiling.eachIn(box, (cell) => {
    if (!board.isOpen(cell)) return;
    const [mark, ways] = [markOf(cell), board.beside(cell).filter((other) => board.isOpen(other))];
    if (ways.every((other) => markOf(other) < mark))
      strokes[mark].push([cell, [tiling.x(cell) + 1e-3, tiling.y(cell)]]); // a dot
    const onward = ways.filter((other) => other > cell).reverse(); // the next cell last, to go on from there
    for (const other of onward) {
      strokes[Math.min(mark, markOf(other))].push([cell, other]);
      const hall = onward.length > 1 ? hallBeside(board, cell, other) : [];
      const x = hall.reduce((sum, at) => sum + tiling.x(at) / hall.length, 0);
      const y = hall.reduce((sum, at) => sum + tiling.y(at) / hall.length, 0);
      for (const at of hall) strokes[markOf(at)].push([at, [x, y]]);
    }
  });
  strokes.forEach((ofMark, mark) => {
    const blend = palette.isClear && !mark ? "destination-out" : "source-over";
    const stroke = palette.marks[mark] || palette.paper;
    const pen = new Pen(context, { stroke, width: corridorWidth(palette), blend });
    let path = pen.next();
    ofMark.forEach(([from, to], k) => {
      if (from !== ofMark[k - 1]?.[1]) {
        path = pen.next();
        path.moveTo(tiling.x(from), tiling.y(from));
      }
      if (Array.isArray(to)) path.lineTo(to[0], to[1]);
      else tiling.traceMove(path, from, to, true);
    });
    pen.lift();
  });
}

/**
 * The cells round the corner beside a move, if all are open and the first is the lowest. Otherwise none.
 * @type {(board: Board, first: number, second: number) => number[]}
 */
function hallBeside(board, first, second) {
  const hall = [first];
  for (let at = second; at !== first; ) {
    if (at < first || !board.isOpen(at)) return [];
    const round = board.beside(at);
    if (board.scene.shape === "polar") round.push(...round.splice(CLOCKWISE, 1)); // now in order round it
    hall.push(at);
    at = round[(round.indexOf(hall[hall.length - 2]) + 1) % round.length];
  }
  return hall;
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
