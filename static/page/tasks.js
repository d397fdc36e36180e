// Work under way, and what the visitor is told of it: progress, errors, and the document's `data-state`.
import { button, byId, part } from "../dom.js";
import { Engine, EngineFailure, Refusal } from "../engine/engine.js";
import { site } from "../site.js";

/** @typedef {(request: string, parameters: object, data?: Uint8Array) => Promise<any>} Ask */

const TOAST = 2500; // milliseconds
const DOWNLOAD_SHARE = 0.85; // of the bar while loading; the rest is Python starting

export class Tasks {
  /** @type {Map<string, AbortController>} */
  #lanes = new Map();
  #phase = "loading";
  #progress = byId("progress", HTMLProgressElement);
  #toasting = 0;
  #engine = new Engine(site.engine, (share) => {
    this.#progress.value = share * DOWNLOAD_SHARE;
  });

  constructor() {
    button("retry").addEventListener("click", () => location.reload());
    button("dismiss").addEventListener("click", () => this.complain(""));
  }

  /** Load Python. Returns whether that worked. */
  async start() {
    try {
      await this.#engine.start();
      this.#phase = "started";
      part("waiting").textContent = "Carving…";
      this.#showState();
    } catch (error) {
      this.#phase = "failed";
      this.#refuse(error);
    }
    return this.#phase === "started";
  }

  /**
   * Do something in a lane, in place of whatever is under way there. Returns whether it got to its end.
   * @param {string} lane
   * @param {(ask: Ask) => Promise<void>} task
   */
  async run(lane, task) {
    this.cancel(lane);
    const controller = new AbortController();
    const { signal } = controller;
    const onProgress = (/** @type {number} */ share) => Object.assign(this.#progress, { value: share });
    if (this.#phase === "started") onProgress(0);
    this.#lanes.set(lane, controller);
    this.#showState();
    try {
      await task(async (request, parameters, data) => {
        const reply = await this.#engine.ask(request, parameters, { signal, onProgress, data });
        this.#phase = "started"; // a request tries again after a failed start
        return reply;
      });
      return true;
    } catch (error) {
      if (!signal.aborted) this.#refuse(error);
      return false;
    } finally {
      if (!signal.aborted) this.#lanes.delete(lane);
      this.#showState();
    }
  }

  /** @param {string[]} lanes */
  cancel(...lanes) {
    for (const lane of lanes) {
      this.#lanes.get(lane)?.abort();
      this.#lanes.delete(lane);
    }
  }

  /** @param {string} sentence */
  complain(sentence) {
    part("alert").textContent = sentence;
    button("retry").hidden = true;
    this.#showState();
  }

  /** Take back the last complaint, unless it is that Python is missing. */
  forgive() {
    if (this.#phase !== "failed") this.complain("");
  }

  /** @param {string} sentence good news, shown briefly */
  mention(sentence) {
    part("toast").textContent = sentence;
    clearTimeout(this.#toasting);
    this.#toasting = setTimeout(() => part("toast").replaceChildren(), TOAST);
  }

  /** @param {unknown} error */
  #refuse(error) {
    if (!(error instanceof Refusal)) console.error(error);
    this.complain(
      error instanceof Refusal ? error.message : "Something went wrong; reloading the page may help.",
    );
    button("retry").hidden = error instanceof Refusal && !(error instanceof EngineFailure);
  }

  #showState() {
    const idle = part("alert").textContent || this.#phase === "failed" ? "error" : "ready";
    const busy = this.#lanes.size ? "working" : idle;
    document.documentElement.dataset.state = this.#phase === "loading" ? "loading" : busy;
  }
}
