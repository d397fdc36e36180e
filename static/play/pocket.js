// What a player holds and what is left, as pictures and in words.
import { make } from "../dom.js";
import { paintItem } from "../viewer/items.js";

/**
 * @typedef {import("../words.js").Say} Say
 * @typedef {import("./game.js").Game} Game
 */

const ICON_PIXELS = 72;

/** @type {(say: Say, item: import("../viewer/items.js").Item) => string} */
export const nameOfItem = (say, { kind, shape }) => say(kind, { shape: shape && say(shape) });

/** The rule in one line; empty for a plain maze. @type {(say: Say, items: import("../viewer/items.js").Items) => string} */
export const ruleOf = (say, { gems, all }) =>
  [gems.length && say("rule_gems"), all.length > gems.length && say("rule_locks")].filter(Boolean).join(" ");

/** As a move's event has it; nothing for a plain maze. @param {Game} game */
export function pocketOf({ board: { items }, held }) {
  const keys = items.loose.filter(({ shape, bit }) => shape && held & bit).map(({ shape }) => shape);
  const gemsLeft = items.gemsLeft(held);
  return items.all.length ? { gems: items.gems.length - gemsLeft, gemsLeft, keys } : undefined;
}

/** @type {(say: Say, game: Game) => string} */
export function holdings(say, game) {
  const { gems = 0, gemsLeft = 0, keys = [] } = pocketOf(game) ?? {};
  const [total, shapes] = [gems + gemsLeft, keys.length ? keys.map((shape) => say(shape)) : say("none")];
  const hasLocks = game.board.items.all.length > total;
  return [total && say("gems_held", { n: gems, total }), hasLocks && say("keys_held", { shapes })]
    .filter(Boolean)
    .join(" ");
}

/**
 * What is worth saying on entering a cell, if anything.
 * @type {(say: Say, game: Game, heldBefore: number) => string}
 */
export function newsOf(say, { board: { items, scene }, here, held }, heldBefore) {
  const [item, n] = [items.at(here), items.gemsLeft(held)];
  if (!item || held === heldBefore) return here === scene.goal && n ? say("goal_early", { n }) : "";
  if (item.shape) return say("took_key", { shape: say(item.shape) });
  return say(n ? "took_gem" : "took_gems", { n });
}

/** Each gem and key, faint until it is held. @type {(game: Game, paper: string) => HTMLElement[]} */
export function iconsOf({ board, held }, paper) {
  const { gems, loose } = board.items;
  // Gems are all alike, so they fill up from the left.
  const count = gems.length - board.items.gemsLeft(held);
  return loose.map((item, k) => {
    const className = (item.shape ? held & item.bit : k < count) ? "held" : "";
    const icon = make("canvas", { width: ICON_PIXELS, height: ICON_PIXELS, className });
    const context = /** @type {CanvasRenderingContext2D} */ (icon.getContext("2d"));
    paintItem(context, item, paper, [ICON_PIXELS / 2, ICON_PIXELS / 2, ICON_PIXELS / 24]);
    return icon;
  });
}
