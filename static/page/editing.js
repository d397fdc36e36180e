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
  /** The reply to the latest undo, which is no new version. @type {unknown} */
  let undone;
  /** The whole sitting is one entry in the history. @type {import("./page.js").Entry} */
  let entry = "push";

  const toggle = (/** @type {number} */ cell, side = 0) => {
    page.enqueue((ask) => ask("toggle", { link: page.link, cell, side }), entry);
    entry = "replace";
  };
  const goBack = async (/** @type {import("./tasks.js").Ask} */ ask) => {
    const shown = await ask("show", { link: versions.at(-2) ?? versions[0] });
    if (versions.length > 1) versions.pop();
    undone = shown;
    return shown;
  };
  const undo = () => page.enqueue(goBack, "replace");
  const showVerdict = () => {
    part("edit-verdict").textContent = page.shown.perfect ? "Perfect" : "Not perfect";
    button("undo-edit").disabled = versions.length < 2;
  };
  const onMaze = () => {
    const { shown, board } = page;
    const isEdit = !shown.carved && board.tiling.size === tiling.size && board.hasWalls === hasWalls;
    if (shown !== undone && !isEdit) return page.leave();
    if (shown !== undone) versions.push(page.link);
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
      ? "Click or tap a wall or a gap to toggle it. Or move with the arrow keys, and add Shift to toggle the wall that way."
      : "Click or tap a cell to toggle it. Or move with the arrow keys, and press Space.",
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
