// Squares, hexagons and triangles, laid out from the patterns of maze/grids/periodic.py.

/** @typedef {import("./board.js").Tiling} Tiling */

/** @implements {Tiling} */
export class Periodic {
  /**
   * @param {import("../constants.js").Pattern} pattern
   * @param {number} rows
   * @param {number} cols
   */
  constructor({ pitch, overhang, tiles }, rows, cols) {
    this.rows = rows;
    this.cols = cols;
    this.size = rows * cols;
    this.tiles = tiles.map((tile) => {
      const downwards = tile.corners.toSorted((a, b) => a[1] - b[1]);
      return { ...tile, left: downwards.filter(([x]) => x <= 0), right: downwards.filter(([x]) => x >= 0) };
    });
    this.across = pitch[0];
    this.down = pitch[1];
    this.width = cols * this.across + overhang[0];
    this.height = rows * this.down + overhang[1];
  }

  /** @param {number} cell */
  #tile(cell) {
    return this.tiles[2 * (Math.floor(cell / this.cols) & 1) + ((cell % this.cols) & 1)];
  }

  /** @param {number} cell */
  position(cell) {
    return [Math.floor(cell / this.cols), cell % this.cols];
  }

  /** @param {number} cell */
  x(cell) {
    return (cell % this.cols) * this.across + this.#tile(cell).centre[0];
  }

  /** @param {number} cell */
  y(cell) {
    return Math.floor(cell / this.cols) * this.down + this.#tile(cell).centre[1];
  }

  sides() {
    return this.tiles[0].moves.length;
  }

  /** @type {Tiling["neighbour"]} */
  neighbour(cell, side) {
    const move = this.#tile(cell).moves[side];
    const row = Math.floor(cell / this.cols) + move[0];
    const col = (cell % this.cols) + move[1];
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols ? row * this.cols + col : -1;
  }

  /** @type {Tiling["cellAt"]} */
  cellAt(x, y) {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return -1;
    // In all three shapes a cell is the ground nearest its centre.
    let nearest = -1;
    let least = Infinity;
    this.eachIn({ left: x, top: y, right: x, bottom: y }, (cell) => {
      const distance = (this.x(cell) - x) ** 2 + (this.y(cell) - y) ** 2;
      if (distance < least) [nearest, least] = [cell, distance];
    });
    return nearest;
  }

  /** @type {Tiling["eachIn"]} */
  eachIn({ left, top, right, bottom }, visit) {
    const firstCol = Math.max(0, Math.floor(left / this.across) - 1);
    const lastCol = Math.min(this.cols - 1, Math.floor(right / this.across));
    const lastRow = Math.min(this.rows - 1, Math.floor(bottom / this.down));
    for (let row = Math.max(0, Math.floor(top / this.down) - 1); row <= lastRow; row++) {
      for (let col = firstCol; col <= lastCol; col++) visit(row * this.cols + col);
    }
  }

  /** @type {Tiling["traceCell"]} */
  traceCell(path, cell, last = cell) {
    const [x, y, lastX, lastY] = [this.x(cell), this.y(cell), this.x(last), this.y(last)];
    const [{ left }, { right }] = [this.#tile(cell), this.#tile(last)];
    path.moveTo(lastX + right[0][0], lastY + right[0][1]);
    for (const corner of left) path.lineTo(x + corner[0], y + corner[1]);
    for (let k = right.length - 1; k >= 0; k--) path.lineTo(lastX + right[k][0], lastY + right[k][1]);
  }

  /** @type {Tiling["traceSide"]} */
  traceSide(path, cell, side) {
    const [x, y] = [this.x(cell), this.y(cell)];
    const { corners } = this.#tile(cell);
    const next = corners[(side + 1) % corners.length];
    path.moveTo(x + corners[side][0], y + corners[side][1]);
    path.lineTo(x + next[0], y + next[1]);
  }

  /** @type {Tiling["traceMove"]} */
  traceMove(path, _from, to) {
    path.lineTo(this.x(to), this.y(to));
  }
}
