// The slow part of the view: the maze with its marks and its solution, and what of that can be reused.
import { BLOCK_OUTLINE, UNCARVED_OPACITY, WALL } from "../constants.js";
import { paintBridged } from "./bridges.js";
import { LEAST_WHOLE_PIXELS } from "./camera.js";
import { mixed } from "./colours.js";
import { corridorWidth, paintJoined, paintLanes } from "./corridors.js";
import { paintRoute } from "./figures.js";
import { paintFloor, paintTiles, paintWalls } from "./ink.js";
import { paintRooms } from "./items.js";
import { blankCanvas, Overview } from "./overview.js";
import { paintPicture } from "./reveal.js";
import { paintDots, paintTints } from "./tints.js";

/**
 * @typedef {import("./camera.js").Camera & {density?: number}} Camera the density is the screen's unless it is given
 * @typedef {import("./palette.js").Palette} Palette
 *
 * @typedef {object} Easel A context that draws in cells.
 * @property {CanvasRenderingContext2D} context
 * @property {import("./board.js").Box} box what is in view, and a cell more
 * @property {number} scale CSS pixels to a cell
 * @property {number} pixels and the canvas's own
 * @property {Palette} palette
 * @property {boolean} hasWalls
 * @property {boolean} isJoined whether blocks are drawn as what lies between corridors
 * @property {(width: number) => number} crisp a stroke's width, rounded to whole device pixels
 *
 * @typedef {object} Content
 * @property {import("./board.js").Board} board
 * @property {Uint8Array | null} marks
 * @property {ArrayLike<number>} route
 * @property {boolean} [squares] plain blocks, whatever the look
 * @property {boolean} [floor] whether open cells between blocks are dotted
 */

// Strokes are drawn for this many cells at any size, and for more while they are legible. Marks may change
// with every frame, so with them the limit is lower.
const [ALWAYS_STROKED, STROKED_WITH_MARKS, EVER_STROKED] = [14_000, 25_000, 100_000];
const LEGIBLE_PIXELS = { square: 6, other: 4 }; // rows of squares beat the most

const densityOf = (/** @type {Camera} */ camera) => camera.density ?? devicePixelRatio;

/**
 * Small cells beat against the screen's pixels, unless they are squares of a whole number of them.
 * @param {Camera} camera
 * @param {import("./board.js").Board} board
 */
