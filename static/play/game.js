// One player's way through one maze.
import { nextLeg } from "./hints.js";

/** @typedef {{trail: number[], moves: number, seconds: number, hints?: number, held?: number, walk?: number[]}} Progress */

const HINT_LENGTH = 6;
const LONGEST_WALK = 5000; // so that a long game stays quick to save
export const HINTED = -1;

export class Game {
  moves = 0;
  hints = 0;
  /** Each cell as it was entered, and HINTED for each hint. @type {number[]} */
  walk = [];
  /** Time played before the clock last started, and when that was. */
  #banked = 0;
  /** @type {number | null} */
  #since = null;
  /** @type {Set<number | undefined>} */
  #onTrail;

  /**
   * @param {import("../viewer/board.js").Board} board
   * @param {Progress | null} saved
   */
  constructor(board, saved) {
    this.board = board;
    this.trail = [board.scene.start];
    /** A bit for each gem and key. */
    this.held = board.items.gives(this.here);
    const fits = saved?.trail.every((cell, k) =>
      k ? board.ways(saved.trail[k - 1]).includes(cell) : cell === this.here,
    );
    if (saved?.trail.length && fits) {
      [this.trail, this.moves, this.#banked] = [saved.trail, saved.moves, saved.seconds];
      [this.hints, this.walk] = [saved.hints ?? 0, Array.isArray(saved.walk) ? saved.walk : []];
      this.held |= saved.held ?? 0;
    }
    this.#onTrail = new Set(this.trail);
  }

  get here() {
    return this.trail[this.trail.length - 1];
  }

  get finished() {
    return this.here === this.board.scene.goal && !this.board.items.gemsLeft(this.held);
  }

  get seconds() {
    return this.#banked + (this.#since === null ? 0 : (performance.now() - this.#since) / 1000);
  }

  /** @returns {Progress} */
  get progress() {
    const { trail, moves, seconds, hints, held, walk } = this;
    return { trail, moves, seconds, hints, walk, ...(held && { held }) };
  }

  /** @param {number} cell */
  isShut(cell) {
    return this.board.items.isShut(cell, this.held);
  }

  startClock() {
    if (!this.finished) this.#since ??= performance.now();
  }

  pause() {
    [this.#banked, this.#since] = [this.seconds, null];
  }

  /** @param {number} cell one of the ways from here */
  step(cell) {
    this.startClock();
    if (this.moves++ < LONGEST_WALK) this.walk.push(cell);
    this.held |= this.board.items.gives(cell);
    if (!this.#onTrail.has(cell)) this.trail.push(cell);
    this.#onTrail.add(cell);
    while (this.here !== cell) this.#onTrail.delete(this.trail.pop());
    if (this.finished) this.pause();
  }

  /**
   * Step, and carry on while the corridor offers no choice. Gives the cells from here to there.
   * @param {number} cell
   */
  run(cell) {
    const [origin, { held }, { start, goal }] = [this.here, this, this.board.scene];
    const passed = [origin];
    for (let next = [cell]; next.length === 1 && !this.isShut(next[0]); ) {
      const behind = this.here;
      this.step(next[0]);
      passed.push(this.here);
      if (this.held !== held || [origin, start, goal].includes(this.here)) break;
      next = this.board.ways(this.here).filter((way) => way !== behind);
    }
    return passed;
  }

  countHint() {
    this.hints++;
    this.walk.push(HINTED);
  }

  /** The next few cells towards the goal: back along the trail to Python's solution, then along that. */
  hint() {
    const { signposts } = this.board.scene;
    if (signposts) return nextLeg(this, signposts).slice(0, HINT_LENGTH + 1);
    const route = Array.from(this.board.scene.route);
    const onRoute = new Set(route);
    const left = this.trail.findLastIndex((cell) => onRoute.has(cell));
    if (left < 0) return [];
    const onward = route.indexOf(this.trail[left]) + 1;
    return [...this.trail.slice(left).reverse(), ...route.slice(onward, onward + HINT_LENGTH)].slice(
      0,
      HINT_LENGTH + 1,
    );
  }
}
