// The canvas takes its colours from the style sheet, so that it follows light and dark.
import { HEAT_LEVELS, MARKS, NO_PAPER } from "../constants.js";
import { hexOf, mixed } from "./colours.js";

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
 * @property {boolean} isClear whether the paper is left unpainted
 * @property {string} blocks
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
 * @param {Element} canvas
 * @param {import("./look.js").Look} look
 * @returns {Palette}
 */
export function readPalette(canvas, look) {
  const style = getComputedStyle(canvas);
  /** @type {(name: string, key?: string) => string} */
  const colour = (name, key = name) =>
    hexOf(look[key] ?? "") ?? hexOf(style.getPropertyValue(`--${name}`).trim()) ?? "#808080";
  const marks = Array.from({ length: MARKS.heat }, (_, mark) => (mark ? colour(`mark-${NAMES[mark]}`) : ""));
  const stops = ["near", "middle", "far"].map((name) => colour(`heat-${name}`));
  for (let level = 0; level < HEAT_LEVELS; level++) {
    const along = (2 * level) / HEAT_LEVELS;
    marks[MARKS.heat + level] = mixed(stops[Math.floor(along)], stops[Math.floor(along) + 1], along % 1);
  }
  return {
    paper: colour("paper"),
    ink: colour("ink"),
    route: colour("route", "solution_color"),
    start: colour("start", "start_color"),
    goal: colour("goal", "goal_color"),
    trail: colour("trail"),
    marks,
    isClear: look.paper === NO_PAPER,
    blocks: look.blocks ?? "joined",
  };
}
