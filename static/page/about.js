// The About dialog.
import { button, byId } from "../dom.js";

/** @param {import("./page.js").Page} page */
export function offerAbout(page) {
  const dialog = byId("about", HTMLDialogElement);
  button("open-about").addEventListener("click", () => {
    byId("about-picture", HTMLImageElement).src = `${page.site.engine.app}/about.svg`;
    dialog.showModal();
  });
  button("close-about").addEventListener("click", () => dialog.close());
}
