// Pictures apart from the page's canvas: of a whole maze, or of one mark.
import { PAD } from "../../constants.js";
import { Camera } from "../../viewer/camera.js";
import { isWord, paintEndpoints, paintMark } from "../../viewer/marks.js";
import { blankCanvas } from "../../viewer/overview.js";
import { easelOn, Picture, Snapshot } from "../../viewer/picture.js";

/** @typedef {import("../../viewer/palette.js").Palette} Palette */

const MARK_PIXELS = 96;

/**
 * @param {import("../../viewer/picture.js").Content} content
 * @param {Palette} palette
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
  paintEndpoints(easelOn(snapshot.context, camera, palette, content), tiling, scene, false);
  return snapshot.context;
}

/**
 * A mark on its paper, as an image's address. A word has the plain mark that stands in its cell.
 * @param {Palette} palette
 * @param {"start" | "goal"} role
 * @param {string} mark
 */
export function markImage(palette, role, mark = palette[`${role}Mark`], size = 1) {
  const context = blankCanvas(MARK_PIXELS, MARK_PIXELS);
  context.fillStyle = palette.paper;
  context.fillRect(0, 0, MARK_PIXELS, MARK_PIXELS);
  context.scale(MARK_PIXELS, MARK_PIXELS);
  const figure = isWord(mark) ? { start: "dot", goal: "target" }[role] : mark;
  paintMark({ context, palette }, figure, palette[role], 0.5, 0.5, (0.5 / PAD) * size);
  return context.canvas.toDataURL();
}
