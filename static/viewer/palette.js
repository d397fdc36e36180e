// The canvas takes its colours from the style sheet, so that it follows light and dark.

/** The marks of maze/replay/marks.py, by number. */
const MARKS = [
  "",
  "trail",
  "back",
  "queue",
  "visit",
  "lifeline",
  "hold",
  "loop",
  "cut-off",
  "opened",
  "closed",
];
export const TRAIL = MARKS.indexOf("trail");
export const HEAT = 16;
const HEAT_LEVELS = 64;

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
  if (mark < HEAT) return `var(--mark-${MARKS[mark]})`;
  return "linear-gradient(90deg, var(--heat-near), var(--heat-middle), var(--heat-far))";
}

/**
 * @param {string} colour as #rrggbb
 */
export function channels(colour) {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

/** @returns {Palette} */
export function readPalette() {
  const style = getComputedStyle(document.documentElement);
  const colour = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`).trim();
  const marks = MARKS.map((name) => colour(`mark-${name}`));
  const stops = ["near", "middle", "far"].map((name) => channels(colour(`heat-${name}`)));
  for (let level = 0; level < HEAT_LEVELS; level++) {
    const along = (2 * level) / HEAT_LEVELS;
    const [from, to] = stops.slice(Math.floor(along));
    const mixed = from.map((value, channel) => Math.round(value + (to[channel] - value) * (along % 1)));
    marks[HEAT + level] = `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
  }
  const [paper, ink, route, start, goal, trail] = ["paper", "ink", "route", "start", "goal", "trail"].map(
    colour,
  );
  return { paper, ink, route, start, goal, trail, marks };
}
