// Touches scroll the host's page until the reader takes up the maze.

/**
 * The maze is taken up by a tap, by the keyboard or by dragging the player, and put down by leaving it.
 * @param {import("../viewer/viewer.js").Viewer} viewer
 * @param {import("../play/player.js").Player} player
 */
export function shareTouches(viewer, player) {
  const { canvas } = viewer;
  const isTakenUp = () => document.hasFocus() && document.activeElement === canvas;
  const claim = (/** @type {TouchEvent} */ event) => {
    if (!viewer.board || player.game.finished || !event.cancelable) return;
    if (!isTakenUp() && !viewer.touches(viewer.pointAt(event.touches[0]), player.game.here)) return;
    event.preventDefault();
    canvas.focus({ preventScroll: true });
  };
  canvas.addEventListener("touchstart", claim, { passive: false });
  canvas.addEventListener("keydown", ({ key }) => key === "Escape" && canvas.blur());
}
