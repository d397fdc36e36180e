// Hints among gems and locks: follow Python's arrows to each target, and add the moves that it says are left there.

/** @typedef {{home: string, turns: number[][], left: Record<string, number[]>}} Signposts see maze/model/scene.py */

/**
 * The cells from the player to the next gem, key or goal of a shortest walk.
 * @type {(game: import("./game.js").Game, signposts: Signposts) => number[]}
 */
export function nextLeg({ board, here, held }, signposts) {
  const { items, scene } = board;
  let [best, fewest] = [[here], Infinity];
  for (const arrows of arrowsOf(board, signposts)) {
    const leg = [here];
    let end = here;
    while (arrows[end] !== end && !items.isShut(end, held) && leg.length <= arrows.length) {
      end = arrows[end];
      leg.push(end);
    }
    const now = held | items.gives(end);
    const isWon = end === scene.goal && !items.gemsLeft(now);
    if (!isWon && now === held) continue;
    const left = isWon ? 0 : signposts.left[now]?.[items.loose.findIndex(({ cell }) => cell === end)];
    if (leg.length + left < fewest) [best, fewest] = [leg, leg.length + left];
  }
  return best;
}

/** For each target, the next cell from every cell. @type {(board: import("../viewer/board.js").Board, signposts: Signposts) => Int32Array[]} */
function arrowsOf(board, { home, turns }) {
  let open = 0;
  const homeward = Int32Array.from(board.codes, (_, cell) =>
    board.isOpen(cell) ? board.ways(cell)[+home[open++]] : cell,
  );
  homeward[board.scene.goal] = board.scene.goal;
  return turns.map((changes) => {
    const arrows = homeward.slice();
    for (let k = 0, head = 0; k < changes.length; k += 3) {
      head += changes[k];
      let [cell, to] = [head, board.ways(head)[changes[k + 1]] ?? head];
      for (let turned = Math.min(changes[k + 2], arrows.length); turned >= 0; turned--) {
        arrows[cell] = to;
        [cell, to] = [homeward[cell], cell];
      }
    }
    return arrows;
  });
}