function isLegible(camera, board) {
  const pixels = camera.scale * densityOf(camera);
  if (board.scene.shape !== "square") return pixels >= LEGIBLE_PIXELS.other;
  const isAligned = Math.abs(pixels - Math.round(pixels)) < 1e-6;
  return pixels + 1e-6 >= (isAligned ? LEAST_WHOLE_PIXELS : LEGIBLE_PIXELS.square);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {Palette} palette
 * @param {Content} content
 * @returns {Easel}
 */
export function easelOn(context, camera, palette, content) {
  const { left, top, right, bottom } = camera.box;
  const pixels = camera.scale * densityOf(camera);
  const crisp = (/** @type {number} */ width) =>
    width * pixels < 1.5 ? width : Math.round(width * pixels) / pixels;
  const [{ hasWalls }, isSquare] = [content.board, content.board.scene.shape === "square"];
  const isJoined = !hasWalls && !content.squares && palette.blocks === "joined";
  // Shift by less than a pixel, so that the main strokes begin on the edge of one.
  const wall = isJoined && isSquare ? crisp(corridorWidth(palette)) - 1 : crisp(WALL * palette.weight);
  const edge = (-pixels * wall) / 2;
  const snapped = (/** @type {number} */ offset) => Math.round(offset + edge) - edge;
  context.setTransform(pixels, 0, 0, pixels, snapped(-left * pixels), snapped(-top * pixels));
  const box = { left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1 };
  return { context, box, scale: camera.scale, pixels, palette, hasWalls, isJoined, crisp };
}

export class Picture {
  /** @type {Overview | undefined} */
  #overview;

  /**
   * @param {Content} content
   * @param {Palette} palette
   */
  constructor(content, palette) {
    this.content = content;
    this.palette = palette;
  }

  /**
   * Paint what a camera sees.
   * @param {Snapshot} snapshot
   * @param {Camera} camera
   */
  paintInto(snapshot, camera) {
    const { board, marks, route } = this.content;
    const context = snapshot.cleared(camera, this.palette);
    const easel = easelOn(context, camera, this.palette, this.content);
    const most = marks ? STROKED_WITH_MARKS : EVER_STROKED;
    const cells = camera.cellsInView > EVER_STROKED ? Infinity : Math.min(camera.cellsInView, board.size);
    if (cells <= (isLegible(camera, board) ? most : ALWAYS_STROKED)) this.#stroke(easel);
    else {
      this.#overview ??= new Overview(board, marks, this.palette);
      this.#overview.paint(easel);
    }
    paintPicture(easel, board, route, `${this.palette.route}bb`);
    paintRoute(easel, board, route, this.palette.route);
    Object.assign(snapshot, { picture: this, transform: context.getTransform() });
  }

  /** @param {Easel} easel */
  #stroke(easel) {
    const [{ board, marks, floor }, { paper, ink, backdrop, weight }] = [this.content, this.palette];
    if (board.hasWalls) paintRooms(easel, board);
    if (easel.isJoined) (board.scene.shape === "square" ? paintJoined : paintLanes)(easel, board, marks);
    else if (board.hasBridges) paintBridged(easel, board, marks);
    else {
      if (board.hasWalls) paintTiles(easel, board, false, mixed(paper, ink, UNCARVED_OPACITY), BLOCK_OUTLINE);
      else if (paper !== backdrop) paintTiles(easel, board, true, paper, 1.5 / easel.pixels); // no seams
      if (marks) paintTints(easel, board, marks);
      paintWalls(easel, board);
      if (!board.hasWalls) paintTiles(easel, board, false, ink, BLOCK_OUTLINE * weight);
    }
    if (floor && !board.hasWalls) paintFloor(easel, board);
    if (marks) paintDots(easel, board, marks);
  }
}

/** A picture as one camera saw it. Drawing it costs the same whatever the size of the maze. */
export class Snapshot {
  context = blankCanvas(1, 1);
  transform = new DOMMatrix();
  /** @type {Picture | null} */
  picture = null;
  #viewpoint = "";

  /**
   * @param {Picture} picture
   * @param {Camera} camera
   */
  shows(picture, camera) {
    return this.picture === picture && this.#viewpoint === viewpointOf(camera);
  }

  /**
   * @param {Camera} camera
   * @param {Palette} palette
   */
  cleared(camera, palette) {
    this.#viewpoint = viewpointOf(camera);
    return clearedFor(this.context, camera, palette);
  }

  /** @param {Easel} easel */
  paint({ context, palette }) {
    context.save();
    const { a, d, e, f } = context.getTransform().multiply(this.transform.inverse());
    context.setTransform(a, 0, 0, d, e, f);
    const { canvas } = this.context;
    if (palette.isClear) context.clearRect(0, 0, canvas.width, canvas.height);
    context.drawImage(canvas, 0, 0);
    context.restore();
  }
}

/** @param {Camera} camera */
const viewpointOf = ({ x, y, scale, view }) =>
  [x, y, scale, view.width, view.height, devicePixelRatio].join();

/**
 * Size a canvas to the view in device pixels, and cover it with the backdrop.
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {Palette} palette
 */
export function clearedFor(context, camera, palette) {
  const [width, height] = [camera.view.width, camera.view.height].map((side) =>
    Math.round(side * densityOf(camera)),
  );
  if (context.canvas.width !== width || context.canvas.height !== height)
    Object.assign(context.canvas, { width, height });
  context.resetTransform();
  context.fillStyle = palette.backdrop;
  context[palette.isClear ? "clearRect" : "fillRect"](0, 0, width, height);
  return context;
}
