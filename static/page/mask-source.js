// Where the mask comes from. Text and pictures are kept, so that a new size samples them afresh.
import { capitalised, input, options, part, select, showOnly } from "../dom.js";
import { site } from "../site.js";
import { pixelsOfPicture, pixelsOfText } from "./pixels.js";

const PICTURE_SIDE = 2000; // pixels; no grid is finer
const RESAMPLED_BY = ["mask", "rows", "cols", "shape", "difficulty"];

export class MaskSource {
  #source = select("mask-source");
  /** The mask that the text or picture last gave. */
  #sampled = "";
  /** Text sets the columns to suit its letters. These are the ones to go back to. */
  #colsBeforeText = "";

  /** @param {() => void} onChange */
  constructor(onChange) {
    const outlines = site.menus.outlines.map(
      (name) => /** @type {[string, string]} */ ([name, capitalised(name)]),
    );
    this.#source.append(...options([["", "None"], ...outlines, ["text", "Text…"], ["picture", "Picture…"]]));
    this.#source.append(Object.assign(new Option("Own cells", "cells"), { hidden: true, disabled: true }));
    const changed = () => {
      const source = this.#source.value;
      this.#showFields();
      if (source !== "text" && this.#colsBeforeText) input("cols").value = this.#colsBeforeText;
      this.#colsBeforeText = source === "text" ? this.#colsBeforeText || input("cols").value : "";
      if (source !== "text" && source !== "picture") input("mask").value = source;
      if (source !== "picture" || this.#picture) onChange();
    };
    for (const id of ["source", "picture", "threshold", "invert"])
      part(`mask-${id}`).addEventListener("change", changed);
    input("mask-text").addEventListener("input", () => input("mask-text").value.trim() && changed());
    this.#showFields();
  }

  get #picture() {
    return input("mask-picture").files?.[0];
  }

  /**
   * Carve with a mask sampled from the text or the picture; null if these changes need no new sample.
   * @param {import("./tasks.js").Ask} ask
   * @param {Record<string, string>} settings
   * @param {string[]} changed
   */
  carve(ask, settings, changed) {
    const isText = this.#source.value === "text";
    const picture = this.#source.value === "picture" ? this.#picture : undefined;
    if (!(isText || picture) || !changed.some((name) => RESAMPLED_BY.includes(name))) return null;
    return (async () => {
      const { grey, width } = picture
        ? await pixelsOfPicture(picture, PICTURE_SIDE)
        : pixelsOfText(input("mask-text").value);
      const sampling = {
        width,
        threshold: picture ? input("mask-threshold").valueAsNumber : 128,
        invert: input("mask-invert").checked,
        sets_cols: isText && !changed.includes("cols"),
      };
      const shown = await ask("mask_by_picture", { settings, changed, ...sampling }, grey);
      this.#sampled = shown.settings.mask;
      return shown;
    })();
  }

  /** @param {string} mask that of the maze on screen */
  show(mask) {
    const isSampled = mask && mask === this.#sampled && ["text", "picture"].includes(this.#source.value);
    if (!isSampled) this.#source.value = !mask || site.menus.outlines.includes(mask) ? mask : "cells";
    if (!isSampled) this.#colsBeforeText = "";
    this.#showFields();
  }

  #showFields() {
    const source = this.#source.value;
    showOnly("data-mask", source);
    part("pieces-field").hidden = !["text", "picture", "cells"].includes(source);
  }
}
