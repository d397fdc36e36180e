// Which request gives the maze that the form describes.
import { levelMaze } from "../levels.js";

/**
 * @typedef {object} Wish
 * @property {Texts} settings with a `level` if one has just been chosen
 * @property {string[]} changed the fields that differ from those of the maze it builds on
 * @property {MazeReply} before that maze
 */

/** A level leaves these to the visitor. Any other change ends it. */
export const BESIDE_A_LEVEL = ["kind", "shape", "mask", "pieces"];
const TYPED = ["rows", "cols"];

/** @type {(page: import("../page.js").Page, masks: import("./mask-source.js").MaskSource, ask: Ask, wish: Wish) => Promise<MazeReply>} */
export async function mazeFor({ link, site, state }, masks, ask, { settings: wished, changed, before }) {
  const { level: chosen, ...settings } = wished;
  const changesOnly = (/** @type {string[]} */ ...names) => changed.every((name) => names.includes(name));
  // A value that is typed back to what it was is no reason to carve over an opened or edited maze.
  const isAsItWas = (/** @type {string} */ name) =>
    TYPED.includes(name) && settings[name] === before.settings[name];
  if (!before.carved && changed.every(isAsItWas)) return before;
  if ((!state.shown.carved || state.mode.name === "edit") && changesOnly("start", "goal")) {
    return ask("move", { link, start: settings.start, goal: settings.goal });
  }
  const level = changesOnly("level", "seed", ...BESIDE_A_LEVEL) && (Number(chosen) || before.standing.level);
  if (!level) return masks.carve(ask, settings, changed) ?? ask("change", { settings, changed });
  // While Python is on its way, the stock can answer for any level but one with a seed of its own.
  const hasOwnSeed = changed.includes("seed") && settings.seed !== "";
  const isDealt = !hasOwnSeed && (chosen || state.python !== "started");
  const levelled = { ...settings, level: String(level) };
  return (
    masks.carve(ask, levelled, [...changed, "level"]) ??
    (isDealt ? levelMaze(site.menus, ask, level, settings) : ask("change", { settings: levelled, changed }))
  );
}
