// What a player sees at the goal.
import { make } from "../dom.js";
import { clock, movesText, speaker } from "../words.js";

const LONG_LINE = 70; // letters, beyond which a gift's line would not fit a phone in large type
/** For a win and for a loss. @type {Record<string, string[]>} */
const VERDICTS = {
  help: ["You win, with less help than your friend!", "Your friend wins, with less help."],
  moves: ["You win, with fewer than your friend’s {moves}!", "Your friend wins, with {moves}."],
  time: ["You win, quicker than your friend’s {time}!", "Your friend wins, in {time}."],
};

/**
 * @typedef {{moves: number, seconds: number, hints?: number, sawSolution?: boolean}} Result
 * @typedef {Result & {fewest: number, earlierBest?: number | null}} Outcome
 * @typedef {import("./game.js").Progress & {outcome: Outcome}} Ended
 * @typedef {import("../words.js").Say} Say
 */

/** @type {(say: Say, result: Result) => string} */
export const resultText = (say, { moves, seconds }) => `${movesText(say, moves)} · ${clock(seconds)}`;

/** As a number to compare: 0 for none. @param {Result} result */
export const helpIn = ({ hints = 0, sawSolution }) => (sawSolution ? Number.MAX_VALUE : hints);

/** @type {(say: Say, result: Result) => string} */
export const helpText = (say, { hints, sawSolution }) =>
  sawSolution ? say("saw_solution") : hints ? say("hints", { n: hints }) : "";

/** Less help wins, then fewer moves, then less time as it is shown. @type {(say: Say, own: Result, toBeat: Result) => string} */
function challengeVerdict(say, own, toBeat) {
  const leads = {
    help: helpIn(toBeat) - helpIn(own),
    moves: toBeat.moves - own.moves,
    time: Math.floor(toBeat.seconds) - Math.floor(own.seconds),
  };
  const [by, lead = 0] = Object.entries(leads).find(([, lead]) => lead) ?? [];
  const theirs = { moves: movesText(say, toBeat.moves), time: clock(toBeat.seconds) };
  return say(by ? VERDICTS[by][lead > 0 ? 0 : 1] : "A tie with your friend’s {moves} in {time}!", theirs);
}

/** @type {(say: Say, figures: [word: string, value: string | number][]) => HTMLElement} */
export function figuresOf(say, figures) {
  const tiles = figures.map(([name, value]) =>
    make("div", { className: `result-${name}` }, make("dt", {}, say(name)), make("dd", {}, String(value))),
  );
  return make("dl", { className: "results" }, ...tiles);
}

/**
 * The verdict and the figures, as elements and as one text for a screen reader.
 * @param {Say} say
 * @param {Outcome} outcome
 * @param {{toBeat?: Result, message?: string, isGift?: boolean}} options
 */
export function finishOf(say, outcome, { toBeat, message, isGift }) {
  const { moves, seconds, fewest, earlierBest } = outcome;
  const [isPerfect, help] = [moves === fewest, helpText(say, outcome)];
  const slots = { moves: movesText(say, moves), extra: movesText(say, moves - fewest), time: clock(seconds) };
  const headline = say(isPerfect && !help ? "perfect" : "solved", slots);
  if (isGift) {
    const line = make("strong", { dir: "auto" }, message || say("solved", slots));
    line.classList.toggle("long", `${line.textContent}`.length > LONG_LINE);
    return { elements: [make("p", { className: "outcome gift-line" }, line)], spoken: `${line.textContent}` };
  }
  const ownMessage = message && speaker(undefined, { message })("message", slots);
  const remark = toBeat
    ? challengeVerdict(say, outcome, toBeat)
    : say(isPerfect ? "shortest" : "longer", slots);
  const best = Math.min(help ? Infinity : seconds, earlierBest ?? Infinity);
  const isRecord = Math.floor(best) < Math.floor(earlierBest ?? 0);
  /** @type {[string, string | number][]} */
  const figures = [
    ["your_moves", moves],
    ["fewest", fewest],
    ["time", clock(seconds)],
  ];
  if (best < Infinity) figures.push([isRecord ? "new_best" : "best", clock(best)]);
  const words = [make("strong", {}, headline), " ", make("span", {}, ownMessage || remark)];
  if (help) words.push(" ", make("small", {}, help));
  const verdict = make("p", { className: "outcome" }, ...words);
  return {
    elements: [verdict, figuresOf(say, figures)],
    spoken: `${verdict.textContent} ${figures.map(([name, value]) => `${say(name)} ${value}.`).join(" ")}`,
  };
}
