// The canvas, its heading and its help, as the state and the mode have them.

import { button, part, press } from "../dom.js";
import { nameOfItem } from "../play/pocket.js";
import { Gestures, ZOOM_STEP } from "../viewer/gestures.js";
import { dayText, say } from "./language.js";

/** @typedef {import("../viewer/board.js").Board} Board */

const RINGS = "{n, plural, one {# ring} other {# rings}}";
const WHOLE =
  "{kind, select, block {A block maze} bridges {A wall maze with bridges} other {A wall maze}}, {size}, from {from} to {to}";

/** @param {Page} page */
export function showStage(page) {
  const { viewer } = page;
  const gestures = new Gestures(viewer);
  const root = document.documentElement;
  showHeading(page);
  page.watch(["mode"], ({ mode }) => {
    gestures.tool = mode.tool;
    viewer.overlay = mode.overlay;
    root.dataset.mode = mode.name;
    part("instructions").textContent = mode.help;
    press(button("play"), mode.name === "play");
  });
  page.watch(["board", "mode", "route", "tints"], ({ board, mode, route, tints, ...state }) => {
    if (!state.hasMaze) return;
    const content = mode.own?.content() ?? { board, route, marks: tints?.marks ?? null };
    viewer.show(mode.name === "edit" ? { ...content, floor: true } : content);
    root.dataset.fingerprint = board.scene.fingerprint;
  });
  page.watch(["look"], ({ look }) => viewer.setLook(look));
  for (const role of /** @type {const} */ (["start", "goal"])) {
    button(`go-${role}`).addEventListener("click", () => {
      const { tiling, scene } = page.state.board;
      viewer.look((camera) => camera.goTo(tiling, scene[role]));
    });
  }
  const backToView = () => {
    const isGift = page.state.isGuest && page.state.board.picture.size > 0;
    page.leave();
    viewer.canvas.focus();
    if (isGift) page.update({ screen: "gift" }); // whoever got one and asks to make their own means a gift
  };
  for (const done of document.querySelectorAll(".leave")) done.addEventListener("click", backToView);
  document.addEventListener("keydown", ({ key, defaultPrevented }) => {
    const isFree = !defaultPrevented && !page.hasDialog && !page.state.isGuest;
    if (key === "Escape" && isFree && page.state.mode.name !== "view") backToView();
  });
  for (const [id, factor] of Object.entries({ in: ZOOM_STEP, out: 1 / ZOOM_STEP, fit: 0 })) {
    const zoom = () => viewer.look((camera) => camera.zoomTo(camera.scale * factor));
    button(`zoom-${id}`).addEventListener("click", zoom);
  }
}

/** A day's maze, a level, or its kind and size. @type {(shown: MazeReply, hasBridges: boolean) => string[]} */
function namesOf({ standing, settings, scene }, hasBridges) {
  const size = scene.shape === "polar" ? say(RINGS, { n: scene.rows }) : `${scene.rows} × ${scene.cols}`;
  if (standing.daily) return [say("daily"), dayText(settings.seed, { dateStyle: "long" })];
  const walls = hasBridges ? "Bridge maze" : "Wall maze";
  const kind = say(scene.kind === "block" ? "Block maze" : walls);
  return standing.level
    ? [say("Level {n}", { n: standing.level }), say("{kind}, {size}", { kind, size })]
    : [kind, size];
}

/** @type {(board: Board, cell: number) => string} */
export function placeOf({ tiling, scene }, cell) {
  const [row, column] = tiling.position(cell);
  return say(scene.shape === "polar" ? "ring {row}, cell {column}" : "row {row}, column {column}", {
    row,
    column,
  });
}

/** @param {Board} board */
function described(board) {
  const { kind, shape, rows, cols, start, goal } = board.scene;
  const size = shape === "polar" ? say(RINGS, { n: rows }) : say("{rows} by {cols}", { rows, cols });
  const [from, to] = [placeOf(board, start), placeOf(board, goal)];
  const items = board.items.all.map((item) =>
    say("{thing} at {place}", { thing: nameOfItem(say, item), place: placeOf(board, item.cell) }),
  );
  return [say(WHOLE, { kind: board.hasBridges ? "bridges" : kind, size, from, to }), ...items].join("; ");
}

/** @param {Page} page */
function showHeading(page) {
  page.watch(["board", "isGuest"], ({ shown, board, isGuest, expected }, before) => {
    if (board === before.board && !expected?.title) return; // the daily writes a heading of its own
    const title = isGuest && expected.title; // the sender's
    const names = title ? [title, ""] : namesOf(shown, board.hasBridges);
    [part("maze-name").textContent, part("maze-detail").textContent] = names;
    document.title = title || "Perfect Maze";
    part("maze").ariaLabel = described(board);
  });
  page.watch(["shown", "isGuest"], ({ shown, isGuest }) => {
    document.documentElement.toggleAttribute("data-guest", isGuest);
    part("guest-note").textContent = isGuest && shown.looksCut ? shown.notes[0] : "";
  });
}
