// The states that some work has been through, for Undo and Redo.

const MOST_BYTES = 64_000_000; // the oldest go first

/** @template State */
export class Versions {
  /** @type {State[]} */
  #states = [];
  #at = -1;

  /** @param {(state: State) => number} bytesOf */
  constructor(bytesOf) {
    this.bytesOf = bytesOf;
  }

  /**
   * The present state, or the one so many steps on.
   * @returns {State | undefined}
   */
  peek(steps = 0) {
    return this.#states[this.#at + steps];
  }

  /** @param {number} steps */
  travel(steps) {
    if (this.peek(steps)) this.#at += steps;
  }

  /** @param {State} state it replaces all that was undone */
  add(state) {
    this.#states.splice(this.#at + 1, Infinity, state);
    let bytes = this.#states.reduce((sum, each) => sum + this.bytesOf(each), 0);
    while (bytes > MOST_BYTES && this.#states.length > 2) {
      bytes -= this.bytesOf(this.#states[0]);
      this.#states.shift();
    }
    this.#at = this.#states.length - 1;
  }
}
