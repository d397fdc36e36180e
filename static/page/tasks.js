// Work under way, and what the visitor is told of it.
import { Engine } from "../engine/engine.js";
import { EngineFailure, Refusal } from "../engine/refusal.js";

const TOAST = 2500; // milliseconds
const DOWNLOAD_SHARE = 0.85; // of the bar while loading; the rest is Python starting

export class Tasks {
  /** @type {Map<string, AbortController>} */
  #lanes = new Map();
  #toastTimer = 0;

  /**
   * @param {import("./store.js").Store} store
   * @param {import("../engine/engine.js").EngineFiles} files
   */
  constructor(store, files) {
    this.store = store;
    this.engine = new Engine(files, (share) => store.update({ progress: share * DOWNLOAD_SHARE }));
    store.update({ python: "loading", progress: 0, isBusy: false, error: null, toast: "" });
  }

  /** Load Python. Returns whether that worked. */
  async start() {
    try {
      await this.engine.start();
      this.store.update({ python: "started" });
    } catch (error) {
      this.store.update({ python: "failed", error: errorOf(error) });
    }
    return this.store.state.python === "started";
  }

  /**
   * Do something in a lane, in place of whatever is under way there. Returns whether it got to its end.
   * @param {string} lane
   * @param {(ask: Ask) => Promise<void>} task
   */
  async run(lane, task) {
    const { store } = this;
    const controller = new AbortController();
    const { signal } = controller;
    const onProgress = (/** @type {number} */ progress) => store.update({ progress });
    if (store.state.python === "started") onProgress(0);
    this.#lanes.get(lane)?.abort();
    this.#lanes.set(lane, controller);
    store.update({ isBusy: true });
    try {
      await task(async (request, given) => {
        const reply = await this.engine.ask(request, given, { signal, onProgress });
        store.update({ python: "started" }); // a request tries again after a failed start
        return reply;
      });
      return true;
    } catch (error) {
      if (!signal.aborted) store.update({ error: errorOf(error) });
      return false;
    } finally {
      if (!signal.aborted) this.#lanes.delete(lane);
      store.update({ isBusy: this.#lanes.size > 0 });
    }
  }

  /** @param {string} lane */
  cancel(lane) {
    this.#lanes.get(lane)?.abort();
    this.#lanes.delete(lane);
  }

  /** @param {string} text */
  showError(text) {
    this.store.update({ error: { text, canRetry: false } });
  }

  /** The error stays if it is that Python is missing. */
  clearError() {
    if (this.store.state.python !== "failed") this.store.update({ error: null });
  }

  /** @param {string} toast good news, shown briefly */
  showToast(toast) {
    this.store.update({ toast });
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => this.store.update({ toast: "" }), TOAST);
  }
}

/** @param {unknown} error */
function errorOf(error) {
  if (error instanceof Refusal) return { text: error.message, canRetry: error instanceof EngineFailure };
  console.error(error);
  return { text: "Something went wrong; reloading the page may help.", canRetry: true };
}
