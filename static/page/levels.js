// The levels as a game: each visitor meets a level's mazes in the same order, with the seeds 1, 2, 3 and on.

import { BESIDE_A_LEVEL, FOR_PLAY } from "../constants.js";
import { levelEntry } from "../play/stock.js";
import { unpacked } from "./at-hand.js";
import { say } from "./language.js";

/** @typedef {import("./site.js").Menus} Menus */

const STORED = "perfect-maze:rounds";
const REACHED = "perfect-maze:level";
/** From which level, for which ages. These are guesses from the number of choices: no child has been timed. */
const AGES = /** @type {const} */ ([
  [18, "adults (an estimate)"],
  [12, "ages {from} and up (an estimate)", 12],
  [8, "ages {from} to {to} (an estimate)", 9, 12],
  [5, "ages {from} to {to} (an estimate)", 7, 9],
  [3, "ages {from} to {to} (an estimate)", 5, 7],
  [1, "ages {from} to {to} (an estimate)", 3, 5],
]);
/** How many mazes of each level this visitor has had. @type {Record<string, number>} */
const rounds = {};

/**
 * The visitor's next maze of a level.
 * @type {(menus: Menus, ask: Ask, level: number, settings: Texts) => Promise<MazeReply>}
 */
export async function levelMaze(menus, ask, level, chosen) {
  const seed = String(nextRound(`${chosen.kind}-${chosen.shape}-${level}`));
  const kept = Object.fromEntries(BESIDE_A_LEVEL.map((name) => [name, chosen[name]]));
  const settings = { ...kept, level: String(level), seed };
  try {
    localStorage.setItem(REACHED, JSON.stringify({ level, kind: chosen.kind, shape: chosen.shape }));
  } catch {
    // Without storage, the next visit begins afresh.
  }
  const entry =
    chosen.mask || [chosen.bridges, chosen.gems, chosen.locks, chosen.rooms].some(Number)
      ? undefined
      : await levelEntry("", settings);
  return (await unpacked(entry, menus)) ?? ask("change", { settings, changed: ["level"] });
}

/** A link holds no level's number, so Python goes by the size. A visitor's own size may happen to be a level's. */
export const withoutLevel = (/** @type {MazeReply} */ shown) => ({ ...shown, standing: {} });

/**
 * What follows a finished maze: the next level, or else the same settings with a fresh seed.
 * @type {(menus: Menus, ask: Ask, shown: MazeReply) => Promise<MazeReply>}
 */
export function mazeAfter(menus, ask, { standing: { level }, settings }) {
  if (level) return levelMaze(menus, ask, Math.min(level + 1, menus.levels), settings);
  const algorithm = givesWay(settings) ? FOR_PLAY : settings.algorithm;
  return ask("change", { settings: { ...settings, algorithm, seed: "" }, changed: ["seed"] }).then(
    withoutLevel,
  );
}

/** Whether the algorithm is one that the page gives unasked, so that mazes to solve may as well be tricky. */
export const givesWay = (/** @type {Texts} */ { algorithm, stop_at_goal: stops }) =>
  ["dfs", "optimal"].includes(algorithm) && stops !== "1";

/** @param {number} level */
export function agesFor(level) {
  const [, said = "", from = 0, to = 0] = AGES.find(([first]) => level >= first) ?? [];
  return say(said, { from, to });
}

/**
 * The level that this visitor was last dealt, and the settings to go on with.
 * @type {(menus: Menus) => {level: number, settings: Texts} | undefined}
 */
export function levelReached({ levels, kinds, defaults }) {
  try {
    const { level, kind, shape } = JSON.parse(localStorage.getItem(REACHED) ?? "{}");
    const isKnown = Object.hasOwn(kinds, kind) && Object.hasOwn(defaults, shape);
    if (isKnown && Number.isInteger(level) && level >= 1 && level <= levels)
      return { level, settings: { ...defaults[shape], kind } };
  } catch {
    // Nothing is remembered.
  }
}

/** @param {string} level */
function nextRound(level) {
  rounds[level] = (rounds[level] ?? 0) + 1;
  try {
    const stored = JSON.parse(localStorage.getItem(STORED) ?? "{}");
    rounds[level] = Math.max(rounds[level], Math.floor(stored[level] + 1) || 0);
    localStorage.setItem(STORED, JSON.stringify({ ...stored, [level]: rounds[level] }));
  } catch {
    // Without storage, the count lasts as long as the page.
  }
  return rounds[level];
}
