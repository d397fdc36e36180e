// Place mode: drag the start or the goal to another cell.
import { say } from "../language.js";

/** @typedef {(role: "start" | "goal", cell: string) => unknown} MoveEndpoint */

/**
 * @param {Page} page
 * @param {MoveEndpoint} moveEndpoint
 * @returns {Mode}
 */
export function placeMode(page, moveEndpoint) {
  const { shown, board } = page.state;
  return {
    name: "place",
    tool: endpointTool(page, moveEndpoint),
    help: shown.carved && !board.hasWalls ? say("A block maze is carved afresh around them.") : "",
    keeps: ({ settings }) => settings.seed === shown.settings.seed,
    onShown: () => page.viewer.canvas.focus(),
  };
}

/**
 * @param {Page} page
 * @param {MoveEndpoint} moveEndpoint
 * @returns {Required<Pick<Mode["tool"], "press" | "cursor">>}
 */
export function endpointTool(page, moveEndpoint) {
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
    let target = home;
    const showAt = (/** @type {number} */ cell) => {
      if (page.state.board.scene[role] !== home) return; // another maze has arrived
      viewer.endpoints[role] = cell;
      viewer.redraw();
    };
    return {
      move(/** @type {number[]} */ [x, y]) {
        const cell = tiling.cellAt(x + offsetX, y + offsetY);
        if (board.exists(cell)) target = cell;
        showAt(target);
      },
      async end() {
        if (target !== home) await moveEndpoint(role, tiling.position(target).join());
        showAt(home);
      },
      cancel: () => showAt(home),
    };
  };
  return { press, cursor: (point) => (roleAt(point) ? "grab" : "") };
}
