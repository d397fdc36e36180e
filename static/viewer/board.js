// A Scene from Python, with the questions that a painter and a player ask of it.
import { MISSING, OPEN, PATTERNS, RING_SIZES, TUNNEL_ACROSS, TUNNEL_DOWN } from "../constants.js";
import { Items } from "./items.js";
import { Periodic } from "./periodic.js";
import { Polar } from "./polar.js";
import { cellsOfPicture } from "./reveal.js";

/**
 * @typedef {{left: number, top: number, right: number, bottom: number}} Box
 *
 * @typedef {object} Tiling Where cells lie, in units of about one cell. -1 is no cell.
 * @property {number} rows
 * @property {number} cols
 * @property {number} size
 * @property {number} width
 * @property {number} height
 * @property {(cell: number) => number[]} position
 * @property {(cell: number) => number} x
 * @property {(cell: number) => number} y
 * @property {(cell: number) => number} sides
 * @property {(cell: number, side: number) => number} neighbour
 * @property {(x: number, y: number) => number} cellAt
 * @property {(box: Box, visit: (cell: number) => void) => void} eachIn
 * @property {(path: Path2D, cell: number, last?: number) => void} traceCell or the hull of a row's cells up to `last`
 * @property {(path: Path2D, cell: number, side: number) => void} traceSide
 * @property {(path: Path2D, from: number, to: number, isInLanes: boolean) => void} traceMove
 *
 * @typedef {object} Scene As maze/model/scene.py encodes it.
 * @property {import("../constants.js").Kind} kind
 * @property {import("../constants.js").Shape} shape
 * @property {number} rows
 * @property {number} cols
 * @property {number} start
 * @property {number} goal
 * @property {number[][]} gaps cells and sides where the outer wall is open
 * @property {string} fingerprint
 * @property {ArrayLike<number>} codes one for each cell, as in maze/model/cells.py
 * @property {ArrayLike<number>} route a shortest solution; empty if there is none, or it is withheld
 * @property {string} [items]
 * @property {number[]} [picture]
 * @property {import("../play/hints.js").Signposts} [signposts]
 * @property {number | null} [moves]
 * @property {string} [link]
 * @property {number} [recipe] the checksum of the link that its payload followed
 * @property {number} [level]
 * @property {number} [daily]
 */

/**
 * @param {{shape: string, rows: number, cols: number}} grid
 * @returns {Tiling}
 */
export function tilingOf({ shape, rows, cols }) {
  return shape === "polar" ? new Polar(RING_SIZES, rows) : new Periodic(PATTERNS[shape], rows, cols);
}

export class Board {
  /** @type {number | undefined} */
  #size;

  /** @param {Scene} scene */
  constructor(scene) {
    this.scene = scene;
    this.tiling = tilingOf(scene);
    this.items = new Items(scene.items);
    this.picture = cellsOfPicture(scene.picture ?? []);
    this.hasWalls = scene.kind === "wall";
    /** A copy, which a replay may change. */
    this.codes = new Uint8Array(scene.codes);
    this.isSolvable = typeof scene.moves === "number" || scene.start === scene.goal;
    this.hasBridges =
      this.hasWalls &&
      scene.shape === "square" &&
      this.codes.some((code) => code & (TUNNEL_ACROSS | TUNNEL_DOWN));
  }

  /**
   * Whether a tunnel runs under a cell, towards that side.
   * @param {number} cell
   * @param {number} side
   */
  hasTunnel(cell, side) {
    return this.hasBridges && (this.codes[cell] & (side % 2 ? TUNNEL_ACROSS : TUNNEL_DOWN)) !== 0;
  }

  /** @param {number} cell */
  isBridge(cell) {
    return this.hasTunnel(cell, 0) || this.hasTunnel(cell, 1);
  }

  /**
   * The bridge that a move passes under, or -1.
   * @param {number} from
   * @param {number} to
   */
  bridgeOver(from, to) {
    const between = (from + to) / 2;
    return this.hasBridges && from !== to && !this.beside(from).includes(to) && this.isBridge(between)
      ? between
      : -1;
  }

  /**
   * Where a side of a cell would lead if it were open: to the next cell, or through a tunnel to the one after.
   * @param {number} cell
   * @param {number} side
   */
  through(cell, side) {
    const other = this.tiling.neighbour(cell, side);
    if (!this.hasBridges) return other;
    if (this.hasTunnel(cell, side)) return -1;
    return this.hasTunnel(other, side) ? this.tiling.neighbour(other, side) : other;
  }

  /**
   * Whether the outer wall is left open there.
   * @param {number} cell
   * @param {number} side
   */
  isGap(cell, side) {
    return this.scene.gaps.some((gap) => gap[0] === cell && gap[1] === side);
  }

  /** How many cells there are: on a mask such as lettering, a small part of the grid. */
  get size() {
    this.#size ??= this.codes.reduce((sum, code) => sum + (code & MISSING ? 0 : 1), 0);
    return this.#size;
  }

  /** @param {number} cell */
  exists(cell) {
    return cell >= 0 && !(this.codes[cell] & MISSING);
  }

  /** @param {number} cell */
  isOpen(cell) {
    return cell >= 0 && (this.codes[cell] & OPEN) !== 0;
  }

  /**
   * Whether one can walk from a cell through one of its sides.
   * @param {number} cell
   * @param {number} side
   * @returns {boolean}
   */
  leadsOn(cell, side) {
    const other = this.through(cell, side);
    if (!this.isOpen(cell) || !this.isOpen(other)) return false;
    if (!this.hasWalls) return true;
    if (other > cell) return this.leadsForward(cell, side);
    // A passage is noted in the lower of its two cells.
    for (let back = this.tiling.sides(other) - 1; back >= 0; back--) {
      if (this.through(other, back) === cell) return this.leadsOn(other, back);
    }
    return false;
  }

  /**
   * Whether a room has a passage to a higher-numbered one: through that side, or else through any.
   * @param {number} cell
   * @param {number} [side]
   */
  leadsForward(cell, side) {
    return (this.codes[cell] & (side === undefined ? ~(OPEN | MISSING) : 1 << side)) !== 0;
  }

  /**
   * The neighbour through each side of a cell; -1 where the grid ends.
   * @param {number} cell
   */
  beside(cell) {
    return Array.from({ length: this.tiling.sides(cell) }, (_, side) => this.tiling.neighbour(cell, side));
  }

  /**
   * The cells that one can walk to.
   * @param {number} cell
   */
  ways(cell) {
    return this.beside(cell).flatMap((_, side) => (this.leadsOn(cell, side) ? this.through(cell, side) : []));
  }
}
