// Mazes that need no Python: one that a link carries, and those of the site's stock.

import { LINK_VERSIONS, MAX_LINKED_CELLS, SETTINGS } from "../constants.js";
import { keysOf, textOfKeys } from "../embed/keys.js";
import { boardOf } from "../embed/payload.js";
import { language } from "./language.js";

/** @typedef {import("./site.js").Menus} Menus */

const MOST_UNPACKED = 4 * MAX_LINKED_CELLS; // bytes: the cells, the route and the header

/**
 * The maze after a link's recipe, unless it is damaged or belongs to another recipe.
 * @type {(keys: Texts, menus: Menus) => Promise<MazeReply | undefined>}
 */
export async function carriedBy(keys, menus) {
  const recipe = Object.entries(keys).filter(([key]) => ["v", "items", "cells", ...SETTINGS].includes(key));
  const board = keys.maze && (await boardOf(keys.maze, MOST_UNPACKED).catch(() => undefined));
  if (!board || !LINK_VERSIONS.includes(keys.v)) return undefined;
  const { scene } = board;
  if (scene.recipe !== crc32(`#${recipe.map((pair) => pair.join("=")).join("&")}`)) return undefined;
  return {
    scene: { ...scene, link: `#${textOfKeys(Object.fromEntries(recipe)).slice(1)}` },
    packed: keys.maze,
    standing: { level: scene.level, daily: scene.daily },
    settings: settingsOf({ ...lentBy(board), ...keys }, menus),
    carved: !keys.cells,
    algorithms: Object.keys(menus.carvers[scene.kind]),
    refused: {},
    runsStraight: false,
    ...{ perfect: true, headline: "", remark: "", verdict: "", figures: [], notes: [], looksCut: false },
    lacksFigures: true,
  };
}

/**
 * A link of cells has no recipe, so what its maze holds stands in for one, ready for the next maze.
 * @type {(board: import("../viewer/board.js").Board) => Texts}
 */
const lentBy = ({ hasBridges, items: { gems, loose, rooms } }) => ({
  ...(hasBridges && { bridges: "0.5" }),
  ...(gems.length && { gems: String(gems.length), braid: "0.25" }),
  locks: String(loose.length - gems.length),
  rooms: String(rooms.length / 2),
});

/** @type {(entry: import("../play/stock.js").Entry | undefined, menus: Menus) => Promise<MazeReply | undefined>} */
export async function unpacked(entry, menus) {
  const carried = entry && (await carriedBy({ ...keysOf(entry.link), maze: entry.packed }, menus));
  // The stock has its figures in English only.
  return language.name === "en" ? carried && { ...carried, ...entry, lacksFigures: false } : carried;
}

/**
 * A link's settings, with the default for each that it leaves out.
 * @type {(keys: Texts, menus: Menus) => Texts}
 */
export function settingsOf(keys, { defaults }) {
  const usual = defaults[Object.hasOwn(defaults, keys.shape) ? keys.shape : "square"];
  return Object.fromEntries(Object.entries(usual).map(([name, text]) => [name, keys[name] ?? text]));
}

/** @param {string} text */
function crc32(text) {
  let crc = -1;
  for (const byte of new TextEncoder().encode(text)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}
