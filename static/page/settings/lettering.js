// Text as pixels, wrapped into the lines that let it be largest on a page. Python makes the mask of them.
import { blankCanvas } from "../../viewer/overview.js";
import { greyOf } from "../pixels.js";

const EM = 120; // pixels
const LINE_GAP = EM / 5;
const LIFT = EM / 10; // of a dot or an accent, which at a few cells to the letter would merge with it
const FOOT = EM / 40; // a link stays this far above the baseline, so that it never passes under a letter
const TYPE = { font: `800 ${EM}px system-ui, sans-serif`, letterSpacing: `${EM / 10}px` };
// After a space or a hyphen, or anywhere in a script without spaces; but never before punctuation.
const BREAK = /(?<=[ \-\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])(?![ \p{M}\p{Pe}\p{Po}])/u;
// Spacing would tear apart the letters of a script that joins them.
const JOINED = /[\p{sc=Arabic}\p{sc=Devanagari}\p{sc=Bengali}\p{sc=Gurmukhi}]/u;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;
const DOTTED = /^[ijіј]/;
const ACCENTED = /[\u0300-\u030c]/;

/**
 * @param {string} text
 * @param {number} aspect the width over the height of the space to fill
 */
export function pixelsOfText(text, aspect) {
  const type = JOINED.test(text) ? { font: TYPE.font } : TYPE;
  const ruler = Object.assign(blankCanvas(1, 1), type);
  const lines = bestLines(text.normalize(), aspect, (line) => ruler.measureText(line).width);
  let height = 0;
  const placed = lines.map((line) => {
    const size = ruler.measureText(line);
    const baseline = height + Math.ceil(size.actualBoundingBoxAscent) + LIFT + 1;
    height = baseline + Math.ceil(size.actualBoundingBoxDescent) + LINE_GAP;
    return { line, baseline, left: size.actualBoundingBoxLeft, right: size.actualBoundingBoxRight };
  });
  const width = Math.ceil(Math.max(0, ...placed.map(({ left, right }) => left + right))) + 2;
  const context = Object.assign(blankCanvas(width, height), type);
  const guides = placed.flatMap(({ line, baseline, left, right }) => {
    const x = (width + left - right) / 2;
    context.fillText(line, x, baseline);
    const stems = RIGHT_TO_LEFT.test(line) ? [] : liftMarks(context, line, x, baseline);
    return [[0, baseline - FOOT, width, baseline - FOOT], ...stems].map((guide) => guide.map(Math.round));
  });
  context.globalCompositeOperation = "source-in"; // an emoji counts by its silhouette, however pale it is
  context.fillRect(0, 0, width, height);
  return { data: greyOf(context.canvas, width, height), width, guides, em: EM };
}

/**
 * Raise the dots and accents of a line that has been drawn. Returns the lines that tie them to their letters.
 * @type {(context: CanvasRenderingContext2D, line: string, x: number, baseline: number) => number[][]}
 */
const liftMarks = (context, line, x, baseline) =>
  line.split("").flatMap((letter, index) => {
    const parts = letter.normalize("NFD");
    if (!DOTTED.test(parts) && !ACCENTED.test(parts)) return [];
    const [size, body] = [letter, DOTTED.test(parts) ? "x" : parts[0]].map((text) =>
      context.measureText(text),
    );
    const left = x + context.measureText(line.slice(0, index + 1)).width - size.width - EM / 20;
    const top = Math.floor(baseline - size.actualBoundingBoxAscent - 1);
    const bottom = Math.floor(baseline - body.actualBoundingBoxAscent - 2);
    if (bottom <= top) return [];
    const mark = context.getImageData(left, top, size.width, bottom - top);
    context.clearRect(left, top, size.width, bottom - top);
    context.putImageData(mark, left, top - LIFT);
    const middle = left + size.width / 2;
    return [[middle, bottom - 2 * LIFT, middle, bottom + FOOT]];
  });

/** @type {(text: string, aspect: number, widthOf: (line: string) => number) => string[]} */
const bestLines = (text, aspect, widthOf) => {
  const paragraphs = text.trim().split(/\s*\n\s*/);
  const wrapped = (/** @type {number} */ limit) =>
    paragraphs.flatMap((paragraph) => {
      const lines = [""];
      for (const word of paragraph.split(BREAK)) {
        const last = lines.length - 1;
        if (lines[last] && widthOf((lines[last] + word).trim()) > limit) lines.push(word);
        else lines[last] += word;
      }
      return lines.map((line) => line.trim());
    });
  const pageWidth = (/** @type {string[]} */ lines) =>
    Math.max(...lines.map(widthOf), aspect * EM * lines.length);
  const limits = Array.from({ length: Math.ceil(widthOf(text) / EM) + 1 }, (_, ems) => ems * EM);
  return limits.map(wrapped).reduce((best, lines) => (pageWidth(lines) <= pageWidth(best) ? lines : best));
};
