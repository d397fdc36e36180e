// Hand something to the system: to its clipboard, its share sheet or its downloads.

import { make, part } from "../../dom.js";
import { learn, say } from "../language.js";

export const TOO_LARGE = "This maze is too large for a link: download it as a file instead.";

/** Say whether it worked, too. @type {(tasks: Page["tasks"], text: string, done: string) => Promise<void>} */
export async function copy(tasks, text, done) {
  const words = learn(); // which a player may not have needed yet
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Frames and plain http have no clipboard API, but may copy a selection.
    const focused = document.activeElement;
    const field = make("textarea", { value: text, className: "unseen" });
    part("messages").after(field); // where no dialog hides it
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    if (focused instanceof HTMLElement) focused.focus();
    await words;
    if (!copied)
      return tasks.showError(
        say("The browser would not copy that: select it under Share, and copy it there."),
      );
  }
  await words;
  tasks.showToast(say(done));
}

/** With no share sheet, the words and the link are copied. @type {(page: Page, url: string, text: string) => Promise<void>} */
export async function send({ address, tasks }, url, text) {
  if (!address.fits) return tasks.showError(say(TOO_LARGE));
  try {
    await navigator.share({ title: document.title, text, url });
  } catch (error) {
    const wasClosed = error instanceof DOMException && error.name === "AbortError";
    if (!wasClosed) await copy(tasks, `${text} ${url}`, "Link copied");
  }
}

/** @param {{name: string, data: BlobPart}} file */
export function save({ name, data }) {
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
