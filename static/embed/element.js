// <perfect-maze>: an embed that lives while its element is in a document, and follows its attributes.
import { LOOK_KEYS, WORDS } from "../constants.js";
import { STYLES } from "./built.js";
import { Embed } from "./embed.js";

/** As in maze/write/html/snippet.py. */
export const KEYS = [
  ..."v maze link daily theme solution new_maze hide message wrapped lang".split(" "),
  ...LOOK_KEYS,
  ...Object.keys(WORDS).map((name) => `word_${name}`),
];

export const attributeOf = (/** @type {string} */ key) => key.replaceAll("_", "-");

export class PerfectMaze extends HTMLElement {
  static observedAttributes = KEYS.map(attributeOf);
  #root = this.attachShadow({ mode: "open", delegatesFocus: true });
  /** @type {Embed | undefined} */
  #embed;
  #isDue = false;

  /** Put the player back at the start, with no moves and no time. */
  restart() {
    this.#embed?.restart();
  }

  connectedCallback() {
    // A sheet made by script is allowed under any Content-Security-Policy, but only in its own document.
    const { defaultView } = this.ownerDocument;
    if (!defaultView) return;
    const sheet = new defaultView.CSSStyleSheet();
    sheet.replaceSync(STYLES);
    this.#root.adoptedStyleSheets = [sheet];
    this.#schedule();
  }

  adoptedCallback() {
    this.#close();
  }

  disconnectedCallback() {
    this.#schedule();
  }

  attributeChangedCallback() {
    this.#schedule();
  }

  /** A framework sets attributes one by one, and moves an element by removing it and adding it again. */
  #schedule() {
    if (!this.#isDue) queueMicrotask(() => this.#update());
    this.#isDue = true;
  }

  #update() {
    this.#isDue = false;
    if (!this.isConnected) return this.#close();
    const entries = KEYS.map((key) => [key, this.getAttribute(attributeOf(key))]);
    this.#embed ??= new Embed(this, this.#root);
    this.#embed.configure(Object.fromEntries(entries.filter(([, text]) => text !== null)));
  }

  #close() {
    this.#embed?.close();
    this.#embed = undefined;
  }
}
