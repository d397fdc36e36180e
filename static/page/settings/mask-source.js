// Where the mask comes from. Text and pictures are kept, so that a new size samples them afresh.
import {
  capitalised,
  fillIn,
  form,
  input,
  options,
  part,
  select,
  showOnly,
  textOf,
  textsOf,
} from "../../dom.js";
import { pixelsOfPicture, pixelsOfText } from "../pixels.js";

const PICTURE_SIDE = 2000; // pixels; no grid is finer
const RESAMPLED_BY = ["mask", "rows", "cols", "shape", "difficulty"];
const SAMPLED = ["text", "picture"];

export class MaskSource {
  /** The mask that the text or picture last gave. */
  #sampled = "";
  /** Text sets the columns to suit its letters. These are the ones to go back to. */
  #colsBeforeText = "";

  /**
   * @param {import("../page.js").Page} page
   * @param {() => void} onChange
   */
  constructor(page, onChange) {
    this.page = page;
    /** @type {[string, string][]} */
    const outlines = page.site.menus.outlines.map((name) => [name, capitalised(name)]);
    const own = Object.assign(new Option("Own cells", "cells"), { hidden: true, disabled: true });
    select("mask-source").append(
      ...options([["", "None"], ...outlines, ["text", "Text…"], ["picture", "Picture…"]]),
      own,
    );
    page.watch(["masking"], ({ masking }) => {
      fillIn(form("masking"), masking);
      showOnly("data-mask", masking.source);
      part("pieces-field").hidden = ![...SAMPLED, "cells"].includes(masking.source);
    });
    page.update({ masking: textsOf(form("masking")) });
    const changed = (/** @type {Event} */ { target }) => {
      const masking = { ...page.state.masking, ...textOf(target) };
      const [{ source, text }, settings] = [masking, { ...page.state.settings }];
      if (source !== "text") settings.cols = this.#colsBeforeText || settings.cols;
      this.#colsBeforeText = source === "text" ? this.#colsBeforeText || settings.cols : "";
      if (!SAMPLED.includes(source)) settings.mask = source;
      page.update({ masking, settings, maskPicture: input("mask-picture").files?.[0] });
      if (source === "picture" ? page.state.maskPicture : source !== "text" || text.trim()) onChange();
    };
    for (const id of ["source", "picture", "threshold", "invert"])
      part(`mask-${id}`).addEventListener("change", changed);
    input("mask-text").addEventListener("input", changed);
  }

  /**
   * Carve with a mask sampled from the text or the picture; null if these changes need no new sample.
   * @type {(ask: Ask, settings: Texts, changed: string[]) => Promise<MazeReply> | null}
   */
  carve(ask, settings, changed) {
    const { masking, maskPicture } = this.page.state;
    const [isText, picture] = [masking.source === "text", masking.source === "picture" && maskPicture];
    if (!(isText || picture) || !changed.some((name) => RESAMPLED_BY.includes(name))) return null;
    return (async () => {
      const { grey, width } = picture
        ? await pixelsOfPicture(picture, PICTURE_SIDE)
        : pixelsOfText(masking.text);
      const sampling = {
        threshold: picture ? Number(masking.threshold) : 128,
        invert: masking.invert === "1",
        sets_cols: isText && !changed.includes("cols"),
      };
      const shown = await ask("mask_by_picture", { settings, changed, data: grey, width, ...sampling });
      this.#sampled = shown.settings.mask;
      return shown;
    })();
  }

  /** @param {string} mask that of the maze on screen */
  adopt(mask) {
    const { masking } = this.page.state;
    if (mask && mask === this.#sampled && SAMPLED.includes(masking.source)) return;
    const source = !mask || this.page.site.menus.outlines.includes(mask) ? mask : "cells";
    this.#colsBeforeText = "";
    this.page.update({ masking: { ...masking, source } });
  }
}
