// Show an opened file beside its reading, and let a tap on it say what is wall, start and goal.

import { button, byId, make, part, press } from "../../dom.js";
import { say } from "../language.js";
import { acceptTaps, download, showPicture } from "./traced.js";

const MAX_SYMBOLS = 8;
const CODE = /\b[a-z_]{3}\w*|[=();]/g; // a program's own words and signs, which are no cells

/** A file that gave no maze has the screen to itself. @type {(page: Page, original?: Original) => void} */
export function setOriginal(page, original) {
  const otherwise = page.state.screen === "original" ? "maze" : page.state.screen;
  page.update({ original, screen: original && !original.maze ? "original" : otherwise });
}

/** @type {(page: Page, reread: (original: Original, hints: Texts) => void) => void} */
export function showOriginal(page, reread) {
  const canvas = byId("original-picture", HTMLCanvasElement);
  const close = () => setOriginal(page);
  /** @type {(value: string, isPlace?: boolean) => void} a character or its place, a colour or a pixel */
  const name = (value, isPlace) => {
    const { original, naming } = page.state;
    if (!original) return;
    if (naming === "start") page.update({ naming: "goal" });
    reread(original, (isPlace ? hintsWithPlace : hintsWith)(original, naming, value));
  };
  /** @param {Point} point */
  const tapPicture = (point) => {
    if (page.state.naming !== "wall") return name(point.map(Math.round).join(","));
    const scale = canvas.width / (page.state.original?.size?.[0] ?? 1);
    const pixel = canvas.getContext("2d")?.getImageData(point[0] * scale, point[1] * scale, 1, 1).data ?? [];
    const digits = Array.from(pixel, (byte) => byte.toString(16).padStart(2, "0"));
    name(`#${digits.slice(0, 3).join("")}`);
  };

  page.update({ naming: "wall" });
  for (const choice of part("naming").querySelectorAll("button")) {
    choice.addEventListener("click", () => page.update({ naming: choice.value }));
    page.watch(["naming", "original"], ({ naming }) => press(choice, naming === choice.value));
  }
  for (const id of ["original-text", "original-symbols"]) {
    part(id).addEventListener("click", ({ target }) => {
      const { symbol, at } = target instanceof HTMLElement ? target.dataset : {};
      if (!symbol) return;
      // One of a kind is a mark. Any other start or goal is only the cell that was tapped.
      const isCell = page.state.naming !== "wall" && page.state.original?.text?.split(symbol).length !== 2;
      if (at && isCell) name(at, true);
      else name(symbol);
    });
  }
  acceptTaps(page, canvas, tapPicture);
  button("reset-original").addEventListener("click", () => {
    if (page.state.original) reread(page.state.original, {});
    part("naming").querySelector("button")?.focus();
  });
  button("save-traced").addEventListener("click", () => page.state.original && download(page.state.original));
  button("close-original").addEventListener("click", () => {
    page.tasks.clearError();
    close();
    page.viewer.canvas.focus();
  });
  page.watch(["board"], ({ original, shown }) => original?.maze === shown || close());
  page.watch(["screen"], ({ screen }) => {
    for (const section of part("panel").querySelectorAll("#settings, :scope > details:not(:has(#open))"))
      section.toggleAttribute("inert", screen === "original");
  });
  page.watch(["mode"], ({ mode }) => mode.name === "view" || close());

  page.watch(["original"], ({ original }) => {
    part("original").hidden = !original;
    document.body.toggleAttribute("data-original", Boolean(original));
    if (!original) return;
    part("original-verdict").replaceChildren(...verdictOf(original));
    button("save-traced").hidden = !original.trace?.points.length;
    button("reset-original").hidden = !Object.keys(original.hints).length;
    canvas.hidden = !original.size;
    part("original-text").hidden = !original.text;
    if (original.size) showPicture(canvas, original);
    showText(original);
  });
  page.watch(["original", "naming"], ({ original, naming }) => original && showSymbols(original, naming));
}

/**
 * Tapping what is named already takes that back. Several characters may be walls.
 * @type {(original: Original, naming: string, value: string) => Texts}
 */
