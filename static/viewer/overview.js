// A maze seen from too far for strokes: a bitmap, and that bitmap halved again and again.
import { EAST, SOUTH, UNCARVED_OPACITY } from "../constants.js";
import { channels } from "./colours.js";

/**
 * @typedef {import("./board.js").Board} Board
 * @typedef {import("./picture.js").Easel} Easel
 * @typedef {import("./palette.js").Palette} Palette
 */

const LONGEST_SIDE = 4096; // texels; every browser can hold such a canvas
const WALL_SHADE = 0.55; // a wall's texel is half a cell wide, far more than its stroke

export class Overview {
  /**
   * @param {Board} board
   * @param {Uint8Array | null} marks
   * @param {Palette} palette
   */
  constructor(board, marks, palette) {
    const { width, height } = board.tiling;
    this.density = board.hasWalls && board.scene.shape === "square" ? 2 : 1; // texels to a cell
    while (Math.max(width, height) * this.density > LONGEST_SIDE) this.density /= 2;
    this.levels = [bitmap(board, marks, palette, this.density)];
  }

  /** @param {Easel} easel */
  paint({ context, pixels }) {
    // The full bitmap alternates from texel to texel, which beats against the screen's pixels unless it is
    // well enlarged. Halving averages exactly that away.
    const texel = pixels / this.density;
    const level = texel >= 2 ? 0 : Math.max(1, Math.ceil(Math.log2(0.8 / texel)));
    while (this.levels.length <= level) this.levels.push(halved(this.levels[this.levels.length - 1]));
    const [image, cells] = [this.levels[level], 2 ** level / this.density];
    context.drawImage(image, 0, 0, image.width * cells, image.height * cells);
  }
}

/**
 * @param {number} width
 * @param {number} height
 */
export function blankCanvas(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @param {HTMLCanvasElement} image */
function halved(image) {
  const context = blankCanvas(Math.ceil(image.width / 2), Math.ceil(image.height / 2));
  context.drawImage(image, 0, 0, image.width / 2, image.height / 2);
  return context.canvas;
}

/**
 * @param {Board} board
 * @param {Uint8Array | null} marks
 * @param {Palette} palette
 * @param {number} density
 */
function bitmap(board, marks, palette, density) {
  const { tiling } = board;
  const isSquare = board.scene.shape === "square";
  const image = new ImageData(Math.ceil(tiling.width * density), Math.ceil(tiling.height * density));
  const ink = channels(palette.ink);
  const grounds = Array.from(palette.marks, (colour) => channels(colour || palette.paper));

  /** How much of a texel is ink. Walls other than square ones are too fine to place, so they give a shade. */
  const shade = (/** @type {number} */ cell, /** @type {number} */ x, /** @type {number} */ y) => {
    if (!board.isOpen(cell)) return board.hasWalls ? UNCARVED_OPACITY : 1;
    if (!board.hasWalls) return 0;
    if (density < 2) return board.leadsForward(cell) ? 0.2 : 0.45;
    if (x & y & 1) return WALL_SHADE;
    return (x | y) & 1 && !board.leadsForward(cell, x & 1 ? EAST : SOUTH) ? WALL_SHADE : 0;
  };

  for (let y = 0, at = 0; y < image.height; y++) {
    const rowStart = Math.floor(y / density) * tiling.cols;
    for (let x = 0; x < image.width; x++, at += 4) {
      const cell = isSquare
        ? rowStart + Math.floor(x / density)
        : tiling.cellAt((x + 0.5) / density, (y + 0.5) / density);
      if (!board.exists(cell)) continue;
      const mark = marks ? marks[cell] : 0;
      const ground = grounds[mark];
      const share = mark && !board.isOpen(cell) ? 0 : shade(cell, x, y);
      for (let k = 0; k < 3; k++) image.data[at + k] = ground[k] + (ink[k] - ground[k]) * share;
      image.data[at + 3] = 255;
    }
  }
  const context = blankCanvas(image.width, image.height);
  context.putImageData(image, 0, 0);
  return context.canvas;
}
