// The look with nothing left open. What it does not choose suits its paper, or else the style sheet's.
import { DARK, HEAT_LEVELS, LIGHT, LIT, MARKS, NO_PAPER, TINTS } from "../constants.js";
import { hexOf, isDark, mixed, standsOut, visible } from "./colours.js";

/**
 * @typedef {ReturnType<typeof paletteOf>} Palette
 * @typedef {import("./look.js").Look} Look
 */

/**
 * @param {Element} canvas
 * @param {Look} chosen
 * @param {import("./board.js").Board} [board]
 */
export function readPalette(canvas, chosen, board) {
  const look = unlikeGems(chosen, board);
  const palette = paletteOf(look, hexOf(getComputedStyle(canvas).getPropertyValue("--paper").trim()));
  const isLit = palette.isDark && board && (!board.hasWalls || board.hasBridges) && !look.ink && !look.paper;
  return isLit ? lit(look, palette.paper) : palette;
}

/** Among gems, an endpoint must not look like one more. @type {(look: Look, board?: import("./board.js").Board) => Look} */
export const unlikeGems = (look, board) =>
  Object.fromEntries(
    Object.entries(look).map(([key, text]) => [
      key,
      text === "gem" && board?.items.gems.length ? "crown" : text,
    ]),
  );

/** Light corridors between dark blocks, on a dark backdrop. @type {(look: Look, backdrop: string) => Palette} */
function lit(look, backdrop) {
  const light = paletteOf(look);
  const dimmed = (/** @type {string} */ colour) => colour && mixed(colour, LIT.ink, LIT.dimming);
  const [paper, trail] = [light.paper, light.trail].map(dimmed);
  return { ...light, backdrop, ink: LIT.ink, paper, trail, marks: light.marks.map(dimmed) };
}

/**
 * @param {Look} look
 * @param {string} surround the paper, if the look has none and its ink shows on this
 */
export function paletteOf(look, surround = LIGHT.paper) {
  const chosen = (/** @type {string} */ key) => hexOf(look[key] ?? "");
  const [ink, isClear] = [chosen("ink"), look.paper === NO_PAPER];
  const suited = !ink || standsOut(ink, surround) ? surround : (isDark(ink) ? LIGHT : DARK).paper;
  const paper = chosen("paper") ?? suited;
  const dark = isDark(paper);
  const colour = (/** @type {string} */ key) => chosen(key) ?? visible((dark ? DARK : LIGHT)[key], paper);
  const tint = (/** @type {string} */ name) => TINTS[name][+dark];
  const marks = Array.from({ length: MARKS.heat }, () => "");
  for (const [name, mark] of Object.entries(MARKS)) if (TINTS[name]) marks[mark] = tint(name);
  const stops = ["near", "middle", "far"].map(tint);
  for (let level = 0; level < HEAT_LEVELS; level++) {
    const along = (2 * level) / HEAT_LEVELS;
    marks.push(mixed(stops[Math.floor(along)], stops[Math.floor(along) + 1], along % 1));
  }
  const start = colour("start_color");
  return {
    paper,
    /** What lies round the maze. */
    backdrop: paper,
    isDark: dark,
    /** Whether the paper is left unpainted. */
    isClear,
    ink: colour("ink"),
    route: colour("solution_color"),
    start,
    goal: colour("goal_color"),
    trail: look.start_color ? mixed(visible(start, paper), paper, 0.45) : visible(tint("walked"), paper),
    marks,
    startMark: look.start_mark ?? "dot",
    goalMark: look.goal_mark ?? "target",
    blocks: look.blocks ?? "joined",
    weight: Number(look.line_width ?? 1),
  };
}
