// Edit mode: toggle blocks or walls, and see the verdict change.
import { button, part } from "../../dom.js";
import { Cursor, isUndo } from "./cursor.js";

/**
 * @param {import("../page.js").Page} page
 * @param {AbortSignal} signal
 * @returns {Mode}
 */
export function editMode(page, signal) {
  const { viewer, viewMode } = page;
  const { tiling, hasWalls } = page.state.board;
  /** The links of this maze so far, the present one last. */
  const versions = [page.link];
  /** The reply to the latest undo, which is no new version. @type {unknown} */
  let undone;
  /** The whole sitting is one entry in the history. @type {import("../page.js").Entry} */
  let entry = "push";

  const toggle = (/** @type {number} */ cell, side = 0) => {
    page.enqueue((ask) => ask("toggle", { link: page.link, cell, side }), entry);
    entry = "replace";
  };
  const goBack = async (/** @type {Ask} */ ask) => {
    const shown = await ask("show", { link: versions.at(-2) ?? versions[0] });
    if (versions.length > 1) versions.pop();
    undone = shown;
    return shown;
  };
  const undo = () => page.enqueue(goBack, "replace");
  const showVerdict = (/** @type {MazeReply} */ { perfect }) => {
    part("edit-verdict").textContent = perfect ? "Perfect" : "Not perfect";
    button("undo-edit").disabled = versions.length < 2;
  };
  const keeps = (/** @type {MazeReply} */ shown) => {
    const { codes, kind, link } = shown.scene;
    if (shown !== undone) versions.push(link);
    showVerdict(shown);
    return (
      shown === undone || (!shown.carved && codes.length === tiling.size && (kind === "wall") === hasWalls)
    );
  };
  button("undo-edit").addEventListener("click", undo, { signal });
  viewer.canvas.addEventListener("keydown", (event) => isUndo(event) && undo(), { signal });
  showVerdict(page.state.shown);

  const cursor = new Cursor(page, page.state.board, (cell) =>
    page.state.board.isOpen(cell) ? "open" : "closed",
  );
  /** @type {Mode["tool"]} */
  const tool = {
    press: viewMode.tool.press,
    cursor: (point) => viewMode.tool.cursor?.(point) || "pointer",
    tap([x, y]) {
      const [{ board }, cell] = [page.state, tiling.cellAt(x, y)];
      if (board.exists(cell)) toggle(cell, hasWalls ? nearestSide(board, cell, x, y) : 0);
    },
    key(event) {
      const side = cursor.sideFor(event) ?? -1;
      if (hasWalls && event.shiftKey && side >= 0) toggle(cursor.cell, side);
      else if (!hasWalls && event.key === " ") toggle(cursor.cell);
      else return cursor.steer(event);
      return true;
    },
  };
  const help = hasWalls
    ? "Click or tap a wall or a gap to toggle it. Or move with the arrow keys, and add Shift to toggle the wall that way."
    : "Click or tap a cell to toggle it. Or move with the arrow keys, and press Space.";
  return { name: "edit", tool, help, overlay: cursor.overlay, keeps, onShown: () => viewer.canvas.focus() };
}

/**
 * The inner side of a cell that a point in it is nearest to.
 * @type {(board: import("../../viewer/board.js").Board, cell: number, x: number, y: number) => number}
 */
const nearestSide = (board, cell, x, y) => {
  const { tiling } = board;
  const distances = board
    .beside(cell)
    .map((other) => (board.exists(other) ? Math.hypot(tiling.x(other) - x, tiling.y(other) - y) : Infinity));
  return distances.indexOf(Math.min(...distances));
};
