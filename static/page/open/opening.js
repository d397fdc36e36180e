// Bring a maze in: from a file that is chosen or dropped, or from the clipboard.
import { button, byId, input, part } from "../../dom.js";
import { Refusal } from "../../engine/refusal.js";
import { bitmapOf, drawingOf, paintedSvg, rgbOf } from "../pixels.js";
import { setOriginal, showOriginal } from "./original.js";

const LINK = /^[^\s{]*(#v=\S+)$/; // with a brace, it is JSON that holds a link
const WHOLE = /[\n\t]|\[\s*\[|#v=/; // a maze of its own, rather than a few characters of one
const TYPING_PAUSE = 500; // milliseconds

/** @param {Page} page */
export function acceptMazes(page) {
  /** The last file, if it was refused: naming its wall tries it again. @type {Blob | undefined} */
  let refused;
  let typing = 0;
  page.bindField("wall", input("wall"));

  /** @type {(file: Blob, hints: Texts, entry?: import("../page.js").Entry) => Promise<unknown>} */
  const read = (file, hints, entry) =>
    page.request(async (ask) => {
      refused = file;
      const { maze, problem, ...rest } = await opened(ask, file, hints, page.site.menus.maxFileBytes);
      const original = rest.text || rest.size ? { ...rest, maze, problem, file, hints } : undefined;
      if (!problem) refused = undefined;
      if (original && page.state.mode.name !== "view") page.leave();
      if (original?.file !== page.state.original?.file) page.update({ naming: likelyMistake(original) });
      setOriginal(page, original);
      if (maze) return maze;
      if (problem) throw new Refusal(problem);
      // A traced picture brings no maze, so this request ends without one.
      page.tasks.clearError();
      page.tasks.cancel("maze");
      return page.state.shown;
    }, entry);
  showOriginal(page, ({ file, maze }, hints) => read(file, hints, maze ? "replace" : "push"));

  /** @param {Blob} file */
  const readNext = (file) => {
    const { wall } = page.state;
    return read(file, wall ? { wall } : {});
  };

  /** @param {Blob | string | undefined} source */
  const open = async (source) => {
    if (!source) return;
    clearTimeout(typing);
    const link = typeof source === "string" && LINK.exec(source.trim());
    if (link) return location.assign(link[1]);
    setOriginal(page);
    const isRead = await readNext(new Blob([source]));
    // A wall that was named for one file says nothing about the next.
    if (isRead || page.state.original) page.update({ wall: "" });
    // Beside an original stands its outcome, so the panel can show its buttons and how the file was read.
    if (page.state.original) part("panel").scrollTo(0, 0);
    else if (isRead) part("figures").parentElement?.scrollIntoView({ block: "nearest" });
  };

  button("open").addEventListener("click", () => input("file").click());
  input("file").addEventListener("change", () => {
    open(input("file").files?.[0]);
    input("file").value = ""; // so that choosing the same file again counts as a change
  });
  page.watch(["board"], () => {
    refused = undefined;
  });
  input("wall").addEventListener("change", () => page.state.wall && page.state.error && open(refused));
  const pasted = byId("pasted", HTMLTextAreaElement);
  page.bindField("pasted", pasted);
  pasted.addEventListener("input", () => {
    const text = page.state.pasted;
    clearTimeout(typing);
    if (text.trim()) typing = setTimeout(() => readNext(new Blob([text])), TYPING_PAUSE);
  });
  document.addEventListener("paste", (event) => {
    const [file, text] = [event.clipboardData?.files[0], event.clipboardData?.getData("text/plain") ?? ""];
    const isWhole = WHOLE.test(text.trim());
    const isForField = event.target instanceof Element && event.target.closest("input, textarea, dialog");
    // A spreadsheet gives a picture of its cells too. A copied file or picture may give its name as text.
    if (file && !isWhole) open(file);
    else if (!isForField) open(text);
    else if (event.target === pasted && (isWhole || !page.state.pasted)) {
      event.preventDefault();
      page.update({ pasted: text });
      open(text);
    }
  });
  acceptDrops(open);
}

/**
 * What Python makes of a file, and the picture that it is.
 * @type {(ask: Ask, file: Blob, hints: Texts, maxFileBytes: number) => Promise<Opened & {image?: ImageBitmap | HTMLImageElement}>}
 */
async function opened(ask, file, hints, maxFileBytes) {
  const reply = await ask("open_file", { hints, data: await bytesOf(file, maxFileBytes) });
  if (!reply.needsPixels) return reply;
  const { text, scale = 1 } = reply.outline ?? {};
  const image = await (text ? paintedSvg(text) : bitmapOf(file));
  const data = rgbOf(image, image.width, image.height);
  const read = await ask("open_pixels", { hints: { ...hints, scale: `${scale}` }, width: image.width, data });
  return { ...read, image: (text && (await drawingOf(file))) || image };
}

/** @param {Opened} [original] */
const likelyMistake = (original) => (original?.size && !original.wallsMissed ? "start" : "wall");

/** @param {(source: Blob | undefined) => void} open */
function acceptDrops(open) {
  /** @param {DragEvent} event */
  const isMaze = ({ dataTransfer, target }) =>
    dataTransfer?.types.includes("Files") && target !== input("mask-picture");
  document.addEventListener("dragover", (event) => {
    if (!isMaze(event)) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  document.addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  document.addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    if (!isMaze(event)) return;
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
}

/**
 * @param {Blob} file
 * @param {number} maxFileBytes
 */
async function bytesOf(file, maxFileBytes) {
  const slots = { size: Math.ceil(file.size / 1e6), limit: Math.ceil(maxFileBytes / 1e6) };
  if (file.size > maxFileBytes)
    throw new Refusal({ code: "The file is {size, number} MB, and the limit is {limit, number} MB.", slots });
  const content = await file.arrayBuffer().catch(() => {
    throw new Refusal("The browser could not read that file; a folder cannot be opened.");
  });
  return new Uint8Array(content);
}
