// The keyboard in the modes: keys that work outside any field, and a cursor that does what a pointer does.

import { part } from "../../dom.js";
import { Compass, headingOf } from "../../play/compass.js";
import { hasKeys } from "../../play/device.js";
import { paintWalker } from "../../viewer/figures.js";
import { capitalised } from "../../words.js";
import { say } from "../language.js";
import { placeOf } from "../stage.js";

const NOT_TYPED_IN = ["checkbox", "radio", "range", "file", "color"];

/** @param {EventTarget | null} target */
const isTypedIn = (target) =>
  target instanceof HTMLTextAreaElement ||
  (target instanceof HTMLInputElement && !NOT_TYPED_IN.includes(target.type));

/** Whether a key is for the maze, rather than for a field or whatever else is on screen. */
export const isForMaze = (/** @type {Page} */ { state }, /** @type {Event} */ { target }) =>
  !isTypedIn(target) && state.screen === "maze" && !state.isAboutOpen;

/** The help for the inputs that this device has. */
export const helpFor = (/** @type {string} */ pointer, /** @type {string} */ keys) =>
  hasKeys() ? `${pointer} ${keys}`.trim() : pointer;

/**
 * Take over Undo and Redo. Left to itself, the browser would undo the last field that was typed in, and so
 * carve another maze.
 * @type {(page: Page, travel: (steps: -1 | 1) => void) => void}
 */
export function onUndo(page, travel) {
  document.addEventListener("keydown", (event) => {
    const letter = /^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "");
    const steps = { Z: event.shiftKey ? 1 : -1, Y: event.ctrlKey ? 1 : 0 }[letter.toUpperCase()];
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !steps || isTypedIn(event.target)) return;
    event.preventDefault();
    if (isForMaze(page, event)) travel(steps < 0 ? -1 : 1);
  });
  // A field with nothing left to undo hands on to the one before it, and so does the browser's own menu.
  document.addEventListener("beforeinput", (event) => {
    if (event.inputType.startsWith("history") && event.target !== document.activeElement)
      event.preventDefault();
  });
}

export class Cursor {
  #isInUse = false;

  /**
   * @param {Page} page
   * @param {import("../../viewer/board.js").Board} board
   * @param {(cell: number) => string} describe a sentence with a `{place}`
   */
  constructor({ viewer, state }, board, describe) {
    this.viewer = viewer;
    this.board = board;
    this.describe = describe;
    this.cell = state.board.scene.start;
  }

  /** @type {import("../../viewer/viewer.js").Overlay} */
  overlay = (easel) => {
    if (this.#isInUse) paintWalker(easel, this.board.tiling.x(this.cell), this.board.tiling.y(this.cell));
  };

  /**
   * The side of the cursor's cell that a key points at; -1 at an edge, undefined for a key that is no direction.
   * @param {KeyboardEvent} event
   */
  sideFor(event) {
    const { board } = this;
    const [heading, beside] = [headingOf(event, board.scene.shape), board.beside(this.cell)];
    if (!heading) return undefined;
    const existing = beside.filter((other) => board.exists(other));
    const cell = new Compass(board.tiling, this.cell, existing).follow(heading);
    return cell < 0 ? -1 : beside.indexOf(cell);
  }

  /**
   * Move if the key is a direction, and say whether it was.
   * @param {KeyboardEvent} event
   */
  steer(event) {
    const { tiling } = this.board;
    const side = this.sideFor(event);
    if (side === undefined) return false;
    if (side >= 0) this.cell = tiling.neighbour(this.cell, side);
    this.#isInUse = true;
    this.viewer.look((camera) => camera.follow(tiling.x(this.cell), tiling.y(this.cell)));
    part("spoken").textContent = capitalised(
      say(this.describe(this.cell), { place: placeOf(this.board, this.cell) }),
    );
    return true;
  }
}
