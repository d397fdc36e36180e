// The levels as a game: each visitor meets a level's mazes in the same order, with the seeds 1, 2, 3 and on.
import { BESIDE_A_LEVEL } from "../constants.js";
import { dailyEntry, levelEntry, today } from "../play/stock.js";
import { unpacked } from "./at-hand.js";

/** @typedef {import("./site.js").Menus} Menus */

const STORED = "perfect-maze:rounds";
/** How many mazes of each level this visitor has had. @type {Record<string, number>} */
const rounds = {};

/** @type {(menus: Menus, ask: Ask) => Promise<MazeReply>} */
export async function dailyMaze(menus, ask) {
  const date = today();
  return (await unpacked(await dailyEntry("", date), menus)) ?? ask("daily", { date });
}

/**
 * The visitor's next maze of a level.
 * @type {(menus: Menus, ask: Ask, level: number, settings: Texts) => Promise<MazeReply>}
 */
export async function levelMaze(menus, ask, level, chosen) {
  const seed = String(nextRound(`${chosen.kind}-${chosen.shape}-${level}`));
  const kept = Object.fromEntries(BESIDE_A_LEVEL.map((name) => [name, chosen[name]]));
  const settings = { ...kept, level: String(level), seed };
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
  return ask("change", { settings: { ...settings, seed: "" }, changed: ["seed"] }).then(withoutLevel);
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
