// What lies on top of a maze: routes, endpoints, the player. None shrinks below a few pixels.
import { GOAL_RADII, MIN_MARK_SCALE, MIN_SOLUTION_PIXELS, SOLUTION, START_RADIUS } from "../constants.js";
import { Pen } from "./pen.js";

/**
 * @typedef {import("./board.js").Tiling} Tiling
 * @typedef {import("./picture.js").Easel} Easel
 */

/**
 * @param {Easel} easel
 * @param {Tiling} tiling
 * @param {ArrayLike<number>} cells
 * @param {string} colour
 */
export function paintRoute({ context, box, scale }, tiling, cells, colour) {
  const pen = new Pen(context, { stroke: colour, width: Math.max(SOLUTION, MIN_SOLUTION_PIXELS / scale) });
  const stride = Math.max(1, Math.floor(2 / scale)); // finer turns would be lost within a pixel or two
  for (let from = 0; from < cells.length - 1; from += stride) {
    const [x, y] = [tiling.x(cells[from]), tiling.y(cells[from])];
    if (x < box.left - stride || x > box.right + stride || y < box.top - stride || y > box.bottom + stride)
      continue;
    const [path, to] = [pen.next(), cells[Math.min(from + stride, cells.length - 1)]];
    path.moveTo(x, y);
    if (stride === 1) tiling.traceMove(path, cells[from], to);
    else path.lineTo(tiling.x(to), tiling.y(to));
  }
  pen.lift();
}

/** Cells to a unit of a figure's size. */
const unit = (/** @type {number} */ scale) => Math.max(1, MIN_MARK_SCALE / scale);

/** @type {(easel: Easel, x: number, y: number) => void} */
export const paintStart = ({ context, palette, scale }, x, y) => {
  new Pen(context, { fill: palette.start }).disc(x, y, START_RADIUS * unit(scale)).lift();
};

/** @type {(easel: Easel, x: number, y: number) => void} */
export const paintGoal = ({ context, palette, scale }, x, y) => {
  GOAL_RADII.forEach((radius, ring) => {
    new Pen(context, { fill: ring % 2 ? palette.paper : palette.goal })
      .disc(x, y, radius * unit(scale))
      .lift();
  });
};

/**
 * Whoever is walking: the player, an algorithm, or the keyboard's cursor.
 * @type {(easel: Easel, x: number, y: number) => void}
 */
export const paintWalker = ({ context, palette, scale }, x, y) => {
  const size = unit(scale);
  new Pen(context, { fill: palette.paper, stroke: palette.start, width: 0.2 * size })
    .disc(x, y, 0.3 * size)
    .lift();
};
