// The player's bar, and the finish that takes its place. Neither lies over the maze.
import { make } from "../dom.js";
import { clock } from "../words.js";
import { helpText, resultText } from "./finish.js";

const [DOUBLE_TAP, SAME_SPOT] = [600, 30]; // milliseconds and pixels

/** @type {(className: string, onclick: () => void, text?: string) => HTMLButtonElement} */
export function control(className, onclick, text = "") {
  return make("button", { type: "button", className, onclick }, text);
}

export class Controls {
  score = make("span", { className: "score" });
  aim = make("span", { className: "aim" });
  #warning = make("p", { className: "unsolvable", role: "status" });
  /** What is held, and beside it the rule or the latest news. */
  pocket = make("span", { className: "pocket", role: "img" });
  news = make("span", { className: "news" });
  errands = make("p", { className: "errands" }, this.pocket, this.news);
  runOn = make("input", { type: "checkbox", className: "run-on" });
  #runLabel = make("span", {});
  /** Whoever holds the player may add buttons here. */
  buttons = make("div", { className: "play-buttons" });
  #finish = make("div", { className: "finish", hidden: true });
  spoken = make("p", { className: "spoken unseen", ariaLive: "polite" });

  /** @param {import("./player.js").Player} player */
  constructor(player) {
    this.player = player;
    this.hint = control("hint", () => player.hint());
    this.restart = control("restart", () => player.restart());
    this.run = make("label", { className: "check run" }, this.runOn, this.#runLabel);
    this.buttons.append(this.hint);
    const standing = make("p", { className: "standing" }, this.score, this.aim);
    this.bar = make(
      "div",
      { className: "playing" },
      this.#warning,
      this.errands,
      standing,
      this.run,
      this.buttons,
    );
    player.root.append(this.bar, this.#finish, this.spoken);
    // The bar takes the place of a finish or a cover at once, so a double tap's second half would land on it.
    let last = { timeStamp: -Infinity, x: 0, y: 0 };
    const dropEcho = (/** @type {Event} */ event) => {
      if (!(event instanceof MouseEvent && event.detail && event.target instanceof Element)) return;
      if (event.target.closest(".finish, .cover")) last = event;
      const isNear = Math.hypot(event.x - last.x, event.y - last.y) < SAME_SPOT;
      if (!isNear || event.timeStamp - last.timeStamp > DOUBLE_TAP || !this.bar.contains(event.target))
        return;
      event.preventDefault();
      event.stopPropagation();
    };
    player.root.getRootNode().addEventListener("click", dropEcho, { capture: true });
  }

  /** @param {number | null} best seconds */
  showBar(best) {
    const { say, options, offersHint, board } = this.player;
    const { title, toBeat } = options;
    const aim = toBeat
      ? [say("To beat: {result}", { result: resultText(say, toBeat) }), helpText(say, toBeat)]
          .filter(Boolean)
          .join(". ")
      : best !== null && `${say("best")} ${clock(best)}`;
    this.aim.textContent = [title, aim].filter(Boolean).join(" · ");
    Object.assign(this.#warning, { textContent: say("unsolvable"), hidden: board.isSolvable });
    Object.assign(this.hint, { textContent: say("hint"), hidden: !offersHint });
    this.restart.textContent = say("restart");
    this.#runLabel.textContent = say("run");
    this.hint.after(this.restart);
    this.#finish.replaceChildren();
    [this.bar.hidden, this.#finish.hidden] = [false, true];
  }

  /**
   * @param {HTMLElement[]} elements
   * @param {import("./finish.js").Outcome} outcome
   */
  showFinish(elements, outcome) {
    const { say, options, game } = this.player;
    const { onNext, onChallenge, ending } = options;
    const onward = make("div", { className: "play-buttons" });
    if (onNext) onward.append(control("next primary", () => onNext(), say("next")));
    if (onChallenge)
      onward.append(control("challenge", () => onChallenge(outcome), say("Challenge a friend")));
    this.restart.textContent = say("again");
    onward.append(this.restart);
    this.#finish.replaceChildren(...elements, ...(ending?.(outcome, game) ?? [onward]));
    [this.bar.hidden, this.#finish.hidden] = [true, false];
  }
}
