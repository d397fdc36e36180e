// Where the mask comes from. Its original is kept, so that another grid is fitted afresh and nothing wears away.

import { byId, fillIn, form, input, options, part, select, showOnly, textOf, textsOf } from "../../dom.js";
import { capitalised, term } from "../../words.js";
import { say } from "../language.js";
import { pixelsOfPicture } from "../pixels.js";
import { pixelsOfText } from "./lettering.js";

const PICTURE_SIDE = 2000; // pixels; no grid is finer
const PAGE_ASPECT = 1.5; // of a sheet or a screen, lying on its side
const SIZED_BY = ["rows", "cols", "level"];
const FITTED_BY = [...SIZED_BY, "mask", "shape"];

/**
 * A source is an outline's name, "text", "picture", or "" for no mask.
 * @type {(page: Page, onChange: (isTyping: boolean) => void) => void}
 */
export function offerMasks(page, onChange) {
  /** @type {[string, string][]} */
  const outlines = page.site.menus.outlines.map((name) => [name, capitalised(say(term(name)))]);
  const own = Object.assign(new Option(say("Own cells"), "cells"), { hidden: true, disabled: true });
  select("mask-source").append(
    ...options([
      ["", say("None")],
      ...outlines,
      ["picture", say("Your picture…")],
      ["text", say("Your text…")],
    ]),
    own,
  );
  page.watch(["masking"], ({ masking }) => {
    fillIn(form("masking"), masking);
    showOnly("data-mask", masking.source);
  });
  page.update({ masking: textsOf(form("masking")), maskOriginal: {}, fittedMask: "", hasNewText: false });

  const change = (/** @type {Texts} */ changes, hasNewText = false) => {
    const [masking, settings] = [{ ...page.state.masking, ...changes }, { ...page.state.settings }];
    const [{ source, text }, size] = [masking, sizeOf(settings)];
    const textSizes =
      source === "text" ? (page.state.textSizes ?? { before: size, wanted: size }) : undefined;
    if (source !== "text") Object.assign(settings, page.state.textSizes?.before);
    if (source !== "text" && source !== "picture") settings.mask = source;
    page.update({ masking, settings, textSizes, hasNewText });
    if (source === "picture" ? page.state.maskPicture : source !== "text" || text.trim())
      onChange(hasNewText);
  };
  input("mask-picture").addEventListener("change", () =>
    page.update({ maskPicture: input("mask-picture").files?.[0] }),
  );
  for (const id of ["source", "picture", "threshold", "invert"])
    part(`mask-${id}`).addEventListener("change", ({ target }) => change(textOf(target)));
  part("mask-text").addEventListener("input", ({ target }) => change(textOf(target), true));
  // Text is last in the menu, so that arrow keys reach all the others before the focus leaves.
  part("mask-source").addEventListener("change", () => {
    if (page.state.masking.source !== "text") return;
    part("mask-text").focus();
    byId("mask-text", HTMLTextAreaElement).select();
  });
}

/**
 * Carve with the mask fitted to the grid; nothing if these changes need no new fit.
 * @type {(page: Page, ask: Ask, settings: Texts, changed: string[]) => Promise<MazeReply> | undefined}
 */
export function carveInMask(page, ask, settings, fields) {
  const { masking, hasNewText } = page.state;
  const changed = hasNewText ? [...fields, "mask"] : fields;
  if (!changed.some((name) => FITTED_BY.includes(name))) return undefined;
  const isResized = !changed.includes("mask") && changed.some((name) => SIZED_BY.includes(name));
  return fitted(page, ask, settings, changed)?.then((shown) => {
    const { textSizes } = page.state;
    page.update({ fittedMask: shown.settings.mask });
    if (masking === page.state.masking) page.update({ hasNewText: false });
    if (isResized && textSizes) page.update({ textSizes: { ...textSizes, wanted: sizeOf(shown.settings) } });
    return shown;
  });
}

/** @type {typeof carveInMask} */
function fitted({ state }, ask, settings, changed) {
  const { masking, maskPicture, maskOriginal: original, textSizes } = state;
  const invert = masking.invert === "1";
  if (masking.source === "text" && masking.text.trim()) {
    const isNewText = changed.every((name) => name === "mask");
    const pixels = pixelsOfText(masking.text, settings.shape === "polar" ? 1 : PAGE_ASPECT);
    const sized = { ...settings, ...(isNewText && textSizes?.wanted) };
    return ask("mask_by_text", { settings: sized, changed, invert, ...pixels });
  }
  if (masking.source === "picture" && maskPicture) {
    const threshold = Number(masking.threshold);
    return pixelsOfPicture(maskPicture, PICTURE_SIDE).then((pixels) =>
      ask("mask_by_picture", { settings, changed, threshold, invert, ...pixels }),
    );
  }
  return isOwn(settings.mask) ? ask("refit_mask", { settings, changed, original }) : undefined;
}

/** Take the source from the maze on screen, unless it gave that maze. @type {(page: Page, settings: Texts) => void} */
export function adoptMask(page, settings) {
  const [{ masking, fittedMask }, { mask }] = [page.state, settings];
  const isFitted = isOwn(mask) && mask === fittedMask;
  if (!isFitted || masking.source !== "cells") page.update({ maskOriginal: settings });
  if (isFitted && ["text", "picture", "cells"].includes(masking.source)) return;
  const source = isOwn(mask) ? "cells" : mask;
  page.update({ masking: { ...masking, source }, fittedMask: mask, textSizes: undefined });
}

const sizeOf = (/** @type {Texts} */ { rows, cols }) => ({ rows, cols });
/** Cells begin with their size, and an outline has a name. */
const isOwn = (/** @type {string} */ mask) => /^\d/.test(mask);
