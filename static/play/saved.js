// What is kept between visits, where the browser allows storage. Where it does not, it lasts as long as the page.

/** @typedef {import("./game.js").Progress} Progress */

/**
 * A list in storage of names and their values, the newest first.
 * @template Value
 */
export class Shelf {
  /** What storage would not take. @type {Map<string, Value | null>} */
  #refused = new Map();

  /**
   * @param {string} name
   * @param {number} most
   * @param {(value: any) => boolean} isSound
   * @param {"localStorage" | "sessionStorage"} storage
   */
  constructor(name, most, isSound, storage = "localStorage") {
    this.key = `perfect-maze:${name}`;
    this.most = most;
    this.isSound = isSound;
    this.storage = storage;
  }

  /** @returns {[string, Value][]} */
  #stored() {
    try {
      const stored = JSON.parse(window[this.storage].getItem(this.key) ?? "[]");
      return stored.filter((/** @type {any[]} */ [, value]) => this.isSound(value));
    } catch {
      return [];
    }
  }

  get entries() {
    const entries = [...this.#refused, ...this.#stored().filter(([key]) => !this.#refused.has(key))];
    return /** @type {[string, Value][]} */ (entries.filter(([, value]) => value !== null));
  }

  /** @param {string} name */
  get(name) {
    return this.entries.find(([key]) => key === name)?.[1] ?? null;
  }

  /**
   * @param {string} name
   * @param {Value | null} value null forgets it
   */
  set(name, value) {
    const others = this.entries.filter(([key]) => key !== name);
    const entries = value === null ? others : [[name, value], ...others];
    try {
      window[this.storage].setItem(this.key, JSON.stringify(entries.slice(0, this.most)));
      this.#refused.clear();
    } catch {
      this.#refused.set(name, structuredClone(value));
    }
  }
}

const CLAIMS = Symbol.for("perfect-maze:claims");
/** @type {Set<string>} */
const claims = new Set();

/**
 * What to add to a fingerprint, so that each copy of a maze on a page saves a game of its own: "" for the first.
 * @type {(fingerprint: string, signal: AbortSignal) => string}
 */
export function claimCopy(fingerprint, signal) {
  Reflect.set(window, CLAIMS, claims);
  const taken = [...claims];
  for (let at = 0; parent !== window && at < parent.length; at++) {
    try {
      taken.push(...Reflect.get(parent[at], CLAIMS));
    } catch {
      // That frame holds no maze, or has another origin and so other storage.
    }
  }
  let copy = "";
  for (let count = 2; taken.includes(fingerprint + copy); count++) copy = `-${count}`;
  claims.add(fingerprint + copy);
  signal.addEventListener("abort", () => claims.delete(fingerprint + copy));
  return copy;
}

const isGame = (/** @type {any} */ game) => Array.isArray(game.trail) && game.moves + game.seconds >= 0;

/** Unfinished games, by fingerprint and copy. @type {Shelf<Progress>} */
export const games = new Shelf("games", 12, isGame);

/** Those whose finish is on screen, for a reload. @type {Shelf<import("./finish.js").Ended>} */
export const finishes = new Shelf("finishes", 12, (game) => isGame(game) && game.outcome, "sessionStorage");

/** The mazes whose solution has been on screen, by fingerprint. @type {Shelf<true>} */
export const solutionsSeen = new Shelf("solutions-seen", 500, Boolean);

/** The best time without help, in seconds, by fingerprint. @type {Shelf<number>} */
export const bests = new Shelf("bests", 500, Number.isFinite);

/** @type {Shelf<boolean>} */
export const choices = new Shelf("choices", 10, (choice) => typeof choice === "boolean");
