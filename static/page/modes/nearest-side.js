// Which wall of a room a click means. The outer wall counts like any other.
import { blankCanvas } from "../../viewer/overview.js";

const SCALE = 100; // browsers measure curves to a fraction of a pixel, which must be far less than a cell
const REACH_STEP = 0.02; // cells

/** @type {(tiling: import("../../viewer/board.js").Tiling, cell: number, x: number, y: number) => number} */
export const nearestSide = (tiling, cell, x, y) => {
  const context = Object.assign(blankCanvas(1, 1), { lineCap: "round" });
  const sides = Array.from({ length: tiling.sides(cell) }, (_, side) => {
    const [path, enlarged] = [new Path2D(), new Path2D()];
    tiling.traceSide(path, cell, side);
    enlarged.addPath(path, new DOMMatrix().scale(SCALE).translate(-x, -y));
    return enlarged;
  });
  // Thicken the walls until one of them touches the point.
  for (let reach = REACH_STEP; reach < 2; reach += REACH_STEP) {
    context.lineWidth = 2 * reach * SCALE;
    const side = sides.findIndex((path) => context.isPointInStroke(path, 0, 0));
    if (side >= 0) return side;
  }
  return -1;
};
