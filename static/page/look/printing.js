// The browser's own Print: the whole maze on one page, in place of the controls.
import { mixed } from "../../viewer/colours.js";
import { blankCanvas } from "../../viewer/overview.js";
import { paletteOf } from "../../viewer/palette.js";
import { portraitOf } from "./samples.js";

const [LAYOUT_PIXELS, PRINTED_PIXELS] = [720, 2400]; // across a page: as CSS counts them, and at 300 to the inch
const BLOCK_SHADE = 0.55; // half a page of black is a waste of toner

/** @param {import("../page.js").Page} page */
export function offerPrinting(page) {
  addEventListener("beforeprint", () => {
    const { hasMaze, board, route, tints, look } = page.state;
    document.getElementById("printed")?.remove();
    if (!hasMaze) return;
    const cells = Math.max(board.tiling.width, board.tiling.height) + 2;
    const density = PRINTED_PIXELS / LAYOUT_PIXELS;
    const content = { board, route, marks: tints?.marks ?? null };
    const palette = paletteOf(look);
    if (!board.hasWalls && !look.ink && !look.paper)
      palette.ink = mixed(palette.paper, palette.ink, BLOCK_SHADE);
    const picture = portraitOf(content, palette, LAYOUT_PIXELS / cells, { density });
    // Chromium would replay the strokes on the page, at the wrong scale. Bare pixels it can only copy.
    const { width, height } = picture.canvas;
    const copy = blankCanvas(width, height);
    copy.putImageData(picture.getImageData(0, 0, width, height), 0, 0);
    document.body.append(Object.assign(copy.canvas, { id: "printed" }));
  });
  addEventListener("afterprint", () => document.getElementById("printed")?.remove());
}
