// Work under way, and what the visitor is told of it.

import { Engine } from "../engine/engine.js";
import { EngineFailure, Refusal } from "../engine/refusal.js";
import { learn, say, worded } from "./language.js";

const [TOAST, PER_LETTER] = [2000, 45]; // milliseconds
const TICK = 250; // milliseconds
const STOP_AFTER = 1; // seconds
const ESTIMATE_AFTER = 10; // seconds, which are also the ones that it goes by
/** Nobody has asked for this lane's work, so nobody is shown a wait for it. */
const UNASKED = "figures";

/** The store sends "stopped" when the visitor has stopped the work. */
export class Tasks {
  /** @type {Map<string, {controller: AbortController, since: number}>} */
  #lanes = new Map();
  /** How far the work was at each tick, as far back as an estimate looks. @type {{time: number, progress: number}[]} */
  #course = [];
  #clock = 0;
  #toastTimer = 0;

  /**
   * @param {import("./store.js").Store} store
   * @param {import("../engine/engine.js").EngineFiles} files
   */
  constructor(store, files) {
    this.store = store;
    this.engine = new Engine(files, (progress, news) => store.update({ progress, loading: say(news) }));
    store.update({ python: "absent", loading: "", progress: 0, isBusy: false, isIdle: true, wait: null });
    store.update({ error: null, toast: "" });
  }

  /** Load Python, unless it is there or on its way. */
  async start() {
    const { store } = this;
    if (store.state.python === "started" || store.state.python === "loading") return;
    store.update({ python: "loading" });
    try {
      await learn();
      await this.engine.start();
      store.update({ python: "started", loading: "", ...(store.state.error?.canRetry && { error: null }) });
    } catch (error) {
      store.update({ python: "failed", loading: "", error: errorOf(error) });
    }
  }

  /**
   * Do something in a lane, in place of whatever is under way there. Returns whether it got to its end.
   * @param {string} lane
   * @param {(ask: Ask, signal: AbortSignal) => Promise<void>} task
   */
  async run(lane, task) {
    const controller = new AbortController();
    const { signal } = controller;
    this.#lanes.get(lane)?.controller.abort();
    this.#lanes.set(lane, { controller, since: performance.now() });
    this.#tick();
    try {
      await task(this.#asker(signal), signal);
      if (!signal.aborted) this.#forgive(lane);
      return !signal.aborted;
    } catch (error) {
      if (!signal.aborted) await learn();
      if (!signal.aborted) this.store.update({ error: { ...errorOf(error), lane } });
      return false;
    } finally {
      if (!signal.aborted) this.#lanes.delete(lane);
      this.#tick();
    }
  }

  /** @param {string} lane */
  cancel(lane) {
    this.#forgive(lane);
    this.#lanes.get(lane)?.controller.abort();
    if (this.#lanes.delete(lane)) queueMicrotask(() => this.#tick());
  }

  /** An error lasts until the work that gave it succeeds, or is no longer wanted. @param {string} lane */
  #forgive(lane) {
    if (this.store.state.error?.lane === lane) this.clearError();
  }

  /** End all that the visitor is waiting for. Returns whether there was any. */
  stop() {
    const lanes = [...this.#lanes.keys()].filter((lane) => lane !== UNASKED);
    for (const lane of lanes) this.cancel(lane);
    if (lanes.length) this.store.dispatchEvent(new Event("stopped"));
    return lanes.length > 0;
  }

  /** @param {string} text */
  showError(text) {
    this.store.update({ error: { text, canRetry: false } });
  }

  /** The error stays if it is that Python is missing. */
  clearError() {
    if (this.store.state.python !== "failed") this.store.update({ error: null });
  }

  /** A maze has arrived, so the connection may be back. Python gets another try when it is wanted. */
  recover() {
    const { python, isGuest } = this.store.state;
    this.store.update({ error: null, ...(python === "failed" && { python: "absent" }) });
    if (python === "failed" && !isGuest) this.start();
  }

  /** @param {string} toast shown for as long as it takes to read */
  showToast(toast) {
    this.store.update({ toast });
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => this.store.update({ toast: "" }), TOAST + PER_LETTER * toast.length);
  }

  /**
   * A task's way to Python. Its bar never goes back, however many requests it makes.
   * @type {(signal: AbortSignal) => Ask}
   */
  #asker(signal) {
    let progress = -1;
    const onProgress = (/** @type {number} */ share) => {
      progress = Math.max(progress, share);
      this.store.update({ progress });
    };
    return async (request, given) => {
      if (this.store.state.python === "started" && progress < 0) this.store.update({ progress: 0 });
      this.start();
      await learn();
      return worded(await this.engine.ask(request, given, { signal, onProgress }));
    };
  }

  /** Show whether there is work, and how long it has yet to go. */
  #tick() {
    const now = performance.now();
    const starts = [...this.#lanes].filter(([lane]) => lane !== UNASKED).map(([, { since }]) => since);
    const waited = (now - Math.min(now, ...starts)) / 1000;
    const estimate = this.#estimate(now / 1000);
    const secondsLeft = waited >= ESTIMATE_AFTER ? estimate : null;
    const wait = waited >= STOP_AFTER ? { secondsLeft } : null;
    this.store.update({ isBusy: starts.length > 0, isIdle: this.#lanes.size === 0, wait });
    clearTimeout(this.#clock);
    if (starts.length) this.#clock = setTimeout(() => this.#tick(), TICK);
    else this.#course = [];
  }

  /**
   * The seconds left at the recent pace. A carver that has to begin again slows down, and the average would hide that.
   * @param {number} time in seconds
   */
  #estimate(time) {
    const { progress, loading } = this.store.state;
    const course = loading ? [] : this.#course.filter((earlier) => earlier.progress <= progress);
    course.push({ time, progress });
    while (course.length > 1 && time - course[1].time >= ESTIMATE_AFTER) course.shift();
    this.#course = course;
    const gained = progress - course[0].progress;
    return gained > 0 ? ((time - course[0].time) * (1 - progress)) / gained : null;
  }
}

/** @param {unknown} error */
function errorOf(error) {
  if (error instanceof Refusal) return { text: say(error.said), canRetry: error instanceof EngineFailure };
  console.error(error);
  return { text: say("Something went wrong; reloading the page may help."), canRetry: true };
}
