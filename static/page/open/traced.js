// A visitor's picture with the route that Python traced on it: to see, to tap and to download.
import { LIGHT } from "../../constants.js";
import { blankCanvas } from "../../viewer/overview.js";
import { save } from "../share/hand-over.js";

const SHOWN_SIDE = 1600; // pixels
const SAVED_PIXELS = 16_000_000; // the largest canvas of an iPhone
const RING = 1 / 35; // the least radius round a likely end or a doubt, as a share of the picture
const RING_COLOUR = "#d6008f";
const SAVED_SIDE = 1000; // a smaller picture is enlarged
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(canvas: HTMLCanvasElement, original: Original, cross?: Point) => void} */
export const showPicture = (canvas, original, cross) =>
  drawOriginal(canvas, original, SHOWN_SIDE / Math.max(...(original.size ?? [1])), cross);

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Original} original
 * @param {number} scale the canvas's pixels to one of the picture's
 * @param {Point} [cross] where the keyboard would tap
 */
function drawOriginal(canvas, { image, size = [1, 1], trace, rings = [], hints }, scale, cross) {
  Object.assign(canvas, { width: Math.ceil(size[0] * scale), height: Math.ceil(size[1] * scale) });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const width = trace?.lineWidth ?? Math.max(...size) / 90;
  Object.assign(context, {
    fillStyle: "white",
    imageSmoothingEnabled: scale < 3,
    imageSmoothingQuality: "high",
  });
  context.fillRect(0, 0, canvas.width, canvas.height);
  if (image) context.drawImage(image, 0, 0, canvas.width, canvas.height);
  context.setTransform(scale, 0, 0, scale, scale / 2, scale / 2);
  /** @type {(points: number[][], lineWidth: number, strokeStyle: string) => void} */
  const stroke = (points, lineWidth, strokeStyle) => {
    Object.assign(context, { lineWidth, strokeStyle, lineCap: "round", lineJoin: "round" }).beginPath();
    for (const [x, y] of points) context.lineTo(x, y);
    if (points.length === 1) context.lineTo(points[0][0] + 0.01, points[0][1]);
    context.stroke();
  };
  stroke(trace?.points ?? [], 1.5 * width, "white"); // so that it shows on any ground
  stroke(trace?.points ?? [], width, LIGHT.solution_color);
  ["start", "goal"].forEach((role, index) => {
    const end = trace?.ends[index] ?? hints[`${role}_pixel`]?.split(",").map(Number);
    if (end) stroke([end], 2.2 * width, LIGHT[`${role}_color`]);
  });
  const reach = Math.max(trace ? 3 * width : 0, RING * Math.max(...size));
  Object.assign(context, { lineWidth: reach / 6, strokeStyle: RING_COLOUR });
  for (const [x, y] of rings) {
    context.beginPath();
    context.arc(x, y, reach, 0, 2 * Math.PI);
    context.stroke();
  }
  if (!cross) return;
  const [[x, y], arm] = [cross, Math.max(...size) / 30];
  stroke([[x - arm, y], [x + arm, y], cross, [x, y - arm], [x, y + arm]], arm / 8, LIGHT.goal_color);
}

/** @type {(page: Page, canvas: HTMLCanvasElement, tap: (point: Point) => void) => void} */
export function acceptTaps(page, canvas, tap) {
  /** The keyboard's place, as shares of the picture. @type {Point} */
  let cross = [0.5, 0.5];
  canvas.addEventListener("click", ({ offsetX, offsetY }) => {
    const [width, height] = page.state.original?.size ?? [1, 1];
    const scale = Math.min(canvas.clientWidth / width, canvas.clientHeight / height);
    const x = (offsetX - canvas.clientWidth / 2) / scale + width / 2;
    const y = (offsetY - canvas.clientHeight / 2) / scale + height / 2;
    // A tap in the ring of a likely end means that end.
    const { rings = [], trace } = page.state.original ?? {};
    const ringed = rings.find((at) => Math.hypot(at[0] - x, at[1] - y) < RING * Math.max(width, height));
    if (ringed && !trace) tap(ringed);
    else if (x >= 0 && y >= 0 && x < width && y < height) tap([Math.floor(x), Math.floor(y)]);
  });
  canvas.addEventListener("keydown", (event) => {
    const { original } = page.state;
    const [arrow, step] = [ARROWS[event.key], event.shiftKey ? 0.1 : 0.01];
    if (!original?.size || !(arrow || event.key === "Enter")) return;
    event.preventDefault();
    const moved = (/** @type {0 | 1} */ axis) =>
      Math.min(0.999, Math.max(0, cross[axis] + step * arrow[axis]));
    if (arrow) cross = [moved(0), moved(1)];
    /** @type {Point} */
    const point = [cross[0] * original.size[0], cross[1] * original.size[1]];
    showPicture(canvas, original, arrow && point);
    if (!arrow) tap(point);
  });
}

/** As it is saved and printed. @param {Original} original */
export function tracedPicture(original) {
  const [context, [width, height]] = [blankCanvas(1, 1), original.size ?? [1, 1]];
  const enlarged = Math.max(1, Math.floor(SAVED_SIDE / width));
  drawOriginal(context.canvas, original, Math.min(enlarged, Math.sqrt(SAVED_PIXELS / width / height)));
  return context;
}

/** @param {Original} original */
export function download(original) {
  tracedPicture(original).canvas.toBlob((data) => data && save({ name: "maze-solved.png", data }));
}
