// Where the mask comes from. Text and pictures are kept, so that a new size samples them afresh.
import { capitalised, input, options, part, select } from "../dom.js";
import { site } from "../site.js";
import { pixelsOfPicture, pixelsOfText } from "./pixels.js";

const PICTURE_SIDE = 2000; // pixels; no grid is finer
const MOST_TEXT_COLUMNS = 240;
const RESAMPLED_BY = ["mask", "rows", "cols", "shape", "difficulty"];

export class MaskSource {
  #source = select("mask-source");
  /** The mask that the text or picture last gave. */
  #sampled = "";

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
      if (source === "text") this.#widenForText();
      else if (source !== "picture") input("mask").value = source;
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
      const [threshold, invert] = [
        picture ? input("mask-threshold").valueAsNumber : 128,
        input("mask-invert").checked,
      ];
      const shown = await ask("mask_by_picture", { settings, changed, width, threshold, invert }, grey);
      this.#sampled = shown.settings.mask;
      return shown;
    })();
  }

  /** @param {string} mask that of the maze on screen */
  show(mask) {
    const isSampled = mask && mask === this.#sampled && ["text", "picture"].includes(this.#source.value);
    if (!isSampled) this.#source.value = !mask || site.menus.outlines.includes(mask) ? mask : "cells";
    this.#showFields();
  }

  #showFields() {
    const source = this.#source.value;
    for (const field of document.querySelectorAll("[data-mask]")) {
      field.toggleAttribute("hidden", !field.getAttribute("data-mask")?.split(" ").includes(source));
    }
    part("pieces-field").hidden = !["text", "picture", "cells"].includes(source);
  }

  /** Letters need room: make the grid as wide, for its height, as the text is. */
  #widenForText() {
    const { grey, width } = pixelsOfText(input("mask-text").value);
    const [across, down] = site.patterns[select("shape").value]?.pitch ?? [1, 0];
    const wanted = Math.round(((input("rows").valueAsNumber * down) / across) * (width ** 2 / grey.length));
    if (wanted > input("cols").valueAsNumber) {
      input("cols").valueAsNumber = Math.max(
        input("cols").valueAsNumber,
        Math.min(wanted, MOST_TEXT_COLUMNS),
      );
    }
  }
}
