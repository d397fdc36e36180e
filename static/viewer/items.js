// Gems, keys and doors: the rules of maze/model/items.py, and the pictures of maze/draw/items.py.
import { ITEM_COLORS, ITEM_PICTURES, ITEM_UNITS, LOCKS, MIN_ITEM_SCALE, ROOM_SHADE } from "../constants.js";
import { isDark, mixed, visible } from "./colours.js";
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

/**
 * Its place is x, y, and the length of a unit of its picture.
 * @type {(context: CanvasRenderingContext2D, item: {kind: string, shape: string}, paper: string, place: number[], fading?: number) => void}
 */
export function paintItem(context, { kind, shape }, paper, [x, y, unit], fading = 0) {
  const own = mixed(visible((ITEM_COLORS[shape] ?? ITEM_COLORS.gem)[+isDark(paper)], paper), paper, fading);
  for (const [data, paint, width, isFilled] of ITEM_PICTURES[shape ? `${kind}-${shape}` : kind]) {
    const colour = { own, paper }[paint] ?? paint;
    const pen = new Pen(context, {
      fill: isFilled ? colour : "",
      stroke: width ? colour : "",
      width: width * unit,
    });
    pen.next().addPath(new Path2D(data), { a: unit, d: unit, e: x, f: y });
    pen.lift();
  }
}

/**
 * What still lies in the maze, numbered in the order in which a route takes it.
 * @type {(easel: Easel, content: import("./picture.js").Content, held?: number) => void}
 */
export function paintItems(
  { context, palette, scale },
  { board: { items, tiling, scene }, route },
  held = 0,
) {
  const unit = ITEM_UNITS[scene.kind][scene.shape] * Math.max(1, MIN_ITEM_SCALE / scale);
  const taken = new Set(items.all.length ? Array.from(route).filter((cell) => items.gives(cell)) : []);
  const numbers = [...taken].map((cell, k) => ({ kind: "order", shape: `${k + 1}`, cell, bit: 0 }));
  for (const item of [...items.all, ...numbers]) {
    const place = [tiling.x(item.cell), tiling.y(item.cell), unit];
    if (!(held & item.bit)) paintItem(context, item, palette.paper, place);
    else if (item.kind === "door") paintItem(context, item, palette.paper, place, OPENED);
  }
}

/** @type {(easel: Easel, board: import("./board.js").Board) => void} */
export function paintRooms({ context, palette }, { items: { rooms }, tiling }) {
  context.fillStyle = palette.ink + Math.round(255 * ROOM_SHADE).toString(16);
  for (let k = 0; k < rooms.length; k += 2) {
    const [[top, left], [bottom, right]] = rooms.slice(k, k + 2).map((cell) => tiling.position(cell));
    context.fillRect(left, top, right + 1 - left, bottom + 1 - top);
  }
}
