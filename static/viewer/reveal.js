// A hidden picture, as far as a route has drawn it.

/** @typedef {import("./board.js").Board} Board */

/** @type {(runs: number[]) => Set<number>} */
export function cellsOfPicture(runs) {
  const isInk = runs.flatMap((length, index) => Array(length).fill(index % 2));
  return new Set(isInk.flatMap((ink, cell) => (ink ? cell : [])));
}

/**
 * Each cell of the route inks the picture round it too, where blocks or gaps would leave holes.
 * @type {(easel: import("./picture.js").Easel, board: Board, route: ArrayLike<number>, colour: string) => void}
 */
export function paintPicture({ context }, { picture, tiling, hasWalls, scene }, route, colour) {
  if (!picture.size) return;
  const steps = hasWalls && route[route.length - 1] !== scene.goal ? [0] : [-1, 0, 1];
  const round = steps.flatMap((down) => steps.map((across) => down * tiling.cols + across));
  const path = new Path2D(); // one path, so that no seams show
  for (const cell of new Set(Array.from(route).flatMap((cell) => round.map((step) => cell + step))))
    if (picture.has(cell)) path.rect(tiling.x(cell) - 0.5, tiling.y(cell) - 0.5, 1, 1);
  context.fillStyle = colour;
  context.fill(path);
}

/**
 * At the goal the maze fades, by a share from 0 to 1, and leaves the picture.
 * @type {(easel: import("./picture.js").Easel, board: Board, route: number[], share: number) => void}
 */
export function paintReveal(easel, board, route, share) {
  const { context, palette } = easel;
  Object.assign(context, { fillStyle: palette.paper, globalAlpha: 0.86 * share });
  context.fillRect(-1, -1, board.tiling.width + 2, board.tiling.height + 2);
  context.globalAlpha = 1;
  paintPicture(easel, board, route, palette.route);
}
