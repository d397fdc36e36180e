// The browser's own Print: the whole maze or the traced picture on one page, in place of the controls.
import { mixed } from "../../viewer/colours.js";
import { blankCanvas } from "../../viewer/overview.js";
import { paletteOf } from "../../viewer/palette.js";
import { tracedPicture } from "../open/traced.js";
import { portraitOf } from "./samples.js";

const [LAYOUT_PIXELS, PRINTED_PIXELS] = [720, 2400]; // across a page: as CSS counts them, and at 300 to the inch
const BLOCK_SHADE = 0.55; // half a page of black is a waste of toner

/** @param {Page} page */
export function offerPrinting(page) {
  const remove = () => document.getElementById("printed")?.remove();
  addEventListener("afterprint", remove);
  addEventListener("beforeprint", () => {
    remove();
    const picture = pictureOf(page.state);
    if (!picture) return;
    // Chromium would replay the strokes on the page, at the wrong scale. Bare pixels it can only copy.
    const { width, height } = picture.canvas;
    const copy = blankCanvas(width, height);
    copy.putImageData(picture.getImageData(0, 0, width, height), 0, 0);
    document.body.append(Object.assign(copy.canvas, { id: "printed" }));
  });
}

/** Nothing where the screen is about several mazes, or a text: that prints as it stands. @param {PageState} state */
function pictureOf({ screen, original, hasMaze, board, route, tints, look }) {
  if (screen === "original") return original?.size && tracedPicture(original);
  if (!hasMaze || screen === "comparison" || screen === "sheets") return undefined;
  const cells = Math.max(board.tiling.width, board.tiling.height) + 2;
  const content = { board, route, marks: tints?.marks ?? null };
  const palette = paletteOf(look);
  if (!board.hasWalls && !look.ink && !look.paper)
    palette.ink = mixed(palette.paper, palette.ink, BLOCK_SHADE);
  return portraitOf(content, palette, LAYOUT_PIXELS / cells, { density: PRINTED_PIXELS / LAYOUT_PIXELS });
}