function hintsWith({ hints, text }, naming, value) {
  const key = keyOf(naming, Boolean(text));
  const others = Object.entries(hints)
    .filter(([name]) => name !== `${naming}_at`)
    .map(([name, old]) => [name, text && !name.endsWith("_at") ? old.replace(value, "") : old]);
  const before = hints[key] ?? "";
  const isTakenBack = text ? before.includes(value) : before === value;
  const kept = text && naming === "wall" ? before.replace(value, "") : "";
  const changed = { ...Object.fromEntries(others), [key]: isTakenBack ? kept : kept + value };
  return Object.fromEntries(Object.entries(changed).filter(([, hint]) => hint));
}

/** @type {typeof hintsWith} */
function hintsWithPlace({ hints }, naming, place) {
  const { [`${naming}_at`]: before, ...others } = hints;
  return before === place ? others : { ...others, [`${naming}_at`]: place };
}

/** @type {(naming: string, isText: boolean) => string} */
const keyOf = (naming, isText) => (naming === "wall" ? naming : `${naming}_${isText ? "char" : "pixel"}`);

/** @param {Original} original */
function verdictOf({ maze, trace, problem, rings }) {
  const strong = (/** @type {string} */ text) => make("strong", {}, say(text, { n: maze?.scene.moves ?? 0 }));
  if (trace && !problem) return [strong(rings?.length ? "Perhaps solved." : "Solved."), " ", trace.note];
  if (!maze) return [strong(trace ? "No route." : "Not read yet.")];
  const isSolvable = typeof maze.scene.moves === "number";
  const outcome = isSolvable ? "Solvable in {n, plural, one {# move} other {# moves}}." : "No solution.";
  return [strong(outcome), " ", say(maze.perfect ? "Perfect." : "Not perfect.")];
}

/** @param {Original} original */
function showText({ text = "", hints }) {
  const { start_at: start, goal_at: goal, ...characters } = hints;
  const [sheet, named, symbols] = [
    part("original-text"),
    Object.values(characters).join(""),
    [...text.trimEnd()],
  ];
  const spans = symbols.map((symbol, index) => {
    const at = String(index);
    const isNamed = named.includes(symbol) || at === start || at === goal;
    const span = make("span", { className: isNamed ? "named" : "" }, symbol);
    Object.assign(span.dataset, { at, symbol: symbol === " " ? " " : symbol.trim() });
    // A list on one line shows as its rows.
    if (symbol === "[" && /\], ?$/.test(symbols.slice(Math.max(index - 3, 0), index).join("")))
      span.prepend("\n");
    return span;
  });
  sheet.replaceChildren(...spans);
  const lines = (sheet.textContent ?? "").split("\n");
  sheet.style.setProperty("--lines", String(lines.length));
  sheet.style.setProperty("--columns", String(Math.max(...lines.map((line) => line.length))));
}

/**
 * The same choices as buttons, for a keyboard and for lines too thin to hit.
 * @type {(original: Original, naming: string) => void}
 */
function showSymbols({ text = "", colours = [], hints }, naming) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  const cells = (text.includes("=") ? text.replace(CODE, "") : text).replace(/[\n\t,[\]{}"']/g, "");
  for (const symbol of cells) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  const commonest = Array.from(counts.keys()).sort((a, b) => Number(counts.get(b)) - Number(counts.get(a)));
  const rare = commonest.filter((symbol) => Number(counts.get(symbol)) <= 2);
  const symbols = naming === "wall" ? [...commonest, ...colours] : rare;
  const group = part("original-symbols");
  const focused = Array.from(group.children).findIndex((chip) => chip.matches(":focus"));
  const chips = symbols.slice(0, MAX_SYMBOLS).map((symbol) => {
    const chip = make("button", { type: "button" }, text ? symbol.replace(" ", say("space")) : "");
    chip.dataset.symbol = symbol;
    if (!text)
      Object.assign(chip, { ariaLabel: say("Colour {symbol}", { symbol }) }).style.background = symbol;
    press(chip, hints[keyOf(naming, Boolean(text))]?.includes(symbol) ?? false);
    return chip;
  });
  group.replaceChildren(...chips);
  chips[focused]?.focus();
}
