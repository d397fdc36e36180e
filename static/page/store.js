// The page's state, and whatever follows it.
import { fillIn, textOf, textsOf } from "../dom.js";

/** @typedef {{keys: (keyof PageState)[], show: (state: PageState, before: PageState) => void}} Watcher */

export class Store extends EventTarget {
  /** @type {Watcher[]} */
  #watchers = [];
  /** @type {Readonly<PageState>} */
  state = /** @type {PageState} */ ({});

  /** @param {Partial<PageState>} changes */
  update(changes) {
    const before = this.state;
    this.state = { ...before, ...changes };
    this.#tell(this.#watchers, before);
  }

  /**
   * Add watchers late, and tell them of all that has changed since an earlier state.
   * @type {(earlier: PageState, addWatchers: () => void) => void}
   */
  catchUp(earlier, addWatchers) {
    const [count, missed] = [this.#watchers.length, this.state];
    addWatchers();
    this.#tell(this.#watchers.slice(count), earlier, missed);
  }

  /** @type {(watchers: Watcher[], before: PageState, after?: PageState) => void} */
  #tell(watchers, before, after = this.state) {
    for (const { keys, show } of watchers) {
      if (keys.some((key) => before[key] !== after[key])) show(this.state, before);
    }
  }

  /**
   * Call a function whenever one of these parts of the state changes.
   * @param {(keyof PageState)[]} keys
   * @param {Watcher["show"]} show
   */
  watch(keys, show) {
    this.#watchers.push({ keys, show });
  }

  /**
   * Let a field change a text in the state, and show it. It begins as the markup has it.
   * @param {KeyOf<string>} key
   * @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} field
   */
  bindField(key, field) {
    this.update({ [key]: field.value });
    field.addEventListener("input", () => this.update({ [key]: field.value }));
    this.watch([key], (state) => field.value === state[key] || Object.assign(field, { value: state[key] }));
  }

  /**
   * The same for all the named fields of a form.
   * @param {KeyOf<Texts>} key
   * @param {HTMLFormElement} form
   */
  bindForm(key, form) {
    this.update({ [key]: textsOf(form) });
    form.addEventListener("input", ({ target }) => {
      this.update({ [key]: { ...this.state[key], ...textOf(target) } });
    });
    this.watch([key], (state) => fillIn(form, state[key]));
  }
}
