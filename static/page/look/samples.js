// A picture of one mark, apart from the page's canvas.
import { PAD } from "../../constants.js";
import { isWord, paintMark } from "../../viewer/marks.js";
import { blankCanvas } from "../../viewer/overview.js";

/** @typedef {import("../../viewer/palette.js").Palette} Palette */

const MARK_PIXELS = 96;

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
