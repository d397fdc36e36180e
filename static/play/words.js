// The player's words, and the figures that go into them.
import { WORDS } from "../constants.js";

/**
 * @typedef {Record<string, string | number>} Slots
 * @typedef {(name: string, slots?: Slots) => string} Say
 */

/** @type {(text: string, slots: Slots) => string} */
export const filled = (text, slots) =>
  text.replace(/\{(\w+)\}/g, (whole, name) => (Object.hasOwn(slots, name) ? `${slots[name]}` : whole)).trim();

/**
 * @param {Record<string, string>} own in place of the English ones
 * @returns {Say}
 */
export function speaker(own = {}) {
  return (name, slots = {}) => filled(own[name] || WORDS[name], slots);
}

/** @type {(say: Say, n: number) => string} */
export const movesText = (say, n) => say(n === 1 ? "move" : "moves", { n });

/** @param {number} seconds */
export const clock = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
