// One canvas that shows a board. The page, its replays and the embedded player all use it.
import { Camera } from "./camera.js";
import { paintItems } from "./items.js";
import { lookOf } from "./look.js";
import { paintEndpoints } from "./marks.js";
import { readPalette } from "./palette.js";
import { clearedFor, easelOn, Picture, Snapshot } from "./picture.js";

/**
 * @typedef {import("./picture.js").Content} Content
 * @typedef {import("./picture.js").Easel} Easel
 * @typedef {(easel: Easel) => void} Overlay
 */

// With more cells in view than this, a moving camera slides snapshots about, and repaints once it rests.
const REPAINTED_IN_MOTION = 2500;
const REST = 120; // milliseconds

export class Viewer {
  camera = new Camera();
  /** Painted over the maze in every frame. @type {Overlay | undefined} */
  overlay;
  /** Called when the user has moved the camera. @type {(() => void) | null} */
  onLook = null;
  /** Where the start and the goal are shown; -1 hides one. */
  endpoints = { start: -1, goal: -1 };
  /** The gems and keys that a player has taken. */
  held = 0;
  /** @type {Picture | null} */
  #picture = null;
  #near = new Snapshot();
  #whole = new Snapshot();
  #frame = 0;
  #resting = 0;
  /** @type {import("./look.js").Look} */
  #look = {};
  #isPlayed = false;
  #life = new AbortController();

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    /** An embed may be moved to another window than the script's. */
    this.window = canvas.ownerDocument.defaultView ?? window;
    this.palette = readPalette(canvas, this.#look);
    const [resize, { signal }] = [() => this.resize(), this.#life];
    const observer = new this.window.ResizeObserver(resize);
    observer.observe(canvas);
    signal.addEventListener("abort", () => observer.disconnect());
    this.window.addEventListener("resize", resize, { signal }); // the pixel density may change while the size stays
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#recolour(), { signal });
  }

  /** Let go of the window and of the maze. */
  close() {
    this.#life.abort();
    this.#picture = null;
  }

  /**
   * Keys that are missing or bad suit the style sheet's paper, which is read afresh. The canvas sends "palette".
   * @param {Parameters<typeof lookOf>[0]} texts
   */
  setLook(texts) {
    this.#look = lookOf(texts);
    this.#recolour();
  }

  /** In a game the cells are shown, and the start's picture is the player's. */
  set playing(/** @type {boolean} */ isPlayed) {
    this.#isPlayed = isPlayed;
    this.update({ floor: isPlayed });
  }

  get content() {
    return this.#picture?.content;
  }

  get board() {
    return this.content?.board;
  }

  /**
   * Show a board. The camera stays where it is if the grid does.
   * @param {Content} content
   */
  show(content) {
    const { tiling, scene } = content.board;
    const { width, height } = tiling;
    if (width !== this.camera.world.width || height !== this.camera.world.height) {
      this.camera.world = { width, height };
      this.camera.fit();
    }
    this.endpoints = { start: scene.start, goal: scene.goal };
    this.#picture = new Picture({ floor: this.#isPlayed, ...content }, this.palette);
    this.#recolour();
  }

  /**
   * Change what is shown with the board, or say that its codes or marks have changed.
   * @param {Partial<Content>} changes
   */
  update(changes = {}) {
    if (this.#picture) this.#picture = new Picture({ ...this.#picture.content, ...changes }, this.palette);
    this.redraw();
  }

  #recolour() {
    this.palette = readPalette(this.canvas, this.#look, this.board);
    this.update();
    this.canvas.dispatchEvent(new Event("palette"));
  }

  /** @param {(camera: Camera) => void} move */
  look(move) {
    move(this.camera);
    this.onLook?.();
    this.redraw();
  }

  /** @param {Camera} other look where this one does */
  mirror({ x, y, scale, fitted }) {
    this.camera.zoomTo(fitted ? 0 : scale);
    this.camera.centreOn(x, y);
    this.redraw();
  }

  /**
   * Where a pointer is, in cells.
   * @param {{clientX: number, clientY: number}} pointer
   */
  pointAt({ clientX, clientY }) {
    const [{ left, top, width, height }, { view }] = [this.canvas.getBoundingClientRect(), this.camera];
    return this.camera.toWorld(
      ((clientX - left) * view.width) / width,
      ((clientY - top) * view.height) / height,
    );
  }

  /**
   * Whether a point is on a cell, or within a fingertip of it.
   * @param {number[]} point
   * @param {number} cell
   */
  touches([x, y], cell) {
    const tiling = this.board?.tiling;
    if (!tiling || cell < 0) return false;
    return Math.hypot(x - tiling.x(cell), y - tiling.y(cell)) < Math.max(0.6, 20 / this.camera.scale);
  }

  redraw() {
    this.#frame ||= this.window.requestAnimationFrame(() => this.#draw());
  }

  resize() {
    if (!this.canvas.clientWidth || !this.canvas.clientHeight) return;
    // As laid out: a dialog that zooms in scales the bounding box, and tells no one when it has finished.
    const { width, height } = getComputedStyle(this.canvas);
    this.camera.view = { width: Number.parseFloat(width), height: Number.parseFloat(height) };
    this.camera.zoomTo(this.camera.fitted ? 0 : this.camera.scale);
    this.#draw(true); // at once: resizing has blanked the canvas
  }

  #draw(atRest = false) {
    this.window.cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { camera } = this;
    const picture = this.#picture;
    if (!picture || camera.view.width <= 1) return;
    const snapshot = camera.fitted ? this.#whole : this.#near;
    const slides = !atRest && this.#whole.picture === picture && camera.cellsInView > REPAINTED_IN_MOTION;
    if (!snapshot.shows(picture, camera) && !slides) picture.paintInto(snapshot, camera);
    const easel = easelOn(
      clearedFor(this.context, camera, this.palette),
      camera,
      this.palette,
      picture.content,
    );
    const sharp = snapshot.shows(picture, camera);
    if (!sharp) this.#whole.paint(easel);
    if (sharp || (this.#near.picture === picture && !camera.fitted)) snapshot.paint(easel);
    paintItems(easel, picture.content, this.#isPlayed ? this.held : 0);
    paintEndpoints(easel, picture.content.board.tiling, this.endpoints, this.#isPlayed);
    this.overlay?.(easel);
    clearTimeout(this.#resting);
    if (!sharp || this.#whole.picture !== picture) this.#resting = setTimeout(() => this.#rest(), REST);
  }

  #rest() {
    const [picture, whole] = [this.#picture, this.camera.whole()];
    const mayLaterSlide = whole.cellsInView > REPAINTED_IN_MOTION;
    if (!picture || !mayLaterSlide) return;
    if (!this.#whole.shows(picture, whole)) picture.paintInto(this.#whole, whole);
    this.#draw(true);
  }
}
