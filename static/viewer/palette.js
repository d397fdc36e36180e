// The canvas takes its colours from the style sheet, so that it follows light and dark.
import { HEAT_LEVELS, MARKS } from "../constants.js";

const NAMES = Object.fromEntries(Object.entries(MARKS).map(([name, mark]) => [mark, name]));

/**
 * @typedef {object} Palette
 * @property {string} paper
 * @property {string} ink
 * @property {string} route
 * @property {string} start
 * @property {string} goal
 * @property {string} trail
 * @property {string[]} marks
 */

/**
 * A mark as a CSS background.
 * @param {number} mark
 */
export function markBackground(mark) {
  if (mark < MARKS.heat) return `var(--mark-${NAMES[mark]})`;
  return "linear-gradient(90deg, var(--heat-near), var(--heat-middle), var(--heat-far))";
}

/**
 * @param {string} colour as #rrggbb
 */
export function channels(colour) {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

/**
 * @param {Element} canvas
 * @returns {Palette}
 */
export function readPalette(canvas) {
  const style = getComputedStyle(canvas);
  const colour = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`).trim();
  const marks = Array.from({ length: MARKS.heat }, (_, mark) => colour(`mark-${NAMES[mark]}`));
  const stops = ["near", "middle", "far"].map((name) => channels(colour(`heat-${name}`)));
  for (let level = 0; level < HEAT_LEVELS; level++) {
    const along = (2 * level) / HEAT_LEVELS;
    const [from, to] = stops.slice(Math.floor(along));
    const mixed = from.map((value, channel) => Math.round(value + (to[channel] - value) * (along % 1)));
    marks[MARKS.heat + level] = `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
  }
  const [paper, ink, route, start, goal, trail] = ["paper", "ink", "route", "start", "goal", "trail"].map(
    colour,
  );
  return { paper, ink, route, start, goal, trail, marks };
}
