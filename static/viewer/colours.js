// Colours as #rrggbb, with the arithmetic of maze/draw/colors.py.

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
