// Paints a game: the trail, the hint, and the player on its way from cell to cell.
import { wantsStillness } from "../dom.js";
import { paintHalo, paintPlayer, paintRoute } from "../viewer/figures.js";

// Milliseconds.
const [STEP, EACH_FURTHER_CELL, LONGEST_RUN] = [90, 25, 320];
const VICTORY = 900;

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
  paint(easel, { board: { tiling, scene }, here, trail, finished }) {
    if (here === scene.start && !finished)
      for (const role of /** @type {const} */ (["start", "goal"]))
        paintHalo(easel, tiling.x(scene[role]), tiling.y(scene[role]), easel.palette[role]);
    const passed = this.#passed.length ? this.#passed : [here];
    const [moves, elapsed] = [passed.length - 1, performance.now() - this.#began];
    const duration = Math.min(LONGEST_RUN, STEP + EACH_FURTHER_CELL * (moves - 1));
    const along = moves * Math.min(1, elapsed / duration);
    const [from, to] = [passed[Math.floor(along)], passed[Math.ceil(along)]];
    const reached = trail.lastIndexOf(from); // -1 on the way back
    paintRoute(easel, tiling, reached < 0 ? trail : trail.slice(0, reached + 1), easel.palette.trail);
    // At the goal the way lights up, from the start onwards.
    const lit = moves ? Math.max(0, Math.min(1, (elapsed - duration) / VICTORY)) : 1;
    const bright = finished ? trail.slice(0, Math.ceil(lit * trail.length)) : this.hint;
    paintRoute(easel, tiling, bright, easel.palette.route);
    const between = (/** @type {number} */ a, /** @type {number} */ b) => a + (b - a) * (along % 1);
    paintPlayer(easel, between(tiling.x(from), tiling.x(to)), between(tiling.y(from), tiling.y(to)));
    return along < moves || (finished && lit < 1);
  }
}
