// A field that is being typed in. Its half-typed values give mazes, but must leave no trace.

const PAUSE = 350; // milliseconds

export class Typing {
  /** A half-typed value has given a maze, whose entry in the history the next one takes over. */
  isInHistory = false;
  #timer = 0;

  /**
   * @param {string} field
   * @param {Texts} others the settings that each value builds on
   * @param {MazeReply} before the maze to go back to
   */
  constructor(field, others, before) {
    this.field = field;
    this.others = others;
    this.before = before;
  }

  /** Whether the latest value has yet to be sent. */
  get isUnsent() {
    return this.#timer !== 0;
  }

  /**
   * Send a value once the hand has paused.
   * @type {(text: string | undefined, send: () => void) => void}
   */
  sendSoon(text, send) {
    this.cancel();
    // An emptied field is usually about to be filled again. An empty seed asks for a fresh one.
    const isEmpty = text?.trim() === "";
    if (!isEmpty || this.field !== "seed") this.#timer = setTimeout(send, (isEmpty ? 3 : 1) * PAUSE);
  }

  cancel() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** @param {MazeReply} shown asked for before the typing began, and there only now */
  buildOn(shown) {
    [this.others, this.before, this.isInHistory] = [shown.settings, shown, false];
  }
}
