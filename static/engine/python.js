// One running Python: the functions of maze/web/worker.py, called one at a time.

const GRACE = 800; // milliseconds that an aborted turn may go on, before its worker is ended

/**
 * As in maze/web/requests.py. `fatal` says that the worker ended in this turn; an empty one, that it had before.
 * @typedef {{progress?: number, reply?: object, error?: string, code?: string, lacks?: string, fatal?: true}} Answer
 */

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
