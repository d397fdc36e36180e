// What a player sees at the goal.
import { make } from "../dom.js";
import { clock, filled, movesText } from "./words.js";

/**
 * @typedef {{moves: number, seconds: number}} Result
 * @typedef {Result & {fewest: number, hints: number, earlierBest: number | null}} Outcome
 * @typedef {import("./words.js").Say} Say
 */

/** @type {(say: Say, result: Result) => string} */
export const resultText = (say, { moves, seconds }) => `${movesText(say, moves)} · ${clock(seconds)}`;

/** Times are compared as they are shown. @type {(say: Say, own: Result, toBeat: Result) => string} */
function challengeVerdict(say, own, toBeat) {
  const shorter = Math.sign(toBeat.moves - own.moves);
  const quicker = Math.sign(Math.floor(toBeat.seconds) - Math.floor(own.seconds));
  const theirs = `${movesText(say, toBeat.moves)} in ${clock(toBeat.seconds)}`;
  if (shorter + quicker > 0) return `You beat your friend’s ${theirs}!`;
  if (shorter + quicker < 0) return `Your friend’s ${theirs} still stands.`;
  if (quicker > 0) return `Quicker than your friend’s ${theirs}, but in more moves.`;
  return quicker
    ? `Fewer moves than your friend’s ${theirs}, but slower.`
    : `A tie with your friend’s ${theirs}!`;
}

/**
 * The verdict and the figures, as elements and as one text for a screen reader.
 * @param {Say} say
 * @param {Outcome} outcome
 * @param {{toBeat?: Result, message?: string}} options
 */
export function finishOf(say, outcome, { toBeat, message }) {
  const { moves, seconds, fewest, hints, earlierBest } = outcome;
  const isPerfect = moves === fewest;
  const slots = { moves: movesText(say, moves), extra: movesText(say, moves - fewest), time: clock(seconds) };
  const headline = say(isPerfect && !hints ? "perfect" : "solved", slots);
  const ownMessage = message && filled(message, slots);
  const remark = toBeat
    ? challengeVerdict(say, outcome, toBeat)
    : say(isPerfect ? "shortest" : "longer", slots);
  const isRecord = earlierBest !== null && Math.floor(seconds) < Math.floor(earlierBest);
  /** @type {[string, string | number][]} */
  const figures = [
    ["your_moves", moves],
    ["fewest", fewest],
    ["time", clock(seconds)],
    [isRecord ? "new_best" : "best", clock(Math.min(seconds, earlierBest ?? seconds))],
  ];
  const tiles = figures.map(([name, value]) =>
    make("div", { className: `result-${name}` }, make("dt", {}, say(name)), make("dd", {}, String(value))),
  );
  const words = [make("strong", {}, headline), " ", make("span", {}, ownMessage || remark)];
  if (hints) words.push(" ", make("small", {}, say("hints", { n: hints })));
  const verdict = make("p", { className: "outcome" }, ...words);
  return {
    elements: [verdict, make("dl", { className: "results" }, ...tiles)],
    spoken: `${verdict.textContent} ${figures.map(([name, value]) => `${say(name)} ${value}.`).join(" ")}`,
  };
}
