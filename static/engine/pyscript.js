// Start a PyScript worker, whose other end is interpreter.js, and call the functions of maze/web/worker.py in it.
import { hasIndexedDb, keepIndexedDbInMemory } from "./storage.js";

const NEEDED = ["wasm", "stdlib", "maze", "numpy"];
const PROGRAM = "from maze.web.worker import *\nfrom maze.web.worker import __all__ as __export__";
const GRACE = 800; // milliseconds that an aborted turn may go on, before its worker is ended
/** Asked once: the stand-in for IndexedDB would pass for the real thing. @type {Promise<boolean> | undefined} */
let hasStorage;

/** The host's Content-Security-Policy does not let Python run. */
export class Forbidden extends Error {}

/**
 * As in maze/web/requests.py. `fatal` says that the worker ended in this turn; an empty one, that it had before.
 * @typedef {{progress?: number, reply?: object, error?: import("../words.js").Message, code?: string, lacks?: string, fatal?: true}} Answer
 */

/** One running Python, which is called one turn at a time. */
export class Python {
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #life = new AbortController();

  /**
   * @param {Worker & {sync: Record<string, (...given: unknown[]) => Promise<any>>}} worker
   * @param {() => void} onEnd
   */
  constructor(worker, onEnd) {
    this.worker = worker;
    this.#life.signal.addEventListener("abort", onEnd);
  }

  end() {
    this.worker.terminate();
    this.#life.abort();
  }

  /**
   * Call a function for a job, or drop the job if it is aborted. The queue is kept here rather than in the
   * worker, so that it is known whose turn would not end.
   * @type {(job: number, signal: AbortSignal | undefined, name: string, ...given: unknown[]) => Promise<Answer>}
   */
  turn(job, signal, name, ...given) {
    const answer = this.#queue.then(() => {
      if (this.#life.signal.aborted) return {};
      return signal?.aborted ? this.#call("drop", [job]) : this.#call(name, [job, ...given], signal);
    });
    this.#queue = answer;
    return answer;
  }

  /** @type {(name: string, given: unknown[], signal?: AbortSignal) => Promise<Answer>} */
  #call(name, given, signal) {
    const turn = new AbortController();
    return new Promise((resolve) => {
      this.#life.signal.addEventListener("abort", () => resolve({ fatal: true }), turn);
      signal?.addEventListener(
        "abort",
        () => setTimeout(() => turn.signal.aborted || this.end(), GRACE),
        turn,
      );
      // Python turns its own errors into answers, so what is thrown has brought the interpreter down.
      this.worker.sync[name](...given).then(
        (answer) => resolve(answer ?? {}),
        (cause) => {
          console.warn(cause);
          this.end();
        },
      );
    }).finally(() => turn.abort());
  }
}

/**
 * @param {import("./engine.js").EngineFiles | undefined} files
 * @param {import("./packs.js").Packs} packs
 * @param {() => void} onEnd called if it ends after it has started
 * @returns {Promise<Python>}
 */
export async function launch(files, packs, onEnd) {
  if (!files) throw new Error("This document has no runtime.");
  if (!globalThis.WebAssembly) throw new Error("This browser has no WebAssembly.");
  try {
    Function(""); // as PyScript will, which on a refusal says nothing and asks a CDN for Pyodide
  } catch {
    throw new Forbidden();
  }
  hasStorage ??= hasIndexedDb();
  const launching = new AbortController();
  /** @type {Python | undefined} */
  let python;
  try {
    return await new Promise((resolve, reject) => {
      const onViolation = (/** @type {SecurityPolicyViolationEvent} */ event) => {
        const isOurs = /^blob|\.bin$|\/(app|runtime)-/.test(event.blockedURI);
        if (
          isOurs &&
          event.disposition === "enforce" &&
          /^(script|worker|connect)/.test(event.effectiveDirective)
        )
          reject(new Forbidden());
      };
      document.addEventListener("securitypolicyviolation", onViolation, launching);
      // A download that the policy blocked fails just before the event that says so.
      const fail = (/** @type {unknown} */ cause) => setTimeout(reject, 100, cause);
      for (const name of NEEDED) packs.get(name).catch(fail);
      // A script that failed to load stays failed until a reload, so none is tried while there is no network.
      packs.reached
        .then(() => newWorker(files, launching.signal))
        .then(({ worker }) => {
          let hasStarted = false;
          const started = new Python(worker, () => hasStarted && onEnd());
          python = started;
          if (launching.signal.aborted) started.end();
          attend(worker, packs, (cause) => (hasStarted ? started.end() : reject(cause)));
          worker.ready.then(() => {
            hasStarted = true;
            resolve(started);
          }, reject);
        }, fail);
    });
  } catch (error) {
    python?.end();
    throw error;
  } finally {
    launching.abort();
  }
}

/**
 * @param {import("./engine.js").EngineFiles} files
 * @param {AbortSignal} signal
 * @returns {Promise<{worker: any}>}
 */
async function newWorker({ app, runtime, scripts }, signal) {
  const address = (/** @type {string} */ path) => new URL(path, location.href).href;
  const add = (/** @type {string} */ tag, /** @type {object} */ properties) =>
    Object.assign(document.createElement(tag), properties);
  document.head.append(...scripts.map((href) => add("link", { rel: "modulepreload", href })));
  const storage = (await hasStorage) ? "allowed" : "denied";
  if (storage === "denied") await keepIndexedDbInMemory(address(`${runtime}/`));
  const { hooks } = await import(address(`${runtime}/pyscript/core.js`));
  signal.throwIfAborted();
  return new Promise((resolve) => {
    hooks.main.onWorker.add((/** @type {unknown} */ _, /** @type {Worker} */ worker) => resolve({ worker }));
    // A worker made from JavaScript would fetch Pyodide from a CDN; one made by a script element does not.
    const script = add("script", { type: "py", textContent: PROGRAM });
    const interpreter = address(`${app}/interpreter.js?runtime=${runtime}&storage=${storage}`);
    script.setAttribute("worker", "");
    script.setAttribute("config", JSON.stringify({ interpreter }));
    document.head.append(script);
  });
}

/**
 * Hand a worker the packs that it asks for, and hear of its death.
 * @type {(worker: Worker, packs: import("./packs.js").Packs, onDeath: (cause: unknown) => void) => void}
 */
function attend(worker, packs, onDeath) {
  worker.addEventListener("error", onDeath);
  worker.addEventListener("message", ({ data, ports }) => {
    if (data?.engineWants)
      packs
        .contents(data.engineWants)
        .then(
          (contents) => ports[0].postMessage(contents, contents instanceof ArrayBuffer ? [contents] : []),
          onDeath,
        );
    if (data?.engineFailed) onDeath(new Error(data.engineFailed));
    // No event tells that a worker has gone, but the lock that it held comes free.
    if (data?.engineHolds) navigator.locks.request(data.engineHolds, onDeath);
  });
}
