// The look, as the texts that a link holds. maze/draw/style.py checks them by the same rules.
import { BLOCKS, LINE_WIDTHS, LOOK_KEYS, MAX_MARK_LENGTH, NO_PAPER, NOT_IN_MARKS } from "../constants.js";
import { hexOf } from "./colours.js";

/** @typedef {Record<string, string>} Look some of LOOK_KEYS */

const unfit = new RegExp(NOT_IN_MARKS, "u");

/** @type {(key: string, text: string) => string | false | undefined} */
function checked(key, text) {
  const word = text.toLowerCase();
  if (key.endsWith("_mark")) return [...text].length <= MAX_MARK_LENGTH && !unfit.test(text) && text;
  if (key === "blocks") return Object.hasOwn(BLOCKS, word) && word;
  if (key === "line_width") return +text >= LINE_WIDTHS[0] && +text <= LINE_WIDTHS[1] && String(+text);
  if (key === "paper" && word === NO_PAPER) return word;
  return hexOf(word)?.slice(1);
}

/**
 * The keys of the look that have a good value, each in the form that a link has.
 * @param {Record<string, string | null | undefined>} texts
 * @returns {Look}
 */
export function lookOf(texts) {
  const entries = LOOK_KEYS.map((key) => [key, checked(key, (texts[key] ?? "").trim())]);
  return Object.fromEntries(entries.filter(([, text]) => text));
}
