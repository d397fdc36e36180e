// Paints a game: the trail, the hint, and the player on its way from cell to cell.
import { wantsStillness } from "../dom.js";
import { beneath } from "../viewer/bridges.js";
import { clamp } from "../viewer/camera.js";
import { paintHalo, paintPlayer, paintRoute } from "../viewer/figures.js";

// Milliseconds.
const [STEP, EACH_FURTHER_CELL, LONGEST_RUN] = [90, 25, 320];
const VICTORY = 900;
const DIVING = 220; // more for each tunnel, so that the player is seen to pass beneath

export class Motion {
  /** The cells that the last move passed. @type {number[]} */
  #passed = [];
  #began = 0;
  /** @type {number[]} */
  hint = [];

  /** @param {number[]} passed */
  glide(passed) {
    [this.#passed, this.#began] = [wantsStillness() ? [] : passed, performance.now()];
  }

  /**
   * @param {import("../viewer/picture.js").Easel} easel
   * @param {import("./game.js").Game} game
   * @returns {boolean} whether the next frame will differ
   */
  paint(easel, { board, here, trail, finished }) {
    const { tiling, scene } = board;
    if (here === scene.start && !finished)
      for (const role of /** @type {const} */ (["start", "goal"]))
        paintHalo(easel, tiling.x(scene[role]), tiling.y(scene[role]), easel.palette[role]);
    const passed = this.#passed.length ? this.#passed : [here];
    const [moves, elapsed] = [passed.length - 1, performance.now() - this.#began];
    const each = Math.min(LONGEST_RUN, STEP + EACH_FURTHER_CELL * (moves - 1)) / moves;
    const bridges = passed.slice(1).map((to, move) => board.bridgeOver(passed[move], to));
    const dive = DIVING / Math.sqrt(bridges.filter((bridge) => bridge >= 0).length);
    let [along, duration] = [0, 0];
    for (const bridge of bridges) {
      const time = bridge < 0 ? each : each + dive;
      along += clamp((elapsed - duration) / time, 0, 1);
      duration += time;
    }
    const [from, to] = [passed[Math.floor(along)], passed[Math.ceil(along)]];
    const reached = trail.lastIndexOf(from); // -1 on the way back
    paintRoute(easel, board, reached < 0 ? trail : trail.slice(0, reached + 1), easel.palette.trail);
    // At the goal the way lights up, from the start onwards.
    const lit = moves ? clamp((elapsed - duration) / VICTORY, 0, 1) : 1;
    const bright = finished ? trail.slice(0, Math.ceil(lit * trail.length)) : this.hint;
    paintRoute(easel, board, bright, easel.palette.route);
    const between = (/** @type {number} */ a, /** @type {number} */ b) => a + (b - a) * (along % 1);
    const [x, y] = [between(tiling.x(from), tiling.x(to)), between(tiling.y(from), tiling.y(to))];
    const above = board.bridgeOver(from, to);
    if (above < 0) paintPlayer(easel, x, y);
    else beneath(easel, board, above, () => paintPlayer(easel, x, y));
    return along < moves || (finished && lit < 1);
  }
}
