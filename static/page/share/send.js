// Hand a link to the system's share sheet, or else to the clipboard.
import { copy } from "../clipboard.js";

export const TOO_LARGE = "This maze is too large for a link: download it as a file instead.";

/**
 * @param {import("../page.js").Page} page
 * @param {string} url
 * @param {string} text
 */
export async function send({ address, tasks }, url, text) {
  if (!address.fits) return tasks.showError(TOO_LARGE);
  try {
    await navigator.share({ title: document.title, text, url });
  } catch (error) {
    const wasClosed = error instanceof DOMException && error.name === "AbortError";
    if (!wasClosed) await copy(tasks, url, "Link");
  }
}
