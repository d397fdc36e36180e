// Where an embed's maze comes from: its own keys, the site's stock of daily mazes, or Python.
import { LINK_VERSIONS } from "../constants.js";
import { Refusal } from "../engine/refusal.js";
import { games, Shelf } from "../play/saved.js";
import { dailyEntry, today } from "../play/stock.js";
import { boardOf } from "./payload.js";
import { askPython } from "./python.js";
import { BASE } from "./script.js";

/**
 * @typedef {import("../viewer/board.js").Board} Board
 * @typedef {import("./python.js").Control} Control
 * @typedef {{fingerprint: string, link: string, packed?: string}} Successor
 */

// Bytes. A snippet may carry a maze that was opened from a picture; a file, or Python, any maze at all.
const [MOST_IN_SNIPPET, MOST] = [8_000_000, 40_000_000];
const MOST_STORED = 100_000; // characters

/** What New maze last made, by the fingerprint of the embed's own maze. @type {Shelf<Successor>} */
const successors = new Shelf("successors", 12, ({ link }) => typeof link === "string");

/** A switch's attribute. React writes `false` out. @param {string | undefined} text */
export const isOn = (text) => text !== undefined && text !== "0" && text !== "false";

/** The maze that the keys name. @type {(keys: Texts, control: Control) => Promise<Board>} */
export async function ownBoard(keys, control) {
  if (keys.v && !LINK_VERSIONS.includes(keys.v))
    throw new Refusal("This embed is of a version that this player does not know.");
  if (keys.maze) return boardOf(keys.maze, BASE ? MOST_IN_SNIPPET : MOST);
  if (!keys.link && !isOn(keys.daily))
    throw new Refusal("This embed holds no maze. Its author needs to copy the whole snippet.");
  if (!BASE)
    throw new Refusal("This maze needs perfect-maze.js to come from its site, by a plain script tag.");
  return keys.link ? carved(keys.link, control) : daily(control);
}

/** One like the embed's own, from another seed. @type {(own: Board, copy: string, control: Control) => Promise<Board>} */
export async function newBoard({ scene }, copy, control) {
  const recipe = new URLSearchParams(scene.link?.slice(1));
  recipe.delete("seed");
  const packed = await askPython("embedded", { link: `#${recipe}` }, control);
  const board = await boardOf(packed, MOST);
  const { fingerprint, link = "" } = board.scene;
  successors.set(scene.fingerprint + copy, {
    fingerprint,
    link,
    ...(packed.length <= MOST_STORED && { packed }),
  });
  return board;
}

/** The new maze on which a game was left unfinished, if any. @type {(own: Board, copy: string, control: Control) => Promise<Board>} */
export async function resumedBoard(own, copy, control) {
  const last = successors.get(own.scene.fingerprint + copy);
  if (!last || !games.get(last.fingerprint + copy)) return own;
  return (last.packed ? boardOf(last.packed, MOST) : carved(last.link, control)).catch(() => own);
}

/** @type {(link: string, control: Control) => Promise<Board>} */
async function carved(link, control) {
  return boardOf(await askPython("embedded", { link }, control), MOST);
}

/** @param {Control} control */
async function daily(control) {
  const date = today();
  const stocked = await dailyEntry(BASE, date);
  if (!stocked) return boardOf(await askPython("embedded_daily", { date }, control), MOST);
  const board = await boardOf(stocked.packed, MOST);
  board.scene.link = stocked.link;
  return board;
}
