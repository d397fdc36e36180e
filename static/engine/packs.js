// The large downloads, as maze/site/folders.py packs them, and what the visitor is told of the wait.

const DOWNLOAD_SHARE = 0.85; // of the wait; the rest is Python starting
const REPORT_EVERY = 200; // milliseconds
const STARTING = "Starting {subject, select, library {a library} other {Python}}…";
const LOADING =
  "Loading {subject, select, library {a library} other {Python}}: {done, number} of {all, number} MB{unit, select, min {, about {n} min left} s {, about {n} s left} other {}}. This happens once.";

/** @typedef {(share: number, news: import("../words.js").Message | "") => void} OnLoading empty once the wait is over */

export class Packs {
  /** Kept, so that another worker can start with no network. @type {Map<string, Promise<ArrayBuffer>>} */
  #fetched = new Map();
  /** The downloads of the present wait. @type {{bytes: number, loaded: number}[]} */
  #counts = [];
  /** The latest download's answer, which shows that the host can be reached. @type {Promise<unknown>} */
  reached = Promise.resolve();

  /**
   * @param {import("./engine.js").EngineFiles["packs"]} table
   * @param {OnLoading} onLoading
   */
  constructor(table, onLoading) {
    this.table = table;
    this.onLoading = onLoading;
  }

  /** A pack as it is served. @param {string} name */
  get(name) {
    const contents = this.#fetched.get(name) ?? this.#download(name);
    this.#fetched.set(name, contents);
    contents.catch(() => this.#fetched.delete(name));
    return contents;
  }

  /**
   * A pack's bytes, or the interpreter compiled. This waits until a worker asks, so as not to hold up its start.
   * @param {string} name
   */
  async contents(name) {
    const stream = new Response(await this.get(name)).body?.pipeThrough(new DecompressionStream("deflate"));
    const inflated = new Response(stream, { headers: { "Content-Type": "application/wasm" } });
    const contents = name === "wasm" ? WebAssembly.compileStreaming(inflated) : inflated.arrayBuffer();
    contents.catch(() => this.#fetched.delete(name));
    return contents;
  }

  /**
   * Tell of the downloads that some work waits for.
   * @template T
   * @param {string} subject
   * @param {() => Promise<T>} work
   */
  async during(subject, work) {
    [this.#counts, this.reached] = [[], Promise.resolve()];
    const [began, counts, result] = [performance.now(), this.#counts, work()];
    const sum = (/** @type {"bytes" | "loaded"} */ key) => counts.reduce((all, count) => all + count[key], 0);
    const report = () =>
      this.onLoading(...news(subject, sum("loaded"), sum("bytes"), (performance.now() - began) / 1000));
    const timer = setInterval(report, REPORT_EVERY);
    report();
    try {
      return await result;
    } finally {
      clearInterval(timer);
      this.onLoading(1, "");
    }
  }

  /** @param {string} name */
  async #download(name) {
    const [path, bytes] = this.table[name];
    const [count, answer] = [{ bytes, loaded: 0 }, fetch(path)];
    this.#counts.push(count);
    this.reached = answer;
    const { ok, status, body } = await answer;
    if (!ok || !body) throw new Error(`${path} gave ${status}`);
    const counter = new TransformStream({
      transform(chunk, stream) {
        count.loaded += chunk.length;
        stream.enqueue(chunk);
      },
    });
    return new Response(body.pipeThrough(counter)).arrayBuffer();
  }
}

/** @type {(subject: string, loaded: number, bytes: number, seconds: number) => Parameters<OnLoading>} */
function news(subject, loaded, bytes, seconds) {
  if (loaded >= bytes) return [DOWNLOAD_SHARE, { code: STARTING, slots: { subject } }];
  const left = Math.ceil((seconds * (bytes - loaded)) / loaded);
  const n = left > 90 ? Math.round(left / 60) : left > 10 ? 5 * Math.ceil(left / 5) : left;
  const unit = loaded && seconds > 1 ? (left > 90 ? "min" : "s") : "none";
  const [done, all] = [loaded, bytes].map((count) => Math.round(count / 1e5) / 10);
  return [(DOWNLOAD_SHARE * loaded) / bytes, { code: LOADING, slots: { subject, done, all, unit, n } }];
}
