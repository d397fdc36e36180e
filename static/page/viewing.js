// The maze shown plainly: its solution, its highlights, its look, and dragging its endpoints.
import { button, options, press, select } from "../dom.js";
import { Refusal } from "../engine/engine.js";
import { site } from "../site.js";
import { ZOOM_STEP } from "../viewer/gestures.js";

/** @typedef {import("./page.js").Page} Page */

const INSTRUCTIONS = "Drag the start or goal to move it. Scroll or + − zooms.";

export class Viewing {
  solved = false;

  /**
   * @param {Page} page
   * @param {import("./form.js").Form} form
   */
  constructor(page, form) {
    this.page = page;
    this.endpointTool = endpointTool(page, form);
    const { viewer } = page;
    select("solver").append(...options(Object.entries(site.menus.solvers)));
    page.addEventListener("view", () => this.#show());
    page.onClick("solve", () => {
      this.solved = !this.solved;
      if (!this.#hasCanvas) return page.leave();
      this.#showSolution();
      if (this.solved && !page.board.scene.route.length) this.#solve();
    });
    select("solver").addEventListener("change", () => this.#hasCanvas && this.#showSolution());
    select("tint").addEventListener("change", () => (this.#hasCanvas ? this.#showTint() : page.leave()));
    select("blocks").addEventListener("change", () =>
      viewer.update({ squares: select("blocks").value === "squares" }),
    );
    button("zoom-in").addEventListener("click", () =>
      viewer.look((camera) => camera.zoomTo(camera.scale * ZOOM_STEP)),
    );
    button("zoom-out").addEventListener("click", () =>
      viewer.look((camera) => camera.zoomTo(camera.scale / ZOOM_STEP)),
    );
    button("zoom-fit").addEventListener("click", () => viewer.look((camera) => camera.fit()));
  }

  get #hasCanvas() {
    return !["watch", "paint"].includes(this.page.mode.name);
  }

  #show() {
    const { page } = this;
    page.tasks.cancel("solve", "tint");
    if (!["view", "edit"].includes(page.mode.name)) this.solved = false;
    press(button("solve"), this.solved);
    if (!this.#hasCanvas) return;
    page.viewer.show(page.board, { squares: select("blocks").value === "squares" });
    select("blocks").disabled = page.board.hasWalls || page.board.scene.shape !== "square";
    this.#showSolution();
    this.#showTint();
    if (page.mode.name !== "view") return;
    page.gestures.tool = this.endpointTool;
    page.instruct(INSTRUCTIONS);
  }

  #showSolution() {
    const { viewer, board, tasks } = this.page;
    tasks.cancel("solve");
    press(button("solve"), this.solved);
    // The shortest solution comes with the maze, so the usual solver needs no Python.
    const isUsual = select("solver").selectedIndex === 0;
    viewer.update({ route: this.solved && isUsual ? board.scene.route : [] });
    if (this.solved && !isUsual) this.#solve();
  }

  #solve() {
    const { page } = this;
    page.tasks.run("solve", async (ask) => {
      const { route, reason } = await ask("solve", { link: page.link, solver: select("solver").value });
      if (reason) throw new Refusal(reason);
      page.tasks.forgive();
      page.viewer.update({ route });
    });
  }

  #showTint() {
    const { page } = this;
    // Whoever opens or edits a maze wants to see what is wrong with it. A braid's loops are meant.
    const showsFlaws = !page.shown.carved && !page.shown.perfect && page.mode.name !== "play";
    const by = select("tint").value || (showsFlaws ? "flaws" : "");
    page.tasks.cancel("tint");
    page.viewer.update({ marks: null });
    page.explain([]);
    if (!by) return;
    page.tasks.run("tint", async (ask) => {
      const { marks, legend } = await ask("tint", { link: page.link, by });
      page.viewer.update({ marks });
      page.explain(legend);
    });
  }
}

/**
 * @param {Page} page
 * @param {import("./form.js").Form} form
 * @returns {import("../viewer/gestures.js").Tool}
 */
function endpointTool(page, form) {
  const { viewer } = page;
  const roleAt = (/** @type {number[]} */ [x, y]) => {
    const { tiling, scene } = page.board;
    const away = (/** @type {number} */ cell) => Math.hypot(tiling.x(cell) - x, tiling.y(cell) - y);
    const role = away(scene.start) < away(scene.goal) ? "start" : "goal";
    return viewer.touches([x, y], scene[role]) ? role : null;
  };
  return {
    cursor: (point) => (roleAt(point) ? "grab" : ""),
    press(point) {
      const role = roleAt(point);
      if (!role) return null;
      const { board } = page;
      const [offsetX, offsetY] = [
        board.tiling.x(board.scene[role]) - point[0],
        board.tiling.y(board.scene[role]) - point[1],
      ];
      const showAt = (/** @type {number} */ cell) => {
        viewer.endpoints[role] = cell;
        viewer.redraw();
      };
      return {
        move([x, y]) {
          const cell = board.tiling.cellAt(x + offsetX, y + offsetY);
          if (board.exists(cell)) showAt(cell);
        },
        async end() {
          const cell = viewer.endpoints[role];
          if (cell !== board.scene[role]) await form.set(role, board.tiling.position(cell).join());
          if (page.board === board) showAt(board.scene[role]);
        },
        cancel: () => showAt(board.scene[role]),
      };
    },
  };
}
