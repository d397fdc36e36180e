// A whole maze apart from the canvas on screen: as a sample, or for a printer.
import { Camera } from "./camera.js";
import { mixed } from "./colours.js";
import { paintItems } from "./items.js";
import { paintEndpoints } from "./marks.js";
import { blankCanvas } from "./overview.js";
import { paletteOf, unlikeGems } from "./palette.js";
import { easelOn, Picture, Snapshot } from "./picture.js";

/** @typedef {import("./picture.js").Content} Content */

const [LAYOUT_PIXELS, PRINTED_PIXELS] = [720, 2400]; // across a page: as CSS counts them, and at 300 to the inch
const BLOCK_SHADE = 0.55; // half a page of black is a waste of toner

/**
 * @param {Content} content
 * @param {import("./palette.js").Palette} palette
 * @param {number} scale CSS pixels to a cell
 * @param {{margin?: number, density: number}} measures cells round the maze, and pixels to a CSS pixel
 */
export function portraitOf(content, palette, scale, { margin = 1, density }) {
  const { tiling, scene } = content.board;
  const view = { width: (tiling.width + 2 * margin) * scale, height: (tiling.height + 2 * margin) * scale };
  const middle = { x: tiling.width / 2, y: tiling.height / 2 };
  const camera = Object.assign(new Camera(), { view, world: tiling, scale, density, ...middle });
  const snapshot = new Snapshot();
  new Picture(content, palette).paintInto(snapshot, camera);
  const easel = easelOn(snapshot.context, camera, palette, content);
  paintItems(easel, content);
  paintEndpoints(easel, tiling, scene, false);
  return snapshot.context;
}

/** @type {(content: Content, look: import("./look.js").Look) => CanvasRenderingContext2D} */
export function portraitForPaper(content, look) {
  const { tiling, hasWalls } = content.board;
  const cells = Math.max(tiling.width, tiling.height) + 2;
  const palette = paletteOf(unlikeGems(look, content.board));
  if (!hasWalls && !look.ink && !look.paper) palette.ink = mixed(palette.paper, palette.ink, BLOCK_SHADE);
  return portraitOf(content, palette, LAYOUT_PIXELS / cells, { density: PRINTED_PIXELS / LAYOUT_PIXELS });
}

/**
 * Chromium would replay a picture's strokes on the page, at the wrong scale. Bare pixels it can only copy.
 * @param {CanvasRenderingContext2D} picture
 */
export function printedCanvas(picture) {
  const { width, height } = picture.canvas;
  const copy = blankCanvas(width, height);
  copy.putImageData(picture.getImageData(0, 0, width, height), 0, 0);
  return Object.assign(copy.canvas, { id: "printed" });
}
