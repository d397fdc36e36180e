// Unfinished games, kept where the browser allows storage. Where it does not, nothing is kept and nothing fails.

/** @typedef {import("./game.js").Progress} Progress */

const KEY = "perfect-maze:games";
const MOST_GAMES = 12;

/** @returns {[string, Progress][]} */
function games() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "[]");
    return stored.filter(
      (/** @type {any[]} */ [, game]) => Array.isArray(game.trail) && game.moves + game.seconds >= 0,
    );
  } catch {
    return [];
  }
}

/** @param {string} fingerprint */
export function savedGame(fingerprint) {
  return games().find(([key]) => key === fingerprint)?.[1] ?? null;
}

/**
 * @param {string} fingerprint
 * @param {Progress | null} progress null forgets the game
 */
export function saveGame(fingerprint, progress) {
  const others = games().filter(([key]) => key !== fingerprint);
  try {
    localStorage.setItem(
      KEY,
      JSON.stringify(progress ? [[fingerprint, progress], ...others].slice(0, MOST_GAMES) : others),
    );
  } catch {
    // Denied or full: the game goes on regardless.
  }
}
