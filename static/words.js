// Words in the reader's language. A key of maze/locales is English as it stands here, or a code of Python's.
import { LANGUAGES, RIGHT_TO_LEFT, WORDS } from "./constants.js";

/**
 * @typedef {{code: string, slots: Slots, text?: string}} Message Python's has its English as `text`
 * @typedef {{[name: string]: string | number | Message | (string | number | Message)[]}} Slots
 * @typedef {(said: string | Message, slots?: Slots) => string} Say
 * @typedef {{name: string, words: Texts}} Language
 */

/** @type {Language} */
export const ENGLISH = { name: "en", words: {} };

/** @type {(depth: number) => string} */
const braced = (depth) => (depth ? `(?:[^{}]|\\{${braced(depth - 1)}\\})*` : "[^{}]*");
const SLOT = new RegExp(
  `#|\\{(\\w+?)(?:_(quoted|capital|lower|sentences|or|and|chain|list))?(?:, (\\w+)(?:, (${braced(6)}))?)?\\}`,
  "g",
);
const CASE = new RegExp(`(\\S+) \\{(${braced(5)})\\}`, "g");

const primary = (/** @type {string} */ tag) => tag.toLowerCase().split(/[-_]/)[0];

/** The first that we have. @param {readonly string[]} tags */
export const languageAmong = (tags) =>
  tags.map(primary).find((name) => Object.hasOwn(LANGUAGES, name)) ?? "en";

export const directionOf = (/** @type {string} */ name) => (RIGHT_TO_LEFT.includes(name) ? "rtl" : "ltr");

/** For `Intl`: with the visitor's region, and with the digits that links and worksheets have. @param {string} name */
export function localeOf(name) {
  const regional = navigator.languages
    .find((tag) => primary(tag) === name)
    ?.match(/^\w\w-([A-Z]{2}|\d{3})\b/);
  return `${regional?.[0] ?? name}-u-nu-latn`;
}

export const capitalised = (/** @type {string} */ text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * @param {Language} language
 * @param {Texts} own in place of the player's words, by their names
 * @returns {Say}
 */
export function speaker({ name: language, words } = ENGLISH, own = {}) {
  const locale = localeOf(language);
  const known = new Map([...Object.entries(words), ...Object.entries(own).filter(([, text]) => text)]);
  const playerWord = (/** @type {string} */ name) =>
    Object.hasOwn(WORDS, name) ? (known.get(`play-${name}`) ?? WORDS[name]) : undefined;

  /** @type {Say} */
  function say(said, slots = {}) {
    if (typeof said === "string") return filled(known.get(said) ?? playerWord(said) ?? said, slots).trim();
    const template = known.get(said.code) ?? (said.text === undefined ? said.code : undefined);
    return template === undefined ? `${said.text}` : filled(template, said.slots);
  }

  /** ICU's slots, as in maze/base/errors.py. An unknown one stays as it is. @type {(template: string, slots: Slots, count?: string) => string} */
  const filled = (template, slots, count = "#") =>
    template.replace(SLOT, (whole, name, style, type, rest) => {
      if (whole === "#" || !Object.hasOwn(slots, name)) return whole === "#" ? count : whole;
      const value = slots[name];
      if (!type) return styled(value, style);
      const useGrouping = rest === "::group-off" ? false : undefined;
      const number = Number(value).toLocaleString(locale, { useGrouping, maximumFractionDigits: 4 });
      if (type === "number") return number;
      const cases = new Map(Array.from(`${rest}`.matchAll(CASE), ([, key, text]) => [key, text]));
      if (type === "select") return filled(cases.get(`${value}`) ?? cases.get("other") ?? "", slots, count);
      const form = cases.get(`=${value}`) ?? cases.get(new Intl.PluralRules(locale).select(Number(value)));
      return filled(form ?? cases.get("other") ?? "", slots, number);
    });

  /** @type {(value: Slots[string], style?: string) => string} */
  function styled(value, style = "list") {
    if (Array.isArray(value)) {
      const items = value.map((item) => styled(item));
      const type = style === "or" ? "disjunction" : "conjunction";
      const joiner = new Intl.ListFormat(locale, { type, style: style === "list" ? "narrow" : "long" });
      return style === "sentences" ? items.join(" ") : joiner.format(items);
    }
    const text = typeof value === "object" ? say(value) : `${value}`;
    const cased = style === "capital" ? capitalised(text) : style === "lower" ? text.toLowerCase() : text;
    // Or else a cell such as 3,7 or a file's name would be torn apart.
    return directionOf(language) === "rtl" && typeof value === "string" ? `\u2068${cased}\u2069` : cased;
  }
  return say;
}

/** A name of ours, such as `rows` or `top-left`, which in English stands as it is. @type {(name: string) => Message} */
export const term = (name) => ({ code: `term-${name}`, slots: {}, text: name });

/** @type {(say: Say, n: number) => string} */
export const movesText = (say, n) => say(n === 1 ? "move" : "moves", { n });

/** @param {number} seconds */
export const clock = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
