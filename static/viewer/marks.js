// The start and the goal, by the rules of maze/draw/marks.py. None shrinks below a few pixels.
import {
  GOAL_RADII,
  LABEL,
  MIN_MARK_SCALE,
  PAD,
  PICTURES,
  REACH,
  ROOMY,
  SOFTENING,
  START_RADIUS,
  TRAILING,
} from "../constants.js";
import { clamp } from "./camera.js";
import { BLACK, contrast, opposite, standsOut, WHITE } from "./colours.js";
import { Pen } from "./pen.js";

/**
 * @typedef {import("./board.js").Tiling} Tiling
 * @typedef {import("./picture.js").Easel} Easel
 * @typedef {{x: number, y: number, width: number}} Place
 */

const FONT_PIXELS = 100; // browsers set type that is under a pixel high badly, or not at all
const trailing = new RegExp(TRAILING, "gu");

const signsOf = (/** @type {string} */ text) => [...text.replace(trailing, "")];
const isPlain = (/** @type {string} */ mark) => mark === "dot" || mark === "target";

/** Whether it is a built-in picture or a single sign, rather than a dot, a target or a word. */
export const isPicture = (/** @type {string} */ mark) =>
  Object.hasOwn(PICTURES, mark) || signsOf(mark).length < 2;
export const isWord = (/** @type {string} */ mark) => !isPlain(mark) && !isPicture(mark);

/** Cells to a unit of a figure's size. */
export const growthAt = (/** @type {number} */ scale) => Math.max(1, MIN_MARK_SCALE / scale);

/** @type {(easel: Easel, mark: string) => number} */
export const sizeOf = ({ scale, hasWalls }, mark) =>
  Math.max(growthAt(scale), hasWalls || isPlain(mark) ? 1 : ROOMY);

/**
 * @param {Easel} easel
 * @param {Tiling} tiling
 * @param {{start: number, goal: number}} endpoints
 * @param {boolean} isPlayed
 */
export function paintEndpoints(easel, tiling, { start, goal }, isPlayed) {
  const { palette } = easel;
  const startMark = isPlayed && isPicture(palette.startMark) ? "dot" : palette.startMark;
  /** @type {Place | undefined} */
  let taken;
  for (const { cell, mark, colour, plain } of [
    { cell: start, mark: startMark, colour: palette.start, plain: "dot" },
    { cell: goal, mark: palette.goalMark, colour: palette.goal, plain: "target" },
  ]) {
    if (cell < 0) continue;
    const [x, y, figure] = [tiling.x(cell), tiling.y(cell), isWord(mark) ? plain : mark];
    if (isWord(mark)) taken = paintLabel(easel, tiling, mark, colour, [x, y], taken);
    const size = sizeOf(easel, figure);
    // On a small screen a dot outgrows its corridor, and would be lost on the blocks.
    if (figure === "dot" && size > 1 && !easel.hasWalls)
      new Pen(easel.context, { fill: palette.paper }).disc(x, y, PAD * size).lift();
    paintMark(easel, figure, colour, x, y, size);
  }
}

/**
 * @param {Pick<Easel, "context" | "palette">} easel
 * @param {string} mark anything but a word
 * @param {string} colour
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function paintMark({ context, palette }, mark, colour, x, y, size) {
  const pad = standsOut(colour, palette.paper) ? palette.paper : opposite(colour);
  /** @type {(fill: string, radius: number) => void} */
  const disc = (fill, radius) => new Pen(context, { fill }).disc(x, y, radius * size).lift();
  if (pad !== palette.paper || !isPlain(mark)) disc(pad, PAD);
  if (mark === "dot") disc(colour, START_RADIUS);
  else if (mark === "target")
    for (const [ring, radius] of GOAL_RADII.entries()) disc(ring % 2 ? pad : colour, radius);
  else if (Object.hasOwn(PICTURES, mark)) {
    const unit = (PAD * size) / REACH;
    for (const [data, isHole] of PICTURES[mark]) {
      const fill = isHole ? pad : colour;
      const pen = new Pen(context, { fill, stroke: fill, width: SOFTENING * unit });
      pen.next().addPath(new Path2D(`${data}Z`), { a: unit, d: unit, e: x, f: y });
      pen.lift();
    }
  } else write(context, mark, colour, { x, y, width: 2 * PAD * size }, 1.6 * PAD * size);
}

/**
 * A word stands in the nearer margin, where it hides no wall.
 * @type {(easel: Easel, tiling: Tiling, word: string, colour: string, cell: number[], taken?: Place) => Place}
 */
const paintLabel = ({ context, scale, box }, tiling, word, colour, [cellX, cellY], taken) => {
  const [height, clearance] = [LABEL, PAD].map((length) => length * growthAt(scale));
  const ems = signsOf(word).reduce((sum, sign) => sum + (sign < "\u2000" ? 0.62 : 1.15), 0);
  const width = Math.min(height * (0.7 * ems + 0.7), tiling.width + 2);
  const margin = Math.max(2, Math.min(-box.top, box.bottom - tiling.height)) - 1.05; // a view may have more
  const above = Math.max(height / 2 - margin, -0.15 - height / 2);
  const near = cellY <= tiling.height / 2 ? above : tiling.height - above;
  const aside = Math.abs(near - cellY) < height / 2 + clearance ? width / 2 + clearance : 0;
  const x = clamp(
    cellX + (cellX <= tiling.width / 2 ? aside : -aside),
    width / 2 - 1,
    tiling.width + 1 - width / 2,
  );
  const isTaken = taken?.y === near && Math.abs(taken.x - x) < (taken.width + width) / 2;
  const y = isTaken ? tiling.height - near : near;
  const pen = new Pen(context, { stroke: colour, width: height });
  pen.line(x - (width - height) / 2, y, x + (width - height) / 2, y);
  pen.lift();
  const lettering = contrast(colour, WHITE) >= 3 ? WHITE : BLACK;
  write(context, word, lettering, { x, y, width: width - height / 2 }, 0.7 * height);
  return { x, y, width };
};

/** @type {(context: CanvasRenderingContext2D, text: string, colour: string, place: Place, size: number) => void} */
const write = (context, text, colour, { x, y, width }, size) => {
  context.save();
  Object.assign(context, { font: `bold ${FONT_PIXELS}px system-ui, sans-serif`, textAlign: "center" });
  const unit = Math.min(size / FONT_PIXELS, width / context.measureText(text).width);
  context.transform(unit, 0, 0, unit, x, y);
  context.fillStyle = colour;
  context.fillText(text, 0, 0.36 * FONT_PIXELS); // its capitals are centred
  context.restore();
};
