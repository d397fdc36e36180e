// Which part of the maze is in view.

/** @typedef {import("./board.js").Box} Box */

// The paper round the maze is a cell wide, or enough pixels for an endpoint's mark.
const [MARGIN, MARGIN_PIXELS] = [1, 10];
export const LEAST_WHOLE_PIXELS = 3;
const MOST_PIXELS = 96; // to a cell
const CLOSE_PIXELS = 22; // to a cell: near enough to follow a corridor

export class Camera {
  /** The point in the middle of the view, and CSS pixels to a cell. */
  x = 0;
  y = 0;
  scale = 1;
  /** While true, the whole maze stays in view as the window changes. */
  fitted = true;
  view = { width: 1, height: 1 };
  world = { width: 1, height: 1 };

  get fitScale() {
    const { view, world } = this;
    const fitting = (/** @type {number} */ pixels, /** @type {number} */ cells) =>
      Math.min(pixels / (cells + 2 * MARGIN), Math.max(1, pixels - 2 * MARGIN_PIXELS) / cells);
    const scale = Math.min(fitting(view.width, world.width), fitting(view.height, world.height));
    // Whole device pixels to a cell keep lines even, which is worth a little room.
    const pixels = Math.min(scale, MOST_PIXELS) * devicePixelRatio;
    return (pixels >= LEAST_WHOLE_PIXELS ? Math.floor(pixels) : pixels) / devicePixelRatio;
  }

  /** @returns {Box} */
  get box() {
    const [left, top] = this.toWorld(0, 0);
    const [right, bottom] = this.toWorld(this.view.width, this.view.height);
    return { left, top, right, bottom };
  }

  /** About how many cells are in view. */
  get cellsInView() {
    const { left, top, right, bottom } = this.box;
    const across = Math.min(right, this.world.width) - Math.max(left, 0);
    return across * (Math.min(bottom, this.world.height) - Math.max(top, 0));
  }

  /**
   * @param {number} x CSS pixels from the view's left
   * @param {number} y and from its top
   */
  toWorld(x, y) {
    return [
      this.x + (x - this.view.width / 2) / this.scale,
      this.y + (y - this.view.height / 2) / this.scale,
    ];
  }

  /** The same world and view, with all of the maze in it. */
  whole() {
    const camera = Object.assign(new Camera(), this);
    camera.fit();
    return camera;
  }

  fit() {
    this.zoomTo(0);
  }

  /**
   * Zoom, keeping one point of the view still.
   * @param {number} scale
   */
  zoomTo(scale, x = this.view.width / 2, y = this.view.height / 2) {
    const [worldX, worldY] = this.toWorld(x, y);
    this.scale = Math.max(this.fitScale, Math.min(MOST_PIXELS, scale));
    this.fitted = this.scale === this.fitScale;
    const [movedX, movedY] = this.toWorld(x, y);
    this.centreOn(this.x + worldX - movedX, this.y + worldY - movedY);
  }

  /**
   * @param {number} dx CSS pixels
   * @param {number} dy
   */
  panBy(dx, dy) {
    this.centreOn(this.x - dx / this.scale, this.y - dy / this.scale);
  }

  /**
   * Look at a point, as nearly as can be without more emptiness on a side than the whole maze leaves there.
   * Zooming in on the maze only pushes its edges outwards, so that never moves the point under the pointer.
   * @param {number} x
   * @param {number} y
   */
  centreOn(x, y) {
    const { view, world, fitScale } = this;
    this.#place(x, y, (view.width - world.width * fitScale) / 2, (view.height - world.height * fitScale) / 2);
  }

  /**
   * Move as little as keeps a point in the middle part of the view, and fill the view with the maze.
   * @param {number} x
   * @param {number} y
   */
  follow(x, y) {
    const [slackX, slackY] = [this.view.width, this.view.height].map((side) => (0.2 * side) / this.scale);
    this.#place(clamp(this.x, x - slackX, x + slackX), clamp(this.y, y - slackY, y + slackY), 0, 0);
  }

  /**
   * Show a cell from close by.
   * @param {import("./board.js").Tiling} tiling
   * @param {number} cell
   */
  goTo(tiling, cell) {
    this.zoomTo(Math.max(this.scale, CLOSE_PIXELS));
    this.#place(tiling.x(cell), tiling.y(cell), 0, 0);
  }

  /** The last two are the pixels that may stay empty at an edge. @type {(...numbers: number[]) => void} */
  #place(x, y, emptyX, emptyY) {
    const { view, world, scale } = this;
    const margin = Math.max(MARGIN * scale, MARGIN_PIXELS);
    const reach = (/** @type {number} */ side, /** @type {number} */ empty) =>
      this.fitted ? Infinity : (side / 2 - Math.max(margin, empty)) / scale;
    this.x = within(x, world.width, reach(view.width, emptyX));
    this.y = within(y, world.height, reach(view.height, emptyY));
  }
}

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** @type {(centre: number, length: number, reach: number) => number} */
const within = (centre, length, reach) =>
  2 * reach >= length ? length / 2 : clamp(centre, reach, length - reach);
