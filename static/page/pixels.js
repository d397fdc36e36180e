// Pictures as pixels. The browser decodes; Python, which has no library for that, decides what they mean.
import { make } from "../dom.js";
import { Refusal } from "../engine/refusal.js";

const BAND = 4_000_000; // pixels read at a time, which is a canvas that every browser allows
const MAX_BAND_SIDE = 8192;
const DRAWING_SIDE = 1000;
const [SKETCHES, SLOWEST_SKETCH] = [8, 2000]; // milliseconds
const TOO_INTRICATE = "The SVG is too intricate to read: save it as PNG.";
const UNREADABLE = "The picture is damaged, or of a kind that this browser cannot read.";

/** @param {Blob} file */
export const bitmapOf = (file) =>
  createImageBitmap(file).catch(() => Promise.reject(new Refusal(UNREADABLE)));

/** An SVG, which only an image element can show. It runs no script there, and fetches nothing. @param {Blob} file */
export async function drawingOf(file) {
  const image = make("img", { src: URL.createObjectURL(new Blob([file], { type: "image/svg+xml" })) });
  try {
    await image.decode();
    return image;
  } catch {
    return undefined;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Small sketches come first, as in maze/read/pictures/svg.py. @param {string} text */
export async function paintedSvg(text) {
  const image = await drawingOf(new Blob([text]));
  if (!image) throw new Refusal(UNREADABLE);
  let first;
  for (let part = 2 ** SKETCHES; part > 1; part /= 2) {
    const began = performance.now();
    rgbOf(image, Math.ceil(image.width / part), Math.ceil(image.height / part));
    const taken = performance.now() - began;
    first ??= taken;
    if (taken - first > SLOWEST_SKETCH) throw new Refusal(TOO_INTRICATE);
    await new Promise((resolve) => setTimeout(resolve));
  }
  return image;
}

/**
 * Red, green and blue, as the picture shows on white.
 * @type {(image: CanvasImageSource, width: number, height: number) => Uint8Array}
 */
export function rgbOf(image, width, height) {
  const rgb = new Uint8Array(3 * width * height);
  const across = Math.min(width, MAX_BAND_SIDE);
  const down = Math.min(height, MAX_BAND_SIDE, Math.ceil(BAND / across));
  const band = make("canvas", { width: across, height: down });
  const context = /** @type {CanvasRenderingContext2D} */ (
    band.getContext("2d", { willReadFrequently: true })
  );
  context.fillStyle = "white";
  for (let top = 0; top < height; top += down) {
    for (let left = 0; left < width; left += across) {
      context.fillRect(0, 0, across, down);
      context.drawImage(image, -left, -top, width, height);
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

/** @type {typeof rgbOf} */
export function greyOf(image, width, height) {
  const rgb = rgbOf(image, width, height);
  return new Uint8Array(width * height).map(
    (_, at) => (299 * rgb[3 * at] + 587 * rgb[3 * at + 1] + 114 * rgb[3 * at + 2] + 500) / 1000,
  );
}

/**
 * In grey, and no larger than so many pixels a side.
 * @type {(file: Blob, longestSide: number) => Promise<{data: Uint8Array, width: number}>}
 */
export async function pixelsOfPicture(file, longestSide) {
  const image = await createImageBitmap(file).catch(() => drawingOf(file));
  if (!image) throw new Refusal(UNREADABLE);
  const side = Math.max(image.width, image.height);
  const scale = image instanceof ImageBitmap ? Math.min(1, longestSide / side) : DRAWING_SIDE / side;
  const width = Math.ceil(image.width * scale);
  const data = greyOf(image, width, Math.ceil(image.height * scale));
  if (image instanceof ImageBitmap) image.close();
  return { data, width };
}
