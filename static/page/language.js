// The page's language: which it is, its words as they arrive, and the markup in it.
import { LANGUAGES } from "../constants.js";
import { byId, options, select } from "../dom.js";
import { keysOf } from "../embed/keys.js";
import { Shelf } from "../play/saved.js";
import { wordsIn } from "../play/stock.js";
import { directionOf, ENGLISH, languageAmong, localeOf, speaker, term } from "../words.js";
import { site } from "./site.js";

const WORDED_ATTRIBUTES = /^(aria-label|title|placeholder|alt)$/;
const LETTER_REGIONS = /^(BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)$/; // by Unicode's CLDR
const LANG_KEY = /(?<=[#?&])lang=[^&#]*&?/g;

const stored = () => new Shelf("language", 1, (name) => typeof name === "string");
const tagInAddress = () => keysOf(location.hash).lang || keysOf(location.search).lang;
const linked = tagInAddress();
const wanted = languageAmong([linked ?? "", stored().get("chosen") ?? "", ...navigator.languages]);

/** English, until the first of its words are here. */
export const language = { ...ENGLISH };
let speak = speaker();
const learnt = new Set();
/** The markup's own texts, as opposed to what a script or a visitor writes later. @type {Map<Node, string | null>} */
const english = new Map(wanted === "en" ? [] : textsIn(document.body).map((node) => [node, node.nodeValue]));

/** @type {import("../words.js").Say} */
export const say = (said, slots) => speak(said, slots);

/** The name of ours that was typed in the page's language. @type {(typed: string, names: string[]) => string} */
export const nameTyped = (typed, names) => names.find((name) => say(term(name)) === typed) ?? typed;

/** For the address, so that a reload keeps it. Links that are handed on leave it to their reader. @returns {Texts} */
export const linkedLanguage = () => (linked ? { lang: linked } : {});

export const namesAnotherLanguage = () => languageAmong([tagInAddress() ?? "", wanted]) !== wanted;

export const catalogueOf = async (/** @type {string} */ name) => (await fetched(name, "all"))?.words ?? {};

export function usualPaper() {
  const { region = "" } = new Intl.Locale(navigator.language.match(/^\w+(-\w+)*/)?.[0] ?? "en");
  return LETTER_REGIONS.test(region) ? "letter" : "a4";
}

/** @type {(day: string, parts: Intl.DateTimeFormatOptions) => string} */
export const dayText = (day, parts) =>
  new Date(day).toLocaleDateString(localeOf(language.name), { ...parts, timeZone: "UTC" });

/** A reply of Python's, with each message in words. @type {(reply: any) => any} */
export function worded(reply) {
  if (Array.isArray(reply)) return reply.map(worded);
  if (reply?.constructor !== Object) return reply;
  if ("slots" in reply) return say(reply);
  return Object.fromEntries(Object.entries(reply).map(([key, value]) => [key, worded(value)]));
}

/** @type {(name: string, part: string) => ReturnType<typeof wordsIn>} */
const fetched = (name, part) => wordsIn("", name, part, site.engine.app);

/** Bring a part of the catalogue, as maze/site/languages.py divides it. Without it the page goes on as it is. */
export async function learn(part = "all") {
  const found = await fetched(wanted, part);
  if (found && !learnt.has(found)) {
    learnt.add(found);
    Object.assign(language, { name: wanted, words: { ...language.words, ...found.words } });
    speak = speaker(language);
    translateMarkup();
    if (found.menus) Object.assign(site.menus, worded(found.menus));
    Object.assign(site.sample, worded(found.sample));
  }
  Object.assign(document.documentElement, { lang: language.name, dir: directionOf(language.name) });
  if (part === "all" || wanted === "en") document.documentElement.dataset.worded = "";
}

/** @type {(node: Node) => Node[]} */
function textsIn(node) {
  if (!(node instanceof Element)) return node instanceof Text ? [node] : [];
  const attributes = [...node.attributes].filter(({ name }) => WORDED_ATTRIBUTES.test(name));
  const children = (node instanceof HTMLTemplateElement ? node.content : node).childNodes;
  return node.matches("script, svg") ? [] : [...attributes, ...[...children].flatMap(textsIn)];
}

function translateMarkup() {
  for (const [node, text] of english) {
    const key = `${text}`.trim().replace(/\s+/g, " ");
    if (node.nodeValue === text && Object.hasOwn(language.words, key))
      node.nodeValue = `${text}`.replace(/\S(.*\S)?/s, () => language.words[key]);
  }
}

/** A choice reloads the page, which the address and the saved game bring back. @param {Page} page */
export function offerLanguages(page) {
  const menu = select("language");
  let hasFilledIn = false;
  byId("sharing", HTMLDialogElement).addEventListener("input", () => {
    hasFilledIn = true;
  });
  const wouldLoseWork = () =>
    hasFilledIn ||
    !page.address.fits ||
    page.whyNoMaze ||
    page.state.original ||
    page.state.mode.name === "edit";
  menu.append(...options(Object.entries(LANGUAGES)));
  menu.value = wanted;
  menu.addEventListener("change", async () => {
    const name = menu.value;
    menu.value = language.name;
    if (name !== "en" && !(await fetched(name, "all")))
      return page.tasks.showError(say("That language could not be loaded. Check the connection."));
    if (wouldLoseWork() && !confirm(say("This reloads the page, and what is on screen will be lost.")))
      return;
    stored().set("chosen", name);
    const address = new URL(location.href.replace(LANG_KEY, "").replace(/[?&#](?=#|$)/g, ""));
    if (stored().get("chosen") !== name) address.searchParams.set("lang", name); // storage is denied
    history.replaceState(history.state, "", address);
    location.reload();
  });
}
