// Python for an embed. It runs in a hidden frame from the site, since another origin could not load it.
import { Engine } from "../engine/engine.js";
import { Refusal } from "../engine/refusal.js";
import { ENGINE } from "./built.js";

/** Those who wait for an answer. @type {Set<MessagePort>} */
const waiting = new Set();
const engine = new Engine(ENGINE, (share, detail) => {
  for (const port of waiting) port.postMessage({ share, detail });
});

addEventListener("message", async ({ source, data, ports: [port] }) => {
  if (source !== parent || !port || !["embedded", "embedded_daily"].includes(data?.request)) return;
  const wanted = new AbortController();
  const onProgress = (/** @type {number} */ share) => port.postMessage({ share, detail: "" });
  port.onmessage = () => wanted.abort();
  waiting.add(port);
  onProgress(0);
  try {
    port.postMessage(await engine.ask(data.request, data.given, { signal: wanted.signal, onProgress }));
  } catch (error) {
    if (error instanceof Refusal) port.postMessage({ error: error.said });
    else if (!wanted.signal.aborted) throw error;
  } finally {
    waiting.delete(port);
  }
});
