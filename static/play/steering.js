// From keys, swipes and drags to a player's moves.
import { FINGER_SLACK } from "../viewer/gestures.js";
import { Compass, headingOf } from "./compass.js";

/** @typedef {import("./player.js").Player} Player */

const LEAST_SWIPE = 7; // pixels
const SLOWEST_FLICK = 300; // milliseconds
const LEASH = 4; // cells: a pointer further off than this no longer pulls the player

/**
 * @param {Player} player
 * @returns {import("../viewer/gestures.js").Tool}
 */
export function steering(player) {
  const { viewer, board } = player;
  const { tiling } = board;
  const compass = () => new Compass(tiling, player.game.here, board.ways(player.game.here));

  let behind = -1;

  /** Walk towards a point while some way leads nearer to it. */
  const pull = (/** @type {number[]} */ [x, y]) => {
    const distance = (/** @type {number} */ cell) => Math.hypot(tiling.x(cell) - x, tiling.y(cell) - y);
    while (!player.game.finished && distance(player.game.here) < LEASH) {
      const { here } = player.game;
      const [nearest] = board.ways(here).sort((a, b) => distance(a) - distance(b));
      if (nearest === undefined || distance(nearest) >= distance(here) - 0.1) return;
      behind = here;
      player.go(nearest, "drag");
      if (player.game.here === here) return; // a door is shut
    }
  };

  /** The way that a point lies on. A bridge stands for the way beneath it. */
  const wayAt = (/** @type {number[]} */ [x, y]) => {
    const [{ here }, cell] = [player.game, tiling.cellAt(x, y)];
    return board
      .ways(here)
      .find((way) => way === cell || (cell >= 0 && board.bridgeOver(here, way) === cell));
  };
  const isWay = (/** @type {number[]} */ point) => wayAt(point) !== undefined;

  /** A short stroke from the next cell is a tap there that slipped. @type {(from: number[], to: number[]) => void} */
  const swipe = (from, [x, y]) => {
    const [dx, dy] = [x - from[0], y - from[1]];
    const pixels = Math.hypot(dx, dy) * viewer.camera.scale;
    if (pixels >= (isWay(from) ? FINGER_SLACK : LEAST_SWIPE)) player.go(compass().toward(dx, dy), "touch");
  };

  /** A flick that began on the player has dragged it, but was meant as a swipe. */
  const runOn = () => {
    const onward = board.ways(player.game.here).filter((way) => way !== behind);
    if (onward.length === 1 && player.runsOn("touch")) player.go(onward[0], "touch");
  };

  /** What the last press was made with, and the count of moves before it. */
  let last = { input: /** @type {import("./player.js").Input} */ ("key"), moves: 0 };

  return {
    key(event) {
      const heading = headingOf(event, board.scene.shape);
      // At the goal the keys are the page's again, but for one that is still held down.
      if (player.game.finished) return Boolean(heading) && event.repeat;
      if (heading) player.go(compass().follow(heading), "key");
      else if (event.code === "KeyH") player.hint();
      return Boolean(heading);
    },
    press(from, { pointerType }) {
      const [isMouse, began] = [pointerType === "mouse", performance.now()];
      last = { input: isMouse ? "key" : "touch", moves: player.game.moves };
      if (player.game.finished) return null;
      if (!viewer.touches(from, player.game.here)) return isMouse ? null : { end: (to) => swipe(from, to) };
      const end = (/** @type {number[]} */ to) => {
        if (!isMouse && player.game.moves === last.moves) swipe(from, to);
        else if (!isMouse && performance.now() - began < SLOWEST_FLICK) runOn();
        player.follow();
      };
      return { move: pull, end };
    },
    tap(point) {
      const way = wayAt(point);
      if (player.game.moves === last.moves && way !== undefined) player.go(way, last.input);
    },
    cursor: (point) => (!player.game.finished && viewer.touches(point, player.game.here) ? "grab" : ""),
  };
}
