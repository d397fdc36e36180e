// View mode: the maze shown plainly, with endpoints that can be dragged.

/**
 * @param {import("../page.js").Page} page
 * @param {(role: string, cell: string) => unknown} moveEndpoint
 * @returns {Mode}
 */
export function viewMode(page, moveEndpoint) {
  const { viewer } = page;
  const roleAt = (/** @type {number[]} */ [x, y]) => {
    const { tiling, scene } = page.state.board;
    const away = (/** @type {number} */ cell) => Math.hypot(tiling.x(cell) - x, tiling.y(cell) - y);
    const role = away(scene.start) < away(scene.goal) ? "start" : "goal";
    return viewer.touches([x, y], scene[role]) ? role : null;
  };
  const press = (/** @type {number[]} */ point) => {
    const role = roleAt(point);
    if (!role) return null;
    const { board } = page.state;
    const [home, { tiling }] = [board.scene[role], board];
    const [offsetX, offsetY] = [tiling.x(home) - point[0], tiling.y(home) - point[1]];
    const showAt = (/** @type {number} */ cell) => {
      viewer.endpoints[role] = cell;
      viewer.redraw();
    };
    return {
      move(/** @type {number[]} */ [x, y]) {
        const cell = tiling.cellAt(x + offsetX, y + offsetY);
        if (board.exists(cell)) showAt(cell);
      },
      async end() {
        const cell = viewer.endpoints[role];
        if (cell !== home) await moveEndpoint(role, tiling.position(cell).join());
        if (page.state.board === board) showAt(home);
      },
      cancel: () => showAt(home),
    };
  };
  const help = "Drag the start or goal to move it. Scroll or + − zooms.";
  return { name: "view", help, tool: { press, cursor: (point) => (roleAt(point) ? "grab" : "") } };
}
