// What lies on top of a maze: routes and the player. None shrinks below a few pixels.
import { DIVE, MIN_SOLUTION_PIXELS, SOLUTION } from "../constants.js";
import { opposite, standsOut } from "./colours.js";
import { growthAt, isPicture, paintMark, sizeOf } from "./marks.js";
import { Pen } from "./pen.js";

/**
 * @typedef {import("./picture.js").Easel} Easel
 */

const HALO_PIXELS = 18;
const LEAST_HALO = 0.7; // cells; in larger ones than that leaves, the marks are plain enough

/**
 * @param {Easel} easel
 * @param {import("./board.js").Board} board
 * @param {ArrayLike<number>} cells
 * @param {string} colour
 */
export function paintRoute({ context, box, scale, isJoined }, board, cells, colour) {
  const { tiling } = board;
  const pen = new Pen(context, { stroke: colour, width: Math.max(SOLUTION, MIN_SOLUTION_PIXELS / scale) });
  const stride = Math.max(1, Math.floor(2 / scale)); // finer turns would be lost within a pixel or two
  for (let from = 0; from < cells.length - 1; from += stride) {
    const [x, y] = [tiling.x(cells[from]), tiling.y(cells[from])];
    if (x < box.left - stride || x > box.right + stride || y < box.top - stride || y > box.bottom + stride)
      continue;
    const [path, to] = [pen.next(), cells[Math.min(from + stride, cells.length - 1)]];
    path.moveTo(x, y);
    if (stride === 1 && board.bridgeOver(cells[from], to) >= 0) {
      const [dx, dy] = [tiling.x(to) - x, tiling.y(to) - y].map((length) => (length * DIVE) / 2);
      path.lineTo(x + dx, y + dy);
      pen.line(tiling.x(to) - dx, tiling.y(to) - dy, tiling.x(to), tiling.y(to));
    } else if (stride === 1) tiling.traceMove(path, cells[from], to, isJoined);
    else path.lineTo(tiling.x(to), tiling.y(to));
  }
  pen.lift();
}

/**
 * A glow round a cell, so that the eye finds it in a large maze.
 * @type {(easel: Easel, x: number, y: number, colour: string) => void}
 */
export const paintHalo = ({ context, scale }, x, y, colour) => {
  const radius = HALO_PIXELS / scale;
  if (radius < LEAST_HALO) return;
  const pen = new Pen(context, { fill: `${colour}38`, stroke: colour, width: 1.5 / scale });
  pen.disc(x, y, radius).lift();
};

/**
 * Whoever is walking: an algorithm, the keyboard's cursor, or a player with no picture.
 * @type {(easel: Easel, x: number, y: number) => void}
 */
export const paintWalker = ({ context, palette, scale }, x, y) => {
  const [size, { start, paper }] = [growthAt(scale), palette];
  const fill = standsOut(start, paper) ? paper : opposite(start);
  if (fill !== paper) new Pen(context, { fill }).disc(x, y, 0.5 * size).lift();
  new Pen(context, { fill, stroke: start, width: 0.2 * size }).disc(x, y, 0.3 * size).lift();
};

/**
 * The start's picture or emoji, if it has one, leaves it to walk the maze.
 * @type {(easel: Easel, x: number, y: number) => void}
 */
export const paintPlayer = (easel, x, y) => {
  const { startMark, start } = easel.palette;
  if (isPicture(startMark)) paintMark(easel, startMark, start, x, y, sizeOf(easel, startMark));
  else paintWalker(easel, x, y);
};
