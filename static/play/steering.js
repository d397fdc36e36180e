// From keys, swipes and drags to a player's moves.
import { Compass, headingOf } from "./compass.js";

/** @typedef {import("./player.js").Player} Player */

const SWIPE = 24; // pixels
const LEASH = 4; // cells: a pointer further off than this no longer pulls the player

/**
 * @param {Player} player
 * @returns {import("../viewer/gestures.js").Tool}
 */
export function steering(player) {
  const { viewer, board } = player;
  const { tiling } = board;
  const compass = () => new Compass(tiling, player.game.here, board.ways(player.game.here));

  /** Walk towards a point while some way leads nearer to it. */
  const pull = (/** @type {number[]} */ [x, y]) => {
    const distance = (/** @type {number} */ cell) => Math.hypot(tiling.x(cell) - x, tiling.y(cell) - y);
    while (!player.game.finished && distance(player.game.here) < LEASH) {
      const { here } = player.game;
      const [nearest] = board.ways(here).sort((a, b) => distance(a) - distance(b));
      if (nearest === undefined || distance(nearest) >= distance(here) - 0.1) return;
      player.go(nearest, { dragged: true });
    }
  };

  return {
    key(event) {
      const heading = headingOf(event, board.scene.shape);
      if (heading) player.go(compass().follow(heading));
      else if (event.code === "KeyH") player.hint();
      return Boolean(heading);
    },
    press(from, event) {
      if (viewer.touches(from, player.game.here)) return { move: pull, end: () => player.follow() };
      if (event.pointerType === "mouse") return null;
      return {
        end([x, y]) {
          const [dx, dy] = [x - from[0], y - from[1]];
          if (Math.hypot(dx, dy) * viewer.camera.scale > SWIPE) player.go(compass().toward(dx, dy));
        },
      };
    },
    tap([x, y]) {
      const cell = tiling.cellAt(x, y);
      if (board.ways(player.game.here).includes(cell)) player.go(cell);
    },
    cursor: (point) => (viewer.touches(point, player.game.here) ? "grab" : ""),
  };
}
