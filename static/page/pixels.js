// Pictures as grey pixels. The browser decodes; Python decides what they mean.
import { Refusal } from "../engine/refusal.js";
import { blankCanvas } from "../viewer/overview.js";

/** @typedef {{grey: Uint8Array, width: number}} Pixels */

const BAND = 4_000_000; // pixels read at a time, which is a canvas that every browser allows
const DRAWING_SIDE = 1000;

/**
 * @param {CanvasImageSource} image
 * @param {number} width
 * @param {number} height
 * @returns {Pixels}
 */
export function greyOf(image, width, height) {
  const grey = new Uint8Array(width * height);
  const [across, down] = [
    Math.min(width, 8192),
    Math.min(height, 8192, Math.ceil(BAND / Math.min(width, 8192))),
  ];
  const context = blankCanvas(across, down);
  context.fillStyle = "white";
  for (let top = 0; top < height; top += down) {
    for (let left = 0; left < width; left += across) {
      context.fillRect(0, 0, across, down);
      context.drawImage(image, -left, -top, width, height);
      const { data } = context.getImageData(0, 0, across, down);
      for (let y = 0; y < Math.min(down, height - top); y++) {
        for (let x = 0, at = 4 * y * across; x < Math.min(across, width - left); x++, at += 4) {
          grey[(top + y) * width + left + x] =
            (299 * data[at] + 587 * data[at + 1] + 114 * data[at + 2] + 500) / 1000;
        }
      }
    }
  }
  return { grey, width };
}

/**
 * @param {Blob} file
 * @param {number} longestSide a larger picture is scaled down to this
 */
export async function pixelsOfPicture(file, longestSide = Infinity) {
  const image = await createImageBitmap(file).catch(() => drawingOf(file));
  const scale = Math.min(1, longestSide / Math.max(image.width, image.height));
  const pixels = greyOf(image, Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  if (image instanceof ImageBitmap) image.close();
  return pixels;
}

/**
 * An SVG, which only an image element can decode.
 * @param {Blob} file
 */
async function drawingOf(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
  } catch {
    throw new Refusal("The picture is damaged, or of a kind that this browser cannot read.");
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const scale = DRAWING_SIDE / Math.max(image.width, image.height);
  return Object.assign(image, { width: image.width * scale, height: image.height * scale });
}
