// Round grids, numbered as in maze/grids/polar.py, which gives the number of cells in each ring.
import { ANTICLOCKWISE, CLOCKWISE, FIRST_RING, INWARD, OUTWARD } from "../constants.js";

/** @typedef {import("./board.js").Tiling} Tiling */

const TURN = 2 * Math.PI;
const NOON = -TURN / 4;

/** @implements {Tiling} */
export class Polar {
  /**
   * @param {number[][]} ringSizes
   * @param {number} rings
   */
  constructor(ringSizes, rings) {
    this.sizes = Array.from(
      { length: rings },
      (_, ring) => ringSizes.findLast(([at]) => at <= ring)?.[1] ?? 1,
    );
    this.firsts = [0];
    for (const size of this.sizes) this.firsts.push(this.firsts[this.firsts.length - 1] + size);
    this.rows = rings;
    this.cols = this.sizes[rings - 1];
    this.size = this.firsts[rings];
    this.radius = rings - 0.5;
    this.width = 2 * this.radius;
    this.height = this.width;
  }

  /** @param {number} cell */
  #ring(cell) {
    let ring = Math.min(this.rows - 1, Math.floor(Math.sqrt(cell / Math.PI)));
    while (this.firsts[ring] > cell) ring--;
    while (this.firsts[ring + 1] <= cell) ring++;
    return ring;
  }

  /**
   * @param {number} cell
   * @param {number} along from 0 at the cell's anticlockwise edge to 1 at its clockwise one
   */
  #angle(cell, along = 0.5) {
    const ring = this.#ring(cell);
    return NOON + (TURN * (cell - this.firsts[ring] + along)) / this.sizes[ring];
  }

  /** How many cells of the next ring lie on one of this. */
  #split(/** @type {number} */ ring) {
    return ring + 1 < this.rows ? this.sizes[ring + 1] / this.sizes[ring] : 1;
  }

  /** @param {number} cell */
  position(cell) {
    const ring = this.#ring(cell);
    return [ring, cell - this.firsts[ring]];
  }

  /** @param {number} cell */
  x(cell) {
    return this.radius + this.#ring(cell) * Math.cos(this.#angle(cell));
  }

  /** @param {number} cell */
  y(cell) {
    return this.radius + this.#ring(cell) * Math.sin(this.#angle(cell));
  }

  /** @param {number} cell */
  sides(cell) {
    return cell ? OUTWARD + this.#split(this.#ring(cell)) : FIRST_RING;
  }

  /** @type {Tiling["neighbour"]} */
  neighbour(cell, side) {
    if (!cell) return this.rows > 1 ? 1 + side : -1;
    const [ring, index] = this.position(cell);
    const size = this.sizes[ring];
    if (side === INWARD) return this.firsts[ring - 1] + Math.floor(index / this.#split(ring - 1));
    if (side === CLOCKWISE) return this.firsts[ring] + ((index + 1) % size);
    if (side === ANTICLOCKWISE) return this.firsts[ring] + ((index + size - 1) % size);
    return ring + 1 < this.rows ? this.firsts[ring + 1] + index * this.#split(ring) + side - OUTWARD : -1;
  }

  /** @type {Tiling["cellAt"]} */
  cellAt(x, y) {
    const [dx, dy] = [x - this.radius, y - this.radius];
    const ring = Math.round(Math.sqrt(dx * dx + dy * dy));
    if (ring >= this.rows) return -1;
    return this.firsts[ring] + Math.floor(((Math.atan2(dx, -dy) / TURN + 1) % 1) * this.sizes[ring]);
  }

  /** @type {Tiling["eachIn"]} */
  eachIn({ left, top, right, bottom }, visit) {
    const [dx, dy] = [(left + right) / 2 - this.radius, (top + bottom) / 2 - this.radius];
    const [away, reach] = [Math.hypot(dx, dy), Math.hypot(right - left, bottom - top) / 2 + 1];
    const middle = Math.atan2(dx, -dy) / TURN + 1;
    const spread = away > reach ? Math.asin(reach / away) / TURN : 0.5;
    for (let ring = Math.max(0, Math.floor(away - reach)); ring < Math.min(this.rows, away + reach); ring++) {
      const size = this.sizes[ring];
      const first = Math.floor((middle - spread) * size);
      const count = Math.min(size, Math.ceil(2 * spread * size) + 1);
      for (let k = 0; k < count; k++) visit(this.firsts[ring] + ((first + k) % size));
    }
  }

  /**
   * @param {Path2D} path
   * @param {number} radius
   * @param {number} angle
   */
  #moveTo(path, radius, angle) {
    path.moveTo(this.radius + radius * Math.cos(angle), this.radius + radius * Math.sin(angle));
  }

  /** @type {Tiling["traceCell"]} */
  traceCell(path, cell, last = cell) {
    const [ring, from, to] = [this.#ring(cell), this.#angle(cell, 0), this.#angle(last, 1)];
    this.#moveTo(path, ring + 0.5, from);
    path.arc(this.radius, this.radius, ring + 0.5, from, to);
    if (ring) path.arc(this.radius, this.radius, ring - 0.5, to, from, true);
    path.closePath();
  }

  /** @type {Tiling["traceSide"]} */
  traceSide(path, cell, side) {
    const ring = this.#ring(cell);
    if (cell && (side === CLOCKWISE || side === ANTICLOCKWISE)) {
      const angle = this.#angle(cell, side === CLOCKWISE ? 1 : 0);
      this.#moveTo(path, ring - 0.5, angle);
      path.lineTo(this.radius + (ring + 0.5) * Math.cos(angle), this.radius + (ring + 0.5) * Math.sin(angle));
      return;
    }
    const inward = cell && side === INWARD;
    const [piece, pieces] = inward ? [0, 1] : cell ? [side - OUTWARD, this.#split(ring)] : [side, FIRST_RING];
    const [radius, from] = [ring + (inward ? -0.5 : 0.5), this.#angle(cell, piece / pieces)];
    this.#moveTo(path, radius, from);
    path.arc(this.radius, this.radius, radius, from, this.#angle(cell, (piece + 1) / pieces));
  }

  /** @type {Tiling["traceMove"]} */
  traceMove(path, from, to, isInLanes) {
    // Round the inner of the two rings, and straight through the door between them. A lane needs no door.
    const ring = Math.min(this.#ring(from), this.#ring(to));
    const [begin, end] = [this.#angle(from), this.#angle(to)];
    const isRound = isInLanes ? this.#ring(from) === this.#ring(to) : ring;
    if (isRound) path.arc(this.radius, this.radius, ring, begin, end, Math.sin(end - begin) < 0);
    path.lineTo(this.x(to), this.y(to));
  }
}
