// View mode: the maze shown plainly. Nothing done on the canvas changes it.

/**
 * @param {Page} page
 * @param {() => unknown} play
 * @returns {Mode}
 */
export function viewMode(page, play) {
  const isOnStart = (/** @type {number[]} */ point) =>
    page.viewer.touches(point, page.state.board.scene.start);
  // Whoever takes hold of the start wants to walk it through the maze.
  const begin = () => page.state.mode.name === "view" && play();
  return {
    name: "view",
    help: "",
    tool: {
      press: (point) => (isOnStart(point) ? { move: begin } : null),
      tap: (point) => isOnStart(point) && begin(),
      cursor: (point) => (isOnStart(point) ? "pointer" : ""),
    },
  };
}
