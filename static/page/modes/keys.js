// Keys that work wherever the focus is, outside a field.
import { hasKeys } from "../../play/device.js";

const NOT_TYPED_IN = ["checkbox", "radio", "range", "file", "color"];

/** @param {EventTarget | null} target */
export const isTypedIn = (target) =>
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
