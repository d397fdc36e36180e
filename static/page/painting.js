// Paint mode: choose the cells of a mask by hand.
import { button, select } from "../dom.js";
import { Board, OPEN } from "../viewer/board.js";
import { TRAIL } from "../viewer/palette.js";
import { Cursor, isUndo } from "./cursor.js";

const UNDO_BYTES = 64_000_000; // of earlier states; the oldest go first
const DAB_SPACING = 0.3; // cells

/**
 * The latest painting and its earlier states, kept so that leaving by accident loses nothing.
 * @type {{grid: string, marks: Uint8Array, earlier: Uint8Array[]} | undefined}
 */
let draft;

/** @param {import("./page.js").Page} page */
export function paint(page) {
  const closing = new AbortController();
  const { signal } = closing;
  const { viewer, shown } = page;
  const { tiling } = page.board;
  const blank = new Board({
    ...shown.scene,
    kind: "block",
    gaps: [],
    codes: new Uint8Array(tiling.size).fill(OPEN),
  });
  const { shape, rows, cols, mask } = shown.settings;
  const grid = [shape, rows, cols, mask].join();
  if (draft?.grid !== grid) {
    const marks = new Uint8Array(tiling.size).map((_, cell) => (mask && page.board.exists(cell) ? TRAIL : 0));
    draft = { grid, marks, earlier: [] };
  }
  const { marks, earlier } = draft;

  const changed = () => {
    button("undo-paint").disabled = !earlier.length;
    viewer.update();
  };
  const remember = () => {
    earlier.push(marks.slice());
    if (earlier.length * marks.length > UNDO_BYTES) earlier.shift();
  };
  const undo = () => {
    marks.set(earlier.pop() ?? marks);
    changed();
  };
  const clear = () => {
    remember();
    marks.fill(0);
    changed();
  };
  /** @type {(x: number, y: number, mark: number) => void} */
  const dab = (x, y, mark) => {
    const radius = Number(select("brush").value);
    const [under, reach] = [tiling.cellAt(x, y), radius + 1];
    tiling.eachIn({ left: x - reach, top: y - reach, right: x + reach, bottom: y + reach }, (cell) => {
      if (cell === under || Math.hypot(tiling.x(cell) - x, tiling.y(cell) - y) <= radius) marks[cell] = mark;
    });
  };
  /** A stroke that begins on paint rubs out. */
  const stroke = (/** @type {number[]} */ from) => {
    const mark = marks[tiling.cellAt(from[0], from[1])] ? 0 : TRAIL;
    let [x, y] = from;
    const move = (/** @type {number[]} */ [toX, toY]) => {
      const dabs = Math.ceil(Math.hypot(toX - x, toY - y) / DAB_SPACING) || 1;
      for (let k = 1; k <= dabs; k++) dab(x + ((toX - x) * k) / dabs, y + ((toY - y) * k) / dabs, mark);
      [x, y] = [toX, toY];
      changed();
    };
    remember();
    move(from);
    return { move, cancel: undo };
  };
  const carve = () => {
    const settings = { ...shown.settings, pieces: select("pieces").value };
    page.request((ask) => ask("mask_by_cells", { settings }, marks));
  };

  page.enter({ name: "paint", leave: () => closing.abort() });
  viewer.show(blank, { marks, squares: true });
  viewer.endpoints = { start: -1, goal: -1 };
  const cursor = new Cursor(viewer, blank, (cell) => (marks[cell] ? "painted" : "empty"));
  page.gestures.tool = {
    press: stroke,
    cursor: () => "crosshair",
    key: (event) =>
      event.key === " "
        ? Boolean(stroke([tiling.x(cursor.cell), tiling.y(cursor.cell)]))
        : cursor.steer(event),
  };
  page.explain([[TRAIL, "In the maze"]], { endpoints: false });
  page.instruct("Drag to paint; begin on paint to rub out. Or move with the arrow keys, and press Space.");
  button("undo-paint").addEventListener("click", undo, { signal });
  button("clear-paint").addEventListener("click", clear, { signal });
  button("carve-paint").addEventListener("click", carve, { signal });
  viewer.canvas.addEventListener("keydown", (event) => isUndo(event) && undo(), { signal });
  changed();
  viewer.canvas.focus();
}
