// Bring a maze in: from a file that is chosen or dropped, or from the clipboard.
import { button, byId, input, part } from "../../dom.js";
import { Refusal } from "../../engine/refusal.js";
import { pixelsOfPicture } from "../pixels.js";

const LINK = /^\S*(#v=\S+)$/;
const TYPING_PAUSE = 500; // milliseconds

/** @param {import("../page.js").Page} page */
export function acceptMazes(page) {
  /** Kept so that naming another wall character can read it again. @type {{file?: Blob, wall: string}} */
  let latest = { wall: "" };
  let typing = 0;
  page.bindField("wall", input("wall"));

  /** @param {Blob} file */
  const read = (file) => {
    const { wall } = page.state;
    latest = { file, wall };
    return page.request(async (ask) => {
      const reply = await ask("open_file", { wall, data: await bytesOf(file, page.site.menus.maxFileBytes) });
      if (!("needsPixels" in reply)) return reply;
      const { grey, width } = await pixelsOfPicture(file);
      return ask("open_pixels", { width, wall, data: grey });
    });
  };

  /** @param {Blob | string | undefined} source */
  const open = async (source) => {
    if (!source) return;
    const link = typeof source === "string" && LINK.exec(source.trim());
    if (link) return location.assign(link[1]);
    // A wall that was named for one file says nothing about the next.
    if (page.state.wall === latest.wall) page.update({ wall: "" });
    // The notes say how the file was understood, and must not be missed.
    if (await read(new Blob([source]))) part("notes").scrollIntoView({ block: "nearest" });
  };

  button("open").addEventListener("click", () => input("file").click());
  input("file").addEventListener("change", () => {
    open(input("file").files?.[0]);
    input("file").value = ""; // so that choosing the same file again counts as a change
  });
  input("wall").addEventListener("change", () => latest.file && read(latest.file));
  const pasted = byId("pasted", HTMLTextAreaElement);
  pasted.addEventListener("input", (event) => {
    clearTimeout(typing);
    if (!pasted.value.trim()) return;
    if (event instanceof InputEvent && event.inputType === "insertFromPaste") open(pasted.value);
    else typing = setTimeout(() => read(new Blob([pasted.value])), TYPING_PAUSE);
  });
  document.addEventListener("paste", ({ target, clipboardData }) => {
    const file = clipboardData?.files[0];
    const isForField = target instanceof Element && target.closest("input, textarea, dialog");
    if (file || !isForField) open(file ?? clipboardData?.getData("text/plain"));
  });
  acceptDrops(open);
}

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
  const megabytes = (/** @type {number} */ bytes) => `${Math.ceil(bytes / 1e6).toLocaleString("en")} MB`;
  if (file.size > maxFileBytes)
    throw new Refusal(`The file is ${megabytes(file.size)}, and the limit is ${megabytes(maxFileBytes)}.`);
  const content = await file.arrayBuffer().catch(() => {
    throw new Refusal("The browser could not read that file; a folder cannot be opened.");
  });
  return new Uint8Array(content);
}
