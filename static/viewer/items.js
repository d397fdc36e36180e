// Gems, keys and doors: the rules of maze/model/items.py, and the pictures of maze/draw/items.py.
import {
  BADGE,
  BADGE_AT,
  BADGE_PEN,
  ITEM_COLORS,
  ITEM_PEN,
  ITEM_PICTURES,
  ITEM_RIM,
  ITEM_ROOMY,
  ITEM_UNIT,
  LOCKS,
  MIN_ITEM_SCALE,
  NUMBERS,
  ROOM_SHADE,
} from "../constants.js";
import { BLACK, isDark, mixed, visible, WHITE } from "./colours.js";
import { Pen } from "./pen.js";

/**
 * @typedef {import("./picture.js").Easel} Easel
 * @typedef {{kind: string, shape: string, cell: number, bit: number}} Item the bit that it gives or, if a door, needs
 */

const OPENED = 0.72; // how far a door fades once its key is held

export class Items {
  /** @param {string} text as a link holds them */
  constructor(text = "..") {
    const [gems, locks, rooms] = text.split(".").map((cells) => cells.split(",").filter(Boolean).map(Number));
    this.gems = gems.map((cell, k) => ({ kind: "gem", shape: "", cell, bit: 1 << k }));
    const pairs = locks.map((cell, k) => {
      return { kind: k % 2 ? "door" : "key", shape: LOCKS[k >> 1], cell, bit: 1 << (gems.length + (k >> 1)) };
    });
    /** The top left cell of each, then its bottom right. */
    this.rooms = rooms;
    /** @type {Item[]} */
    this.all = [...this.gems, ...pairs];
    /** What can be taken, in the order of its bits. */
    this.loose = this.all.filter(({ kind }) => kind !== "door");
  }

  /** @param {number} cell */
  at(cell) {
    return this.all.find((item) => item.cell === cell);
  }

  /** @param {number} cell */
  gives(cell) {
    return this.loose.find((item) => item.cell === cell)?.bit ?? 0;
  }

  /** @type {(cell: number, held: number) => boolean} */
  isShut(cell, held) {
    const item = this.at(cell);
    return item?.kind === "door" && !(held & item.bit);
  }

  /** @param {number} held */
  gemsLeft(held) {
    return this.gems.filter(({ bit }) => !(held & bit)).length;
  }
}

/** @type {(context: CanvasRenderingContext2D, style: Pen["style"], data: string, place: number[]) => void} */
const draw = (context, style, data, [x, y, unit]) => {
  const pen = new Pen(context, { ...style, width: (style.width ?? 0) * unit });
  pen.next().addPath(new Path2D(data), { a: unit, d: unit, e: x, f: y });
  pen.lift();
};

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Item} item
 * @param {string} paper
 * @param {number[]} place x, y, and the length of a unit of its picture
 */
export function paintItem(context, { kind, shape }, paper, place, fading = 0) {
  const colour = mixed(visible(ITEM_COLORS[shape || kind][+isDark(paper)], paper), paper, fading);
  const parts = ITEM_PICTURES[shape ? `${kind}-${shape}` : kind];
  for (const [data, isHole] of parts)
    if (!isHole) draw(context, { stroke: paper, width: ITEM_RIM }, `${data}Z`, place);
  for (const [data, isHole] of parts) {
    const fill = isHole ? paper : colour;
    draw(context, { fill, stroke: fill, width: isHole ? ITEM_PEN / 1.5 : ITEM_PEN }, `${data}Z`, place);
  }
}

/**
 * What still lies in the maze, numbered in the order in which a route takes it.
 * @type {(easel: Easel, content: import("./picture.js").Content, held?: number) => void}
 */
export function paintItems({ context, palette, scale }, { board, route }, held = 0) {
  const { items, tiling, scene } = board;
  const growth = Math.max(1, MIN_ITEM_SCALE / scale);
  Object.assign(context, { fillStyle: palette.ink, globalAlpha: board.hasWalls ? ROOM_SHADE : 0 });
  for (let k = 0; k < items.rooms.length; k += 2) {
    const [[top, left], [bottom, right]] = items.rooms.slice(k, k + 2).map((cell) => tiling.position(cell));
    context.fillRect(left, top, right + 1 - left, bottom + 1 - top);
  }
  context.globalAlpha = 1;
  for (const item of items.all) {
    const place = [
      tiling.x(item.cell),
      tiling.y(item.cell),
      ITEM_UNIT[scene.shape] * growth * (board.hasWalls ? 1 : ITEM_ROOMY),
    ];
    if (!(held & item.bit)) paintItem(context, item, palette.paper, place);
    else if (item.kind === "door") paintItem(context, item, palette.paper, place, OPENED);
  }
  const unit = BADGE * growth;
  const aside = BADGE_AT + 5 * (unit - BADGE);
  const taken = items.all.length ? Array.from(route).filter((cell) => items.gives(cell)) : [];
  for (const [turn, cell] of [...new Set(taken)].entries()) {
    const [x, y] = [tiling.x(cell) + aside, tiling.y(cell) - aside];
    new Pen(context, { fill: WHITE }).disc(x, y, 10.5 * unit).lift();
    new Pen(context, { fill: BLACK }).disc(x, y, 9 * unit).lift();
    draw(context, { stroke: WHITE, width: BADGE_PEN }, NUMBERS[turn], [x, y, unit]);
  }
}
