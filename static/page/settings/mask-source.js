// Where the mask comes from. Its original is kept, so that another grid is fitted afresh and nothing wears away.
import {
  byId,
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
import { pixelsOfPicture } from "../pixels.js";
import { pixelsOfText } from "./lettering.js";

const PICTURE_SIDE = 2000; // pixels; no grid is finer
const PAGE_ASPECT = 1.5; // of a sheet or a screen, lying on its side
const SIZED_BY = ["rows", "cols", "level"];
const FITTED_BY = [...SIZED_BY, "mask", "shape"];

export class MaskSource {
  /** The mask that the text, the picture or the original last gave. */
  #fitted = "";
  /** The settings that a mask of own cells came with. @type {Texts} */
  #original = {};
  /** Text sizes the grid to suit its letters. This is the size that it found, and gives back. @type {Texts} */
  #sizeBeforeText = {};
  /** The size that was last asked for, which each new text starts from. @type {Texts} */
  #wantedSize = {};
  /** Text has been typed that no maze shows yet. Any other change takes it along. */
  #hasNewText = false;

  /**
   * @param {import("../page.js").Page} page
   * @param {(isTyping: boolean) => void} onChange
   */
  constructor(page, onChange) {
    this.page = page;
    this.onChange = onChange;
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
    });
    const text = byId("mask-text", HTMLTextAreaElement);
    page.update({ masking: { ...textsOf(form("masking")), text: text.value } });
    for (const id of ["source", "picture", "threshold", "invert"])
      part(`mask-${id}`).addEventListener("change", ({ target }) => this.#change(textOf(target)));
    text.addEventListener("input", () => this.#change({ text: text.value }, true));
  }

  /** @param {string} source an outline's name, "text", "picture", or "" for no mask */
  choose(source) {
    this.#change({ source });
  }

  /** @param {Texts} changes */
  #change(changes, isTyping = false) {
    const { page } = this;
    const masking = { ...page.state.masking, ...changes };
    const [{ source, text }, settings] = [masking, { ...page.state.settings }];
    this.#hasNewText = isTyping;
    if (source !== "text") {
      Object.assign(settings, this.#sizeBeforeText);
      this.#sizeBeforeText = {};
    } else if (!this.#sizeBeforeText.rows) {
      this.#sizeBeforeText = sizeOf(settings);
      this.#wantedSize = sizeOf(settings);
    }
    if (source !== "text" && source !== "picture") settings.mask = source;
    page.update({ masking, settings, maskPicture: input("mask-picture").files?.[0] });
    if (source === "picture" ? page.state.maskPicture : source !== "text" || text.trim())
      this.onChange(isTyping);
  }

  /**
   * Carve with the mask fitted to the grid; null if these changes need no new fit.
   * @type {(ask: Ask, settings: Texts, changed: string[]) => Promise<MazeReply> | null}
   */
  carve(ask, settings, fields) {
    const changed = this.#hasNewText ? [...fields, "mask"] : fields;
    if (!changed.some((name) => FITTED_BY.includes(name))) return null;
    const { masking } = this.page.state;
    const isResized = !changed.includes("mask") && changed.some((name) => SIZED_BY.includes(name));
    return (
      this.#fit(ask, settings, changed)?.then((shown) => {
        this.#fitted = shown.settings.mask;
        if (masking === this.page.state.masking) this.#hasNewText = false;
        if (isResized) this.#wantedSize = sizeOf(shown.settings);
        return shown;
      }) ?? null
    );
  }

  /** @type {(ask: Ask, settings: Texts, changed: string[]) => Promise<MazeReply> | null} */
  #fit(ask, settings, changed) {
    const { masking, maskPicture } = this.page.state;
    const invert = masking.invert === "1";
    if (masking.source === "text" && masking.text.trim()) {
      const isNewText = changed.every((name) => name === "mask");
      const pixels = pixelsOfText(masking.text, settings.shape === "polar" ? 1 : PAGE_ASPECT);
      const sized = { ...settings, ...(isNewText && this.#wantedSize) };
      return ask("mask_by_text", { settings: sized, changed, invert, ...pixels });
    }
    if (masking.source === "picture" && maskPicture) {
      const threshold = Number(masking.threshold);
      return pixelsOfPicture(maskPicture, PICTURE_SIDE).then(({ grey, width }) =>
        ask("mask_by_picture", { settings, changed, data: grey, width, threshold, invert }),
      );
    }
    return isOwn(settings.mask) ? ask("refit_mask", { settings, changed, original: this.#original }) : null;
  }

  /** @param {Texts} settings those of an earlier maze, whose mask came from the same source */
  goBackTo({ mask }) {
    this.#fitted = mask;
  }

  /** @param {Texts} settings those of the maze on screen */
  adopt(settings) {
    const [{ masking }, { mask }] = [this.page.state, settings];
    const isFitted = isOwn(mask) && mask === this.#fitted;
    if (!isFitted || masking.source !== "cells") this.#original = settings;
    if (isFitted && ["text", "picture", "cells"].includes(masking.source)) return;
    this.#fitted = mask;
    this.#sizeBeforeText = {};
    const source = isOwn(mask) ? "cells" : mask;
    this.page.update({ masking: { ...masking, source, original: isOwn(mask) ? mask : "" } });
  }
}

const sizeOf = (/** @type {Texts} */ { rows, cols }) => ({ rows, cols });
/** Cells begin with their size, and an outline has a name. */
const isOwn = (/** @type {string} */ mask) => /^\d/.test(mask);
