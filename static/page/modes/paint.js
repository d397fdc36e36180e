// Paint mode: choose the cells of a mask by hand.
import { MARKS, OPEN } from "../../constants.js";
import { button } from "../../dom.js";
import { Board } from "../../viewer/board.js";
import { Cursor, isUndo } from "./cursor.js";

const UNDO_BYTES = 64_000_000; // of earlier states; the oldest go first
const DAB_SPACING = 0.3; // cells
const PAINT = MARKS.trail;

/**
 * @param {import("../page.js").Page} page
 * @param {AbortSignal} signal
 * @returns {Mode}
 */
export function paintMode(page, signal) {
  const { viewer } = page;
  const { shown, board, painting: latest } = page.state;
  const { tiling } = board;
  const codes = new Uint8Array(tiling.size).fill(OPEN);
  const blank = new Board({ ...shown.scene, kind: "block", gaps: [], start: -1, goal: -1, codes });
  const { shape, rows, cols, mask } = shown.settings;
  const grid = [shape, rows, cols, mask].join();
  const masked = () => codes.map((_, cell) => (mask && board.exists(cell) ? PAINT : 0));
  const painting = latest?.grid === grid ? latest : { grid, marks: masked(), earlier: [] };
  const { marks, earlier } = painting;
  page.update({ painting });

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
    const radius = Number(page.state.brush);
    const [under, reach] = [tiling.cellAt(x, y), radius + 1];
    tiling.eachIn({ left: x - reach, top: y - reach, right: x + reach, bottom: y + reach }, (cell) => {
      if (cell === under || Math.hypot(tiling.x(cell) - x, tiling.y(cell) - y) <= radius) marks[cell] = mark;
    });
  };
  /** A stroke that begins on paint rubs out. */
  const stroke = (/** @type {number[]} */ from) => {
    const mark = marks[tiling.cellAt(from[0], from[1])] ? 0 : PAINT;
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
    const settings = { ...shown.settings, pieces: page.state.settings.pieces };
    page.request((ask) => ask("mask_by_cells", { settings, data: marks }));
  };
  button("undo-paint").addEventListener("click", undo, { signal });
  button("clear-paint").addEventListener("click", clear, { signal });
  button("carve-paint").addEventListener("click", carve, { signal });
  viewer.canvas.addEventListener("keydown", (event) => isUndo(event) && undo(), { signal });
  changed();

  const cursor = new Cursor(page, blank, (cell) => (marks[cell] ? "painted" : "empty"));
  const key = (/** @type {KeyboardEvent} */ event) =>
    event.key === " " ? Boolean(stroke([tiling.x(cursor.cell), tiling.y(cursor.cell)])) : cursor.steer(event);
  return {
    name: "paint",
    tool: { press: stroke, cursor: () => "crosshair", key },
    help: "Drag to paint; begin on paint to rub out. Or move with the arrow keys, and press Space.",
    overlay: cursor.overlay,
    own: {
      content: () => ({ board: blank, marks, route: [], squares: true }),
      legend: [[PAINT, "In the maze"]],
    },
    onShown: () => viewer.canvas.focus(),
  };
}
