// How a day went, as a few emoji and as a text to paste. Neither says anything of the route.

import { make } from "../dom.js";
import { say } from "../page/language.js";
import { copy } from "../page/share/hand-over.js";
import { control } from "../play/controls.js";
import { helpText } from "../play/finish.js";
import { HINTED } from "../play/game.js";
import { clock, movesText } from "../words.js";
import { aboutPuzzle, linkTo, numberOf } from "./days.js";

const PARTS = 5;
const EMOJI = ["🟦", "🟨", "🟥", "💡"]; // no wrong turn, a short one, a long one, a hint

/** @type {(steps: {wasted: number, hints: number}[], what: "wasted" | "hints") => number} */
const total = (steps, what) => steps.reduce((sum, step) => sum + step[what], 0);

/** The walk without its loops. Each step keeps what was spent on the loops from there. @param {import("../play/game.js").Game} game */
function withoutLoops({ board: { items, scene }, walk }) {
  const way = [{ cell: scene.start, held: items.gives(scene.start), wasted: 0, hints: 0 }];
  for (const cell of walk) {
    const last = way[way.length - 1];
    const held = last.held | items.gives(cell);
    const again = way.findIndex((step) => step.cell === cell && step.held === held);
    if (cell === HINTED) last.hints++;
    else if (again < 0) way.push({ cell, held, wasted: 0, hints: 0 });
    else {
      const loop = way.splice(again + 1);
      way[again].wasted += 1 + loop.length + total(loop, "wasted");
      way[again].hints += total(loop, "hints");
    }
  }
  return way;
}

/** For each part of the way, the place of its emoji. @type {(game: import("../play/game.js").Game, fewest: number) => string} */
export function marksOf(game, fewest) {
  const way = withoutLoops(game);
  // Gems taken in a longer order waste moves at no one place.
  const spread = (game.moves - fewest - total(way, "wasted")) / PARTS;
  const markOf = (/** @type {number} */ part) => {
    const steps = way.filter((_, at) => Math.floor((at * PARTS) / way.length) === part);
    const wasted = total(steps, "wasted") + spread;
    return total(steps, "hints") ? 3 : wasted > fewest / PARTS ? 2 : wasted > 0 ? 1 : 0;
  };
  return Array.from({ length: PARTS }, (_, part) => markOf(part)).join("");
}

/** The emoji, and the buttons that hand the result on. @type {(tasks: Page["tasks"], day: string, solved: import("./record.js").Solved) => HTMLElement[]} */
export function resultParts(tasks, day, solved) {
  const { moves, fewest, seconds, marks } = solved;
  const emoji = Array.from(marks, (mark) => EMOJI[Number(mark)]).join("");
  const lines = [
    say("Perfect Maze No. {n} · {name}", { n: numberOf(day), name: aboutPuzzle(day)[0] }),
    emoji,
    say("{moves} (fewest {fewest}) in {time}", {
      moves: movesText(say, moves),
      fewest,
      time: clock(seconds),
    }),
    helpText(say, solved),
    linkTo(`=${day}`),
  ];
  const text = lines.filter(Boolean).join("\n");
  const field = make("textarea", { value: text, rows: 5, hidden: true, ariaLabel: say("Result") });
  const copyIt = async () => {
    await copy(tasks, text, "Result copied");
    field.hidden = !tasks.store.state.error; // where the browser will not copy, the visitor can
    tasks.clearError();
    field.select();
  };
  const shareIt = () =>
    navigator.share({ text }).catch((error) => (error.name === "AbortError" ? undefined : copyIt()));
  const buttons = make("div", { className: "play-buttons" }, control("primary", copyIt, say("Copy result")));
  if ("share" in navigator) buttons.append(control("", shareIt, say("Share")));
  const ariaLabel = say("Of the five parts of your way, {n} had no wrong turn and no hint.", {
    n: marks.split("0").length - 1,
  });
  return [make("p", { className: "marks", role: "img", ariaLabel }, emoji), buttons, field];
}
