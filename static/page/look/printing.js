// The browser's own Print: the whole maze or the traced picture on one page, in place of the controls.
import { portraitForPaper, printedCanvas } from "../../viewer/portrait.js";
import { tracedPicture } from "../open/traced.js";

/** @param {Page} page */
export function offerPrinting(page) {
  const remove = () => document.getElementById("printed")?.remove();
  addEventListener("afterprint", remove);
  addEventListener("beforeprint", () => {
    remove();
    const picture = pictureOf(page.state);
    if (picture) document.body.append(printedCanvas(picture));
  });
}

/** Nothing where the screen is about several mazes, or a text: look.css prints that alone. @param {PageState} state */
function pictureOf({ screen, original, hasMaze, board, route, tints, look, mode }) {
  if (screen === "original") return original?.size && tracedPicture(original);
  if (!hasMaze || screen === "comparison" || screen === "sheets") return undefined;
  return portraitForPaper(mode.own?.content() ?? { board, route, marks: tints?.marks ?? null }, look);
}
