// The keys of a link, read and written as maze/links/keys.py and maze/model/recipe.py do.
import { FREE_TEXTS, LONGEST_RUN, OPEN_ENDED, PUNCTUATION } from "../constants.js";

const LONG_RUN = new RegExp(`\\b\\w{${LONGEST_RUN + 1},}`, "g");
const PART_OF_RUN = new RegExp(`(.{${LONGEST_RUN - 2}})(.)`, "g");

/**
 * @param {string} fragment with or without its `#`
 * @returns {Record<string, string>}
 */
export function keysOf(fragment) {
  const text = fragment.replace(/^[#?]/, "").replaceAll("&amp;", "&");
  const isFree = FREE_TEXTS.includes(text.slice(text.lastIndexOf("&") + 1).split("=")[0]);
  let end = text.length;
  while (!isFree && end && PUNCTUATION.includes(text[end - 1])) end--;
  return Object.fromEntries(new URLSearchParams(text.slice(0, end)));
}

/**
 * Each key with an `&` in front. No value ends in a mark that a sentence could have left there.
 * @param {Record<string, string>} keys
 */
export function textOfKeys(keys) {
  const escaped = (/** @type {string} */ mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  const pairs = Object.entries(keys).map(([key, text]) => {
    const value = encodeURIComponent(text.replace(/\p{Surrogate}/gu, "\ufffd")).replaceAll("%2C", ",");
    return `&${key}=${value}`;
  });
  return pairs
    .join("")
    .replace(new RegExp(OPEN_ENDED), "&whole=0$&&whole=1")
    .replace(/[!'()*]|[.,]$/g, escaped)
    .replace(LONG_RUN, (run) => run.replace(PART_OF_RUN, (_, kept, last) => kept + escaped(last)));
}

/** A gift's line, in a form that no eye reads by chance. @param {string} text */
export const wrapped = (text) => btoa(String.fromCharCode(...new TextEncoder().encode(text.trim())));

/** What is no base64 is passed over, so a damaged link still plays. */
export function unwrapped(text = "") {
  const bytes = atob(text.replace(/[^a-z\d+/]/gi, "").replace(/^((?:.{4})*).$/, "$1"));
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}
