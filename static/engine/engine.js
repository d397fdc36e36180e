// Put requests to Python, and keep it running: one that has died or will not stop makes way for another.
import { Packs } from "./packs.js";
import { Forbidden, launch } from "./pyscript.js";
import { EngineFailure, Refusal } from "./refusal.js";

/**
 * @typedef {object} EngineFiles as maze/site/build.py writes them
 * @property {string} app
 * @property {string} runtime
 * @property {string[]} scripts PyScript's
 * @property {Record<string, [path: string, bytes: number]>} packs an optional one goes by its Python module
 * @typedef {import("./pyscript.js").Python} Python
 * @typedef {{signal?: AbortSignal, onProgress?: (share: number) => void}} Control
 */

export class Engine {
  /** @type {Promise<Python> | undefined} */
  #python;
  #jobs = 0;

  /**
   * @param {EngineFiles | undefined} files
   * @param {import("./packs.js").OnLoading} onLoading
   */
  constructor(files, onLoading) {
    this.files = files;
    this.packs = new Packs(files?.packs ?? {}, onLoading);
  }

  /** Start Python, unless that has begun already. */
  start() {
    const onEnd = () => {
      this.#python = undefined;
    };
    this.#python ??= this.packs
      .during("Python", () => launch(this.files, this.packs, onEnd))
      .catch((cause) => {
        console.warn(cause);
        onEnd();
        const code = "Python could not be loaded, so no new maze can be made. {advice}";
        throw new EngineFailure({ code, slots: { advice: { code: adviceFor(cause), slots: {} } } });
      });
    return this.#python;
  }

  /**
   * Put a request to Python. Bytes travel as `data`, beside the JSON of the rest. An abort rejects at once.
   * The reply's messages are yet to be worded.
   * @template {keyof Requests} Name
   * @param {Name} request
   * @param {Given<Name>} given
   * @param {Control} control
   * @returns {Reply<Name>}
   */
  ask(request, given, { signal, onProgress } = {}) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener("abort", () => reject(signal.reason));
      this.#work(request, given, { signal, onProgress }).then(resolve, reject);
    });
  }

  /** @type {(request: string, given: object, control: Control) => Promise<any>} */
  async #work(request, given, { signal, onProgress }) {
    const { data, ...parameters } = /** @type {{data?: Uint8Array}} */ (given);
    const installed = new Map();
    // No request depends on another, so one that lost its worker or lacked a pack can simply begin again.
    for (;;) {
      const [python, job] = [await this.start(), ++this.#jobs];
      let answer = await python.turn(job, signal, "begin", request, JSON.stringify(parameters), data);
      while (answer.progress !== undefined) {
        if (!signal?.aborted) onProgress?.(answer.progress);
        answer = await python.turn(job, signal, "advance");
      }
      if (answer.lacks) {
        const isAmiss = !this.files?.packs[answer.lacks] || installed.get(answer.lacks) === python;
        if (isAmiss) throw new Error(`Python has no module ${answer.lacks}.`);
        installed.set(answer.lacks, python);
        answer = await this.#install(python, answer.lacks);
      }
      if (answer.fatal) this.start().catch(() => {}); // the next request reports that
      signal?.throwIfAborted();
      if (answer.fatal) throw new Refusal("Python could not finish that, and has been started afresh.");
      if (answer.error) throw new Refusal(answer.error);
      if (answer.reply) return answer.reply;
    }
  }

  /** @type {(python: Python, module: string) => Promise<import("./pyscript.js").Answer>} */
  async #install(python, module) {
    await this.packs
      .during("library", () => this.packs.get(module))
      .catch(() => {
        throw new Refusal("A library that this needs could not be loaded. Check the connection.");
      });
    return python.turn(0, undefined, "install", module);
  }
}

/** @param {unknown} cause of a failed start */
function adviceFor(cause) {
  if (!globalThis.WebAssembly)
    return "This browser has WebAssembly switched off, as Safari's Lockdown Mode does. Allow it for this site.";
  if (cause instanceof Forbidden)
    return "This site's Content-Security-Policy forbids it: its owner must allow 'self', blob: and 'unsafe-eval'.";
  const isSandboxed = window.origin === "null" && location.protocol !== "file:";
  return isSandboxed ? "This frame's sandbox lacks allow-same-origin." : "Check the connection.";
}

/**
 * Have static/offline.js keep the site. That holds Python, which someone who only plays should not pay for.
 * @param {string} language the only one that is kept
 */
export async function keepOffline(language = "en") {
  await new Promise((resolve) => setTimeout(resolve, 300)); // so that the first maze comes first
  try {
    await navigator.serviceWorker.register(language === "en" ? "offline.js" : `offline.js?${language}`);
  } catch {
    // No service workers here, and so no offline use.
  }
}
