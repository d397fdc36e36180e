// Pan and zoom by wheel, drag, pinch and keys. A tool gets the first say on each press.

/**
 * @typedef {import("./viewer.js").Viewer} Viewer
 *
 * @typedef {object} Drag
 * @property {(point: number[]) => void} [move]
 * @property {(point: number[]) => void} [end]
 * @property {() => void} [cancel]
 *
 * @typedef {object} Tool
 * @property {(point: number[], event: PointerEvent) => Drag | null} [press] null leaves the drag to pan
 * @property {(point: number[]) => void} [tap]
 * @property {(point: number[]) => string} [cursor]
 * @property {(event: KeyboardEvent) => boolean} [key] true if it took the key
 */

export const ZOOM_STEP = 1.5;
const KEY_PAN = 60; // pixels
// Pixels. Past the first a press begins to drag; a finger may slip up to the second and still mean a tap.
const TAP_SLACK = 6;
export const FINGER_SLACK = 24;
const SLOWEST_SLIP = 400; // milliseconds; a slower finger is panning

/** @type {Record<string, number[]>} */
export const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

export class Gestures {
  /** @type {Tool} */
  tool = {};
  /** @type {Map<number, {x: number, y: number}>} */
  #pointers = new Map();
  /** @type {Drag | null} */
  #drag = null;
  #pressed = { x: 0, y: 0, point: [0, 0], time: 0 };
  /** The furthest that the pointer has been from there. */
  #travelled = 0;

  /**
   * @param {Viewer} viewer
   * @param {boolean} guest inside someone else's page, where the plain wheel and idle arrows belong to the host
   */
  constructor(viewer, guest = false) {
    this.viewer = viewer;
    this.guest = guest;
    const { canvas } = viewer;
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#release(event));
    canvas.addEventListener("pointercancel", (event) => this.#release(event));
    canvas.addEventListener("keydown", (event) => this.#key(event));
    // Chromium would take a swipe for a fling, whatever touch-action says, and spend the next tap on ending it.
    if (!guest) canvas.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    const wheel = (/** @type {WheelEvent} */ event) => {
      if (guest && !event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      // A trackpad's pinch arrives as small turns of the wheel with Ctrl held.
      const turn = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
      const factor = 2 ** (-Math.max(-200, Math.min(200, turn)) / 300);
      viewer.look((camera) => camera.zoomTo(camera.scale * factor, event.offsetX, event.offsetY));
    };
    canvas.addEventListener("wheel", wheel, { passive: false });
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button) return;
    this.viewer.canvas.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, { x: event.offsetX, y: event.offsetY });
    const alone = this.#pointers.size === 1;
    this.#drag?.cancel?.();
    const point = this.viewer.pointAt(event);
    this.#pressed = { x: event.offsetX, y: event.offsetY, point, time: event.timeStamp };
    this.#drag = (alone && this.tool.press?.(point, event)) || null;
    this.#travelled = alone ? 0 : Infinity;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const { viewer } = this;
    const was = this.#pointers.get(event.pointerId);
    if (!was) {
      viewer.canvas.style.cursor = this.tool.cursor?.(viewer.pointAt(event)) ?? "";
      return;
    }
    const now = { x: event.offsetX, y: event.offsetY };
    const other = [...this.#pointers.values()].find((pointer) => pointer !== was);
    this.#pointers.set(event.pointerId, now);
    this.#travelled = Math.max(this.#travelled, Math.hypot(now.x - this.#pressed.x, now.y - this.#pressed.y));
    if (this.#travelled < TAP_SLACK) return;
    if (this.#drag) return this.#drag.move?.(viewer.pointAt(event));
    viewer.look((camera) => {
      const share = other ? 0.5 : 1;
      camera.panBy((now.x - was.x) * share, (now.y - was.y) * share);
      if (!other) return;
      const [before, after] = [was, now].map(({ x, y }) => Math.max(1, Math.hypot(x - other.x, y - other.y)));
      camera.zoomTo((camera.scale * after) / before, (now.x + other.x) / 2, (now.y + other.y) / 2);
    });
  }

  /** @param {PointerEvent} event */
  #release(event) {
    if (!this.#pointers.delete(event.pointerId)) return;
    const [drag, point] = [this.#drag, this.viewer.pointAt(event)];
    this.#drag = null;
    if (event.type === "pointercancel") return drag?.cancel?.();
    drag?.end?.(point);
    const hasPanned =
      !drag && !this.viewer.camera.fitted && event.timeStamp - this.#pressed.time > SLOWEST_SLIP;
    const maySlip = event.pointerType !== "mouse" && !drag?.move && !hasPanned;
    if (this.#travelled < (maySlip ? FINGER_SLACK : TAP_SLACK)) this.tool.tap?.(this.#pressed.point);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (this.tool.key?.(event) || this.#lookByKey(event.key)) event.preventDefault();
  }

  /** @param {string} key */
  #lookByKey(key) {
    const { viewer } = this;
    const arrow = !(this.guest && viewer.camera.fitted) && ARROWS[key];
    if (arrow) viewer.look((camera) => camera.panBy(-arrow[0] * KEY_PAN, -arrow[1] * KEY_PAN));
    else if (key === "+" || key === "=") viewer.look((camera) => camera.zoomTo(camera.scale * ZOOM_STEP));
    else if (key === "-") viewer.look((camera) => camera.zoomTo(camera.scale / ZOOM_STEP));
    else if (key === "0") viewer.look((camera) => camera.fit());
    else return false;
    return true;
  }
}
