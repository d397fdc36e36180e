// The browser's own Print: the whole maze on one page, in place of the controls.
import { paletteOf } from "../../viewer/palette.js";
import { portraitOf } from "./samples.js";

const [LAYOUT_PIXELS, PRINTED_PIXELS] = [720, 2400]; // across a page: as CSS counts them, and at 300 to the inch

/** @param {import("../page.js").Page} page */
export function offerPrinting(page) {
  addEventListener("beforeprint", () => {
    const { hasMaze, board, route, tints, look } = page.state;
    document.getElementById("printed")?.remove();
    if (!hasMaze) return;
    const cells = Math.max(board.tiling.width, board.tiling.height) + 2;
    const density = PRINTED_PIXELS / LAYOUT_PIXELS;
    const content = { board, route, marks: tints?.marks ?? null };
    const picture = portraitOf(content, paletteOf(look), LAYOUT_PIXELS / cells, { density });
    document.body.append(Object.assign(picture, { id: "printed" }));
  });
  addEventListener("afterprint", () => document.getElementById("printed")?.remove());
}
