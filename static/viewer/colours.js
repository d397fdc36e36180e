// Colours as #rrggbb, with the arithmetic of maze/draw/colors.py.
import { LEAST_CONTRAST } from "../constants.js";

export const BLACK = "#000000";
export const WHITE = "#ffffff";

const parser = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/**
 * Any opaque colour of CSS, or hex digits without their #.
 * @param {string} text
 */
export function hexOf(text) {
  parser.fillStyle = "#0000"; // stays if the text is no colour
  parser.fillStyle = /^([\da-f]{3}){1,2}$/i.test(text) ? `#${text}` : text;
  return parser.fillStyle.startsWith("#") ? parser.fillStyle : undefined;
}

/** @param {string} colour */
export function channels(colour) {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

/** @type {(colour: string, other: string, share: number) => string} */
export function mixed(colour, other, share) {
  const added = channels(other);
  const levels = channels(colour).map((level, k) => Math.round(level + (added[k] - level) * share));
  return `#${levels.map((level) => level.toString(16).padStart(2, "0")).join("")}`;
}

/** @param {string} colour */
function luminance(colour) {
  const linear = (/** @type {number} */ x) => (x <= 0.04045 ? x / 12.92 : ((x + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = channels(colour).map((level) => linear(level / 255));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** @type {(colour: string, other: string) => number} */
export function contrast(colour, other) {
  const ratio = (luminance(colour) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export const isDark = (/** @type {string} */ colour) => contrast(colour, WHITE) > contrast(colour, BLACK);
export const opposite = (/** @type {string} */ colour) => (isDark(colour) ? WHITE : BLACK);

/** @type {(colour: string, paper: string) => boolean} */
export const standsOut = (colour, paper) => contrast(colour, paper) >= LEAST_CONTRAST;

/** @type {(colour: string, paper: string) => string} */
export const visible = (colour, paper) =>
  standsOut(colour, paper) ? colour : mixed(colour, opposite(paper), 0.7);
