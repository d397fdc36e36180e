// Edit mode: toggle blocks or walls, and see the verdict change.
import { button, part, press } from "../dom.js";
import { Cursor, isUndo } from "./cursor.js";

/**
 * @param {import("./page.js").Page} page
 * @param {import("../viewer/gestures.js").Tool} endpointTool
 */
export function edit(page, endpointTool) {
  const closing = new AbortController();
  const { signal } = closing;
  const { tiling, hasWalls } = page.board;
  /** The links of this maze so far, the present one last. */
  const versions = [page.link];
  /** Each edit builds on the one before, so they wait their turn instead of cancelling it. @type {Promise<unknown>} */
  let queue = Promise.resolve();
  let isUndoing = false;

  const toggle = (/** @type {number} */ cell, side = 0) => {
    const entry = () => (versions.length > 1 ? "replace" : "push");
    queue = queue.then(() => page.request((ask) => ask("toggle", { link: page.link, cell, side }), entry()));
  };
  const undo = () => {
    queue = queue.then(async () => {
      if (versions.length < 2) return;
      isUndoing = true;
      await page.request((ask) => ask("show", { link: versions[versions.length - 2] }), "replace");
      isUndoing = false;
    });
  };
  const showVerdict = () => {
    part("edit-verdict").textContent = page.shown.perfect ? "Perfect" : "Not perfect";
    button("undo-edit").disabled = versions.length < 2;
  };
  const onMaze = () => {
    if (isUndoing) versions.pop();
    else if (!page.shown.carved && page.board.tiling.size === tiling.size && page.board.hasWalls === hasWalls)
      versions.push(page.link);
    else page.leave();
    showVerdict();
  };
  const leave = () => {
    closing.abort();
    press(button("edit"), false);
  };

  page.enter({ name: "edit", leave, outlivesMaze: true });
  const cursor = new Cursor(page.viewer, page.board, (cell) => (page.board.isOpen(cell) ? "open" : "closed"));
  page.gestures.tool = {
    press: endpointTool.press,
    cursor: (point) => endpointTool.cursor?.(point) || "pointer",
    tap([x, y]) {
      const cell = tiling.cellAt(x, y);
      if (page.board.exists(cell)) toggle(cell, hasWalls ? nearestSide(page.board, cell, x, y) : 0);
    },
    key(event) {
      const side = cursor.sideFor(event) ?? -1;
      if (hasWalls && event.shiftKey && side >= 0) toggle(cursor.cell, side);
      else if (!hasWalls && event.key === " ") toggle(cursor.cell);
      else return cursor.steer(event);
      return true;
    },
  };
  page.instruct(
    hasWalls
      ? "Click a wall or a gap to toggle it. Or move with the arrow keys, and add Shift to toggle the wall that way."
      : "Click a cell to toggle it. Or move with the arrow keys, and press Space.",
  );
  page.addEventListener("maze", onMaze, { signal });
  button("undo-edit").addEventListener("click", undo, { signal });
  page.viewer.canvas.addEventListener("keydown", (event) => isUndo(event) && undo(), { signal });
  press(button("edit"), true);
  showVerdict();
  page.viewer.canvas.focus();
}

/**
 * The inner side of a cell that a point in it is nearest to.
 * @type {(board: import("../viewer/board.js").Board, cell: number, x: number, y: number) => number}
 */
const nearestSide = (board, cell, x, y) => {
  const { tiling } = board;
  const distances = Array.from({ length: tiling.sides(cell) }, (_, side) => {
    const other = tiling.neighbour(cell, side);
    return board.exists(other) ? Math.hypot(tiling.x(other) - x, tiling.y(other) - y) : Infinity;
  });
  return distances.indexOf(Math.min(...distances));
};
