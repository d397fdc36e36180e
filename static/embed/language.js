// An embed's language: its own `lang`, else its host's, else the reader's.
import { wordsIn } from "../play/stock.js";
import { directionOf, ENGLISH, languageAmong } from "../words.js";
import { BASE, IS_PAGE } from "./script.js";

/** A frame can see its host only if they have one origin. @type {(host: HTMLElement, keys: Texts) => string} */
export function languageFor(host, keys) {
  let tag = keys.lang;
  for (let at = /** @type {any} */ (IS_PAGE ? frameElement : host); at && !tag; at = at.getRootNode().host)
    tag = at.closest("[lang]")?.lang;
  // With no site to fetch from, there are only the words that the keys bring.
  return languageAmong(tag && (BASE || keys.lang) ? [tag] : BASE ? navigator.languages : []);
}

/** @type {(name: string, part: string) => Promise<import("../words.js").Language>} */
export async function languageCalled(name, part) {
  const found = BASE ? await wordsIn(BASE, name, part) : { words: {} };
  return found ? { name, words: found.words } : ENGLISH;
}

/** @param {Texts} keys */
export function ownWords(keys) {
  const words = Object.entries(keys).filter(([key]) => key.startsWith("word_"));
  return Object.fromEntries(words.map(([key, text]) => [key.slice("word_".length), text]));
}

/** @type {(box: HTMLElement, name: string, keys: Texts, title: string) => void} */
export function declareLanguage(box, name, keys, title) {
  // A site's own words may be in a language that we lack, and then its markup knows better.
  const isOwn = name === "en" && Object.keys(ownWords(keys)).length > 0;
  const declared = { lang: keys.lang || (isOwn ? "" : name), dir: isOwn ? "" : directionOf(name) };
  for (const element of IS_PAGE ? [box, document.documentElement] : [box]) {
    for (const [attribute, text] of Object.entries(declared))
      if (text) element.setAttribute(attribute, text);
      else if (element === box) element.removeAttribute(attribute);
  }
  for (const heading of IS_PAGE ? document.querySelectorAll("title, h1") : []) heading.textContent = title;
}

/** @type {(onChange: () => void, signal: AbortSignal) => void} */
export function followHostLanguage(onChange, signal) {
  const observer = new MutationObserver(onChange);
  if (!IS_PAGE) observer.observe(document.documentElement, { attributeFilter: ["lang"] });
  signal.addEventListener("abort", () => observer.disconnect());
}
