// The Look panel. Every control writes keys of `state.look`, and shows what the viewer made of them.

import { MAX_MARK_LENGTH, OPEN, PICTURES, THEMES } from "../../constants.js";
import { fillIn, form, make, part, select, textOf } from "../../dom.js";
import { Board } from "../../viewer/board.js";
import { standsOut } from "../../viewer/colours.js";
import { lookOf } from "../../viewer/look.js";
import { readPalette } from "../../viewer/palette.js";
import { portraitOf } from "../../viewer/portrait.js";
import { capitalised, term } from "../../words.js";
import { say } from "../language.js";
import { showLegend } from "./legend.js";
import { offerPrinting } from "./printing.js";
import { markImage } from "./samples.js";

const ROLES = /** @type {const} */ (["start", "goal"]);
const MARK_NAMES = ["dot", "target", ...Object.keys(PICTURES)];
/** @type {Texts} */
const USUAL = { start_mark: "dot", goal_mark: "target", blocks: "joined", line_width: "1" };

/** @param {Page} page */
export function offerLook(page) {
  const { viewer } = page;
  const fields = form("look");
  const panel = /** @type {HTMLDetailsElement} */ (fields.closest("details"));
  const themes = choices("themes", "theme", Object.keys(THEMES));
  const pictures = ROLES.map((role) => choices(`${role}-pictures`, `${role}_picture`, MARK_NAMES));

  /** The look with one field's change. */
  const changedBy = (/** @type {EventTarget | null} */ field) => {
    const { look } = page.state;
    const [[name, text] = []] = Object.entries(textOf(field));
    if (!name || text === undefined) return look;
    if (name === "theme")
      return lookOf({ blocks: look.blocks, line_width: look.line_width, ...THEMES[text] });
    const key = name.replace("_picture", "_mark");
    const isRefused = Boolean(text.trim()) && !lookOf({ [key]: text })[key];
    page.update({ isMarkRefused: isRefused && key.endsWith("_mark") });
    if (isRefused) return look;
    // An ink is chosen for its paper, which must then not change with the reader's light or dark.
    const paper = key === "ink" ? (look.paper ?? viewer.palette.paper) : look.paper;
    return lookOf({ ...look, paper, [key]: text === USUAL[key] ? "" : text });
  };
  // A colour or a slider shows as it is dragged, and enters the address when it is let go.
  fields.addEventListener("input", ({ target }) => {
    const isDragged = target instanceof HTMLInputElement && ["color", "range"].includes(target.type);
    if (isDragged) viewer.setLook(changedBy(target));
    else page.update({ look: changedBy(target) });
    show();
  });
  fields.addEventListener("change", ({ target }) => page.update({ look: changedBy(target) }));

  function show() {
    const { palette } = viewer;
    const { ink, paper, route, start, goal, blocks, weight } = palette;
    const { look, board, isLookOpen, isMarkRefused } = page.state;
    const theme = Object.keys(THEMES).find((name) => themed(THEMES[name]) === themed(look)) ?? "";
    const colours = { ink, paper, solution_color: route, start_color: start, goal_color: goal };
    fillIn(fields, { theme, ...colours, blocks, line_width: String(weight) });
    select("blocks").disabled = board.hasWalls;
    let note = standsOut(ink, paper) ? "" : say("The walls are hard to see on this paper.");
    for (const role of ROLES) {
      const [mark, typed] = [
        palette[`${role}Mark`],
        /** @type {HTMLInputElement} */ (fields[`${role}_mark`]),
      ];
      fillIn(fields, { [`${role}_picture`]: mark });
      if (typed !== document.activeElement) typed.value = MARK_NAMES.includes(mark) ? "" : mark;
      else if (isMarkRefused)
        note = say("A mark is an emoji, or a word of up to {n} characters.", { n: MAX_MARK_LENGTH });
    }
    part("look-note").textContent = note;
    if (isLookOpen) showSamples();
  }

  let sampled = "";
  function showSamples() {
    const { palette, canvas, board } = viewer;
    const colours = [readPalette(canvas, {}, board).paper, palette.paper, palette.start, palette.goal].join();
    if (colours === sampled) return;
    sampled = colours;
    for (const [name, image] of themes) image.src = themeImage(readPalette(canvas, THEMES[name], board));
    ROLES.forEach((role, index) => {
      for (const [name, image] of pictures[index]) image.src = markImage(palette, role, name, 0.8);
    });
  }

  viewer.canvas.addEventListener("palette", show);
  panel.addEventListener("toggle", () => page.update({ isLookOpen: panel.open }));
  page.watch(["isLookOpen"], show);
  show();
  showLegend(page);
  offerPrinting(page);
}

/** The part of a look that a theme decides, as one text. */
const themed = (/** @type {Texts} */ look) => JSON.stringify(lookOf({ ...look, blocks: "", line_width: "" }));

/**
 * Fill a radio group with pictures.
 * @type {(id: string, name: string, values: string[]) => [string, HTMLImageElement][]}
 */
const choices = (id, name, values) =>
  values.map((value) => {
    const [title, image] = [capitalised(say(term(value))), make("img", { alt: "" })];
    const radio = make("input", { type: "radio", name, value, title, ariaLabel: title });
    part(id).append(make("label", { className: "look-choice" }, radio, image, name === "theme" ? title : ""));
    return [value, image];
  });

const SAMPLE = new Board({
  ...{
    kind: "block",
    shape: "square",
    rows: 3,
    cols: 3,
    start: 0,
    goal: 8,
    gaps: [],
    fingerprint: "",
    route: [],
  },
  codes: [..."110011001"].map((open) => Number(open) * OPEN),
});

/** @param {import("../../viewer/palette.js").Palette} palette */
const themeImage = (palette) =>
  portraitOf({ board: SAMPLE, marks: null, route: [0, 1, 4, 5, 8] }, palette, 18, {
    margin: 0.6,
    density: 3,
  }).canvas.toDataURL();
