// Paints a game: the trail, the hint, and the player on its way from cell to cell.
import { ITEM_COLORS } from "../constants.js";
import { wantsStillness } from "../dom.js";
import { beneath } from "../viewer/bridges.js";
import { clamp } from "../viewer/camera.js";
import { paintHalo, paintPlayer, paintRoute } from "../viewer/figures.js";
import { Pen } from "../viewer/pen.js";
import { paintPicture, paintReveal } from "../viewer/reveal.js";

/** @typedef {import("../viewer/picture.js").Easel} Easel */

// Milliseconds.
const [STEP, EACH_FURTHER_CELL, LONGEST_RUN] = [90, 25, 320];
const [VICTORY, CONFETTI] = [900, 1800];
const DIVING = 220; // more for each tunnel, so that the player is seen to pass beneath
const [SCRAPS, POINTER_INSET] = [70, 20]; // a count, and pixels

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
   * @param {Easel} easel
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
    const walked = reached < 0 ? trail : trail.slice(0, reached + 1);
    paintPicture(easel, board, walked, `${easel.palette.route}99`);
    paintRoute(easel, board, walked, board.picture.size ? `${easel.palette.route}66` : easel.palette.trail);
    // At the goal the way lights up, from the start onwards.
    const lit = moves ? clamp((elapsed - duration) / VICTORY, 0, 1) : 1;
    const bright = finished ? trail.slice(0, Math.ceil(lit * trail.length)) : this.hint;
    if (finished && board.picture.size) paintReveal(easel, board, bright, lit);
    else paintRoute(easel, board, bright, easel.palette.route);
    const between = (/** @type {number} */ a, /** @type {number} */ b) => a + (b - a) * (along % 1);
    const [x, y] = [between(tiling.x(from), tiling.x(to)), between(tiling.y(from), tiling.y(to))];
    const above = board.bridgeOver(from, to);
    if (above < 0) paintPlayer(easel, x, y);
    else beneath(easel, board, above, () => paintPlayer(easel, x, y));
    const goal = [tiling.x(scene.goal), tiling.y(scene.goal)];
    const age = finished && moves ? (elapsed - duration) / CONFETTI : 1;
    if (age > 0 && age < 1) paintConfetti(easel, goal, age);
    if (!finished) paintPointer(easel, goal);
    return along < moves || age < 1;
  }
}

/** An arrow at the edge, towards a goal that is out of view. @type {(easel: Easel, goal: number[]) => void} */
function paintPointer({ context, box, scale, palette }, [x, y]) {
  if (Math.min(x - box.left, box.right - x, y - box.top, box.bottom - y) > 1) return; // the box has a cell to spare
  const inset = 1 + POINTER_INSET / scale;
  const [atX, atY] = [
    clamp(x, box.left + inset, box.right - inset),
    clamp(y, box.top + inset, box.bottom - inset),
  ];
  context.save();
  context.translate(atX, atY);
  context.rotate(Math.atan2(y - atY, x - atX));
  context.scale(1 / scale, 1 / scale);
  new Pen(context, { fill: palette.goal, stroke: palette.paper, width: 2 }).disc(0, 0, 15).lift();
  const arrow = new Pen(context, { stroke: palette.paper, width: 3 });
  arrow.next().addPath(new Path2D("M-7 0H7M1-6 7 0 1 6"));
  arrow.lift();
  context.restore();
}

/** It bursts from the goal, and falls. `age` runs from 0 to 1. @type {(easel: Easel, goal: number[], age: number) => void} */
function paintConfetti({ context, box, scale }, [x, y], age) {
  const [colours, height] = [Object.values(ITEM_COLORS).flat(), box.bottom - box.top];
  const [flown, size] = [1 - (1 - age) ** 5, (4.5 / scale) * Math.min(1, 4 * (1 - age))];
  for (let k = 0; k < SCRAPS; k++) {
    // Multiples of two irrational numbers scatter evenly.
    const toX = box.left + (box.right - box.left) * ((k * Math.SQRT2) % 1);
    const toY = box.top + 0.6 * height * ((k * Math.E) % 1);
    const [atX, atY] = [x + (toX - x) * flown, y + (toY - y) * flown + 0.4 * height * age ** 2];
    const [dx, dy] = [Math.cos(k + 9 * age) * size, Math.sin(k + 13 * age) * size];
    const pen = new Pen(context, { stroke: colours[k % colours.length], width: size });
    pen.line(atX - dx, atY - dy, atX + dx, atY + dy);
    pen.lift();
  }
}
