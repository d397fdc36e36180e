// Ask the hidden frame for a maze. All the embeds of a document share one frame, made when first needed.
import { make } from "../dom.js";
import { Refusal } from "../engine/refusal.js";
import { BASE } from "./script.js";

/** @typedef {import("../words.js").Message} Message */
/** @typedef {{signal: AbortSignal, onProgress: (share: number, detail: Message | string) => void}} Control */

const PATIENCE = 4000; // milliseconds. A frame that was refused says that it has loaded, and then stays silent.

const SILENT = "Python could not be loaded, so no new maze can be made. Check the connection.";
const FORBIDDEN =
  "This page's Content-Security-Policy keeps Python out, so no new maze can be made. Its owner must allow the maze's site in frame-src.";

/** @type {{frame: HTMLIFrameElement, loaded: Promise<unknown>} | undefined} */
let shared;
let isForbidden = false;

/** @param {SecurityPolicyViolationEvent} event */
function noteViolation({ effectiveDirective, disposition, blockedURI }) {
  const isOurs = effectiveDirective === "frame-src" && blockedURI.startsWith(new URL(BASE).origin);
  isForbidden ||= isOurs && disposition === "enforce";
}

function helper() {
  if (shared?.frame.isConnected) return shared;
  const frame = make("iframe", { src: `${BASE}embed-python.html`, title: "Python" });
  frame.style.setProperty("display", "none", "important");
  shared = { frame, loaded: new Promise((resolve) => frame.addEventListener("load", resolve)) };
  document.addEventListener("securitypolicyviolation", noteViolation);
  document.body.append(frame);
  return shared;
}

/**
 * @template {"embedded" | "embedded_daily"} Name
 * @param {Name} request
 * @param {Given<Name>} given
 * @param {Control} control
 * @returns {Promise<string>} the payload
 */
export async function askPython(request, given, { signal, onProgress }) {
  const { frame, loaded } = helper();
  await loaded;
  signal.throwIfAborted();
  const { port1: port, port2 } = new MessageChannel();
  frame.contentWindow?.postMessage({ request, given }, "*", [port2]);
  return new Promise((resolve, reject) => {
    const silence = setTimeout(() => {
      frame.remove();
      reject(new Refusal(isForbidden ? FORBIDDEN : SILENT));
    }, PATIENCE);
    signal.addEventListener("abort", () => {
      port.postMessage("stop");
      reject(signal.reason);
    });
    port.onmessage = ({ data: { packed, error, share, detail } }) => {
      clearTimeout(silence);
      if (packed) resolve(packed);
      else if (error) reject(new Refusal(error));
      else if (!signal.aborted) onProgress(share, detail);
    };
  });
}
