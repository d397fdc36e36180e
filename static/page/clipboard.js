// Put text on the clipboard, and say whether that worked.
import { make } from "../dom.js";

/**
 * @param {import("./tasks.js").Tasks} tasks
 * @param {string} text
 * @param {string} what
 */
export async function copy(tasks, text, what) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Frames and plain http have no clipboard API, but may copy a selection.
    const focused = document.activeElement;
    const field = make("textarea", { value: text, className: "unseen" });
    (document.querySelector("dialog[open]") ?? document.body).append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    if (focused instanceof HTMLElement) focused.focus();
    if (!copied)
      return tasks.showError("The browser would not copy that: select it under Share, and copy it there.");
  }
  tasks.showToast(`${what} copied`);
}
