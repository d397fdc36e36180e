// What the build has laid in: mazes, as maze/site/stock.py writes them, and words. Past these mazes, Python
// carves the same ones.

/** @typedef {Omit<MazeReply, "scene" | "settings"> & {link: string}} Entry */

const WEEK = 7 * 24 * 60 * 60 * 1000; // milliseconds
/** @type {Map<string, Promise<any>>} */
const shelves = new Map();
const nonce = document.currentScript?.nonce ?? ""; // a host that allows this script by it allows the stock too
/** @type {{createScriptURL: (src: string) => string} | undefined} */
let policy;

/** The visitor's own date, as YYYY-MM-DD: now, or so many seconds ago. */
export function today(secondsAgo = 0) {
  const now = new Date(Date.now() - 1000 * secondsAgo);
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * @param {string} base the site's address, ending in a slash
 * @param {string} date
 * @returns {Promise<Pick<Entry, "link" | "packed"> | undefined>}
 */
export async function dailyEntry(base, date) {
  return (await shelf(`${base}stock/week-${Math.floor(Date.parse(date) / WEEK)}.js`))?.[date];
}

/**
 * @param {string} base
 * @param {Record<string, string>} settings a `kind`, a `shape`, a `level` and a `seed`
 * @returns {Promise<Entry | undefined>}
 */
export async function levelEntry(base, { kind, shape, level, seed }) {
  return (await shelf(`${base}stock/${kind}-${shape}.js`))?.[`${level}-${seed}`];
}

/**
 * A part of a catalogue, as maze/site/languages.py writes it. English has none.
 * @type {(base: string, language: string, part: string, build?: string) => Promise<{words: Texts, menus?: object, sample?: object} | undefined>}
 */
export async function wordsIn(base, language, part, build = "") {
  return language === "en" ? undefined : shelf(`${base}words/${language}-${part}.js?${build}`);
}

/** @param {string} src */
function shelf(src) {
  const loading =
    shelves.get(src) ??
    new Promise((resolve) => {
      const script = Object.assign(document.createElement("script"), { nonce, stock: undefined });
      policy ??= Reflect.get(window, "trustedTypes")?.createPolicy("perfect-maze", {
        createScriptURL: String,
      });
      script.src = policy?.createScriptURL(src) ?? src;
      script.onload = script.onerror = () => {
        if (!script.stock) shelves.delete(src);
        script.remove();
        resolve(script.stock);
      };
      document.head.append(script);
    }).catch(() => undefined); // the host's Trusted Types refuse that policy
  shelves.set(src, loading);
  return loading;
}
