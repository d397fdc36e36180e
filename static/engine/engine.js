// Python, in a PyScript worker: start it, and put requests to it.
import { hasIndexedDb, keepIndexedDbInMemory } from "./storage.js";

/**
 * @typedef {{progress?: number, reply?: any, error?: string, lacks?: string}} Answer
 * @typedef {object} Python
 * @property {(job: number, request: string, json: string, data?: Uint8Array) => Promise<Answer>} begin
 * @property {(job: number) => Promise<Answer>} advance
 * @property {(job: number) => Promise<void>} drop
 * @property {(pack: string) => Promise<void>} install
 * @typedef {{app: string, runtime: string, bytes: number, packs: Texts}} EngineFiles
 */

/** An error whose message is for the user. */
export class Refusal extends Error {}

export class EngineFailure extends Refusal {}

export class Engine {
  /** @type {Promise<Python> | undefined} */
  #python;
  #jobs = 0;

  /**
   * @param {EngineFiles | undefined} files
   * @param {(share: number) => void} onLoading
   */
  constructor(files, onLoading) {
    this.files = files;
    this.onLoading = onLoading;
  }

  /** Start Python, unless that has begun already. */
  start() {
    this.#python ??= this.#load().catch((cause) => {
      console.warn(cause);
      this.#python = undefined;
      throw new EngineFailure(
        "Python could not be loaded, so no new maze can be made. Check the connection.",
      );
    });
    return this.#python;
  }

  /**
   * Put a request to Python. Bytes travel as `data`, beside the JSON of the rest.
   * @template {keyof Requests} Name
   * @param {Name} request
   * @param {Given<Name>} given
   * @param {{signal?: AbortSignal, onProgress?: (share: number) => void}} control
   * @returns {Reply<Name>}
   */
  async ask(request, given, { signal, onProgress } = {}) {
    const { data, ...parameters } = /** @type {{data?: Uint8Array}} */ (given);
    const python = await this.start();
    signal?.throwIfAborted();
    const job = ++this.#jobs;
    let answer = await python.begin(job, request, JSON.stringify(parameters), data);
    while (answer.progress !== undefined && !signal?.aborted) {
      onProgress?.(answer.progress);
      answer = await python.advance(job);
    }
    if (answer.progress !== undefined) await python.drop(job);
    signal?.throwIfAborted();
    if (answer.lacks) {
      const pack = this.files?.packs[answer.lacks];
      if (!pack) throw new Error(`Python has no module ${answer.lacks}.`);
      await python.install(pack);
      return this.ask(request, given, { signal, onProgress });
    }
    if (answer.error) throw new Refusal(answer.error);
    return answer.reply;
  }

  /** @returns {Promise<Python>} */
  async #load() {
    if (!this.files) throw new Error("This document has no runtime.");
    const { app, runtime, bytes } = this.files;
    const address = (/** @type {string} */ path) => new URL(path, location.href).href;
    const storage = (await hasIndexedDb()) ? "allowed" : "denied";
    if (storage === "denied") await keepIndexedDbInMemory(address(`${runtime}/`));
    const [{ hooks }, code] = await Promise.all([
      import(address(`${runtime}/pyscript/core.js`)),
      fetch(`${app}/worker.py`).then((response) =>
        response.ok ? response.text() : Promise.reject(response),
      ),
    ]);
    return new Promise((resolve, reject) => {
      hooks.main.onWorker.add((/** @type {unknown} */ _, /** @type {any} */ worker) => {
        worker.addEventListener("error", reject);
        worker.addEventListener("message", (/** @type {MessageEvent} */ { data }) => {
          if (data?.engineLoaded) this.onLoading(data.engineLoaded / bytes);
          if (data?.engineFailed) reject(new Error(data.engineFailed));
        });
        worker.ready.then(() => resolve(withoutThen(worker.sync)), reject);
      });
      // A worker made from JavaScript would fetch Pyodide from a CDN; one made by a script element does not.
      const script = Object.assign(document.createElement("script"), { type: "py", textContent: code });
      const interpreter = address(`${app}/interpreter.js?runtime=${runtime}&storage=${storage}`);
      script.setAttribute("worker", "");
      script.setAttribute("config", JSON.stringify({ interpreter }));
      document.head.append(script);
    });
  }
}

/**
 * PyScript's proxy answers to every name, `then` too, which a promise would call.
 * @param {Python} proxy
 */
function withoutThen({ begin, advance, drop, install }) {
  return { begin, advance, drop, install };
}
