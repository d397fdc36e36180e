// Decode a visitor's picture, which the browser's Python has no library for.
import { make } from "../../dom.js";
import { Refusal } from "../../engine/refusal.js";

const BAND = 4_000_000; // pixels read at a time, which is a canvas that every browser allows
const MAX_BAND_SIDE = 8192;

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
const blank = (width, height) =>
  /** @type {CanvasRenderingContext2D} */ (
    make("canvas", { width, height }).getContext("2d", { willReadFrequently: true })
  );

/** @param {Blob} file */
export const bitmapOf = (file) =>
  createImageBitmap(file).catch(() => {
    throw new Refusal("The picture is damaged, or of a kind that this browser cannot read.");
  });

/**
 * An SVG, which only an image element can show. It runs no script there, and fetches nothing.
 * @param {Blob} file
 */
export async function drawingOf(file) {
  const image = make("img", { src: URL.createObjectURL(new Blob([file], { type: "image/svg+xml" })) });
  const shown = await image.decode().then(
    () => image,
    () => undefined,
  );
  URL.revokeObjectURL(image.src);
  return shown;
}

/**
 * Red, green and blue, as the picture shows on white.
 * @param {ImageBitmap} image
 */
export function rgbOf(image) {
  const { width, height } = image;
  const rgb = new Uint8Array(3 * width * height);
  const across = Math.min(width, MAX_BAND_SIDE);
  const down = Math.min(height, MAX_BAND_SIDE, Math.ceil(BAND / across));
  const context = Object.assign(blank(across, down), { fillStyle: "white" });
  for (let top = 0; top < height; top += down) {
    for (let left = 0; left < width; left += across) {
      context.fillRect(0, 0, across, down);
      context.drawImage(image, -left, -top);
      const { data } = context.getImageData(0, 0, across, down);
      const length = 4 * Math.min(across, width - left);
      for (let y = 0; y < Math.min(down, height - top); y++) {
        let to = 3 * ((top + y) * width + left);
        for (let from = 4 * y * across, end = from + length; from < end; from += 4) {
          rgb[to++] = data[from];
          rgb[to++] = data[from + 1];
          rgb[to++] = data[from + 2];
        }
      }
    }
  }
  return rgb;
}
