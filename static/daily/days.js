// Days, as YYYY-MM-DD. They are counted at midnight UTC, where summer time cannot stretch one.

import { FIRST_DAY, WEEK } from "../constants.js";
import { dayText, say } from "../page/language.js";

const DAY = 24 * 60 * 60 * 1000; // milliseconds
const IN_FULL = /** @type {const} */ ({ weekday: "long", day: "numeric", month: "long" });
/** The name and the rule of each day of WEEK. @type {Record<string, string[]>} */
const PUZZLES = {
  picture: ["Hidden picture", "Walk to the goal, and your way draws a picture."],
  blocks: ["Blocks", "Walk to the goal. Only one way leads there."],
  hexagons: ["Honeycomb", "Every cell has six sides, so a path may also slant."],
  rings: ["Rings", "Start in the middle, and wind your way to the goal."],
  bridges: ["Bridges", "Paths cross: go straight over a bridge, or straight under it."],
  gems: ["Gem hunt", "Collect every gem before the goal, in the order that is shortest."],
  locks: ["Locks and keys", "A door opens only for the key of its shape, so fetch that first."],
};

/** @type {(day: string, days: number) => string} */
export const shifted = (day, days) => new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);

/** @param {string} text */
export const isDay = (text) =>
  /^[1-8]\d{3}-/.test(text) && !Number.isNaN(Date.parse(text)) && shifted(text, 0) === text;

export const numberOf = (/** @type {string} */ day) => (Date.parse(day) - Date.parse(FIRST_DAY)) / DAY + 1;

/** @type {(first: string, length: number) => string[]} */
export const daysFrom = (first, length) => Array.from({ length }, (_, k) => shifted(first, k));

/** From 0 for Monday. @param {string} day */
export const weekdayOf = (day) => (new Date(day).getUTCDay() + 6) % 7;

export const weekOf = (/** @type {string} */ day) => daysFrom(shifted(day, -weekdayOf(day)), 7);
export const puzzleOf = (/** @type {string} */ day) => WEEK[weekdayOf(day)];
export const aboutPuzzle = (/** @type {string} */ day) => PUZZLES[puzzleOf(day)].map((text) => say(text));
export const initialOf = (/** @type {string} */ day) => dayText(day, { weekday: "narrow" });
export const linkTo = (/** @type {string} */ rest) => `${location.href.split(/[?#]/)[0]}#daily${rest}`;

export const dateText = (/** @type {string} */ day) => dayText(day, IN_FULL);

/** Until the visitor's own midnight, as H:MM:SS. */
export function timeLeft() {
  const left = new Date(new Date().setHours(24, 0, 0, 0) - Date.now());
  return `${Math.floor(Number(left) / 3_600_000)}${left.toISOString().slice(13, 19)}`;
}
