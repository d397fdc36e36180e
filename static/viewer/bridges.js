// A maze with bridges, by the rules of maze/draw/bridges.py: narrow corridors, with shade between them.
import { BANK_SHADE, EAST, EDGE, HALF, SHADOW, SHADOW_SHADE } from "../constants.js";
import { mixed } from "./colours.js";
import { cutCorridors, paintSlab } from "./corridors.js";
import { Pen } from "./pen.js";

/**
 * @typedef {import("./board.js").Board} Board
 * @typedef {import("./picture.js").Easel} Easel
 */

/** @type {(easel: Easel, board: Board, marks: Uint8Array | null) => void} */
export function paintBridged(easel, board, marks) {
  const { context, box, palette, pixels } = easel;
  const [{ tiling }, { paper, ink }, width] = [board, palette, EDGE * palette.weight];
  /** @type {(cell: number, dx: number, dy: number) => boolean} */
  const opens = (cell, dx, dy) => {
    if (dx && dy) return false;
    const side = dx ? 2 - dx : 1 + dy;
    return board.leadsOn(cell, side) || board.hasTunnel(cell, side) || board.isGap(cell, side);
  };
  paintSlab(easel, board, 0, mixed(paper, ink, BANK_SHADE));
  cutCorridors(easel, board, { half: HALF + width / 2, reach: 0.5 + width / 3, corner: 0, opens }, null, ink);
  cutCorridors(
    easel,
    board,
    { half: HALF - width / 2, reach: 0.5 + width / 3 + 1 / pixels, corner: 0, opens },
    marks,
  );

  const shadows = new Pen(context, { fill: mixed(paper, ink, SHADOW_SHADE) });
  const rails = new Pen(context, { fill: ink });
  tiling.eachIn(box, (cell) => {
    if (!board.isOpen(cell) || !board.isBridge(cell)) return;
    /** Across the tunnel, on both sides of the bridge. @type {(pen: Pen, near: number, far: number) => void} */
    const strips = (pen, near, far) => {
      const [x, y, reach] = [tiling.x(cell), tiling.y(cell), HALF - width / 2 + (pen === rails ? width : 0)];
      for (const from of [-far, near])
        if (board.hasTunnel(cell, EAST)) pen.next().rect(x + from, y - reach, far - near, 2 * reach);
        else pen.next().rect(x - reach, y + from, 2 * reach, far - near);
    };
    strips(shadows, HALF + width / 2, Math.max(HALF + width / 2, HALF + SHADOW));
    strips(rails, HALF - width / 2, HALF + width / 2);
  });
  shadows.lift();
  rails.lift();
}

/**
 * Paint something that is in the tunnel under a bridge.
 * @type {(easel: Easel, board: Board, bridge: number, paint: () => void) => void}
 */
export function beneath({ context, box, palette }, board, bridge, paint) {
  const [x, y, half] = [board.tiling.x(bridge), board.tiling.y(bridge), HALF + (EDGE * palette.weight) / 2];
  const [across, down] = board.hasTunnel(bridge, EAST) ? [half, 1] : [1, half];
  const visible = new Path2D();
  visible.rect(box.left, box.top, box.right - box.left, box.bottom - box.top);
  visible.rect(x - across, y - down, 2 * across, 2 * down);
  context.save();
  context.clip(visible, "evenodd");
  paint();
  context.restore();
}
