// Hand a file to the browser's downloads.
import { make } from "../../dom.js";

/** @param {FileReply} file */
export function save({ name, data }) {
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
