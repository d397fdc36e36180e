// The two modes that change nothing: View, and Play with the embed's own player.

import { part } from "../../dom.js";
import { unwrapped } from "../../embed/keys.js";
import { helpText } from "../../play/finish.js";
import { Player, tellParent } from "../../play/player.js";
import { clock, movesText } from "../../words.js";
import { say } from "../language.js";
import { mazeAfter } from "../levels.js";
import { send } from "../share/hand-over.js";

/** @typedef {import("../../play/finish.js").Result} Result */

const OWN_KEYS = "button, a, input, select, textarea, label, summary, dialog";
const BEAT = /^(\d{1,7}),(\d{1,7})(?:,(\d{1,7})|,(solution))?$/;

/**
 * Returns the function that begins a game. It takes a link's `beat`, which is a result to beat.
 * @param {Page} page
 */
export function offerPlay(page) {
  const { viewer, address } = page;
  const player = new Player(part("player"), viewer);
  addEventListener("maze:solved", tellParent);

  async function onNext() {
    const { shown, isBusy } = page.state;
    if (!isBusy && (await page.request((ask) => mazeAfter(page.site.menus, ask, shown)))) play();
  }

  function onChallenge(/** @type {Result} */ result) {
    const { moves, seconds, hints, sawSolution } = result;
    const beat = [moves, Math.floor(seconds), ...(sawSolution ? ["solution"] : hints ? [hints] : [])].join();
    const slots = { time: clock(seconds), moves: movesText(say, moves), help: helpText(say, result) };
    const text = say("I solved this maze in {time}, with {moves}. Can you beat that? {help}", slots);
    send(page, address.hrefWith({ play: "1", beat }), text);
  }

  /** @type {(beat: string, signal: AbortSignal, own: import("../../play/player.js").PlayOptions) => Mode} */
  function playMode(beat, signal, own) {
    const [, moves, seconds, hints = 0, solution] = BEAT.exec(beat) ?? [];
    const help = { hints: Number(hints), sawSolution: Boolean(solution) };
    const toBeat = Number(moves) ? { moves: Number(moves), seconds: Number(seconds), ...help } : undefined;
    // After a click on a control or on plain text, the arrow keys must still move the player and not scroll the page.
    const keepKeys = (/** @type {Event} */ { target }) => {
      if (!(target instanceof Element)) return;
      if (target.closest(".footer button, #solve") || !target.closest(OWN_KEYS))
        viewer.canvas.focus({ preventScroll: true });
    };
    document.addEventListener("click", keepKeys, { signal, capture: true });
    const [{ board }, sent] = [page.state, page.state.isGuest ? page.state.expected : {}];
    const gift = Object.fromEntries(Object.entries(sent).filter(([key]) => /^(title|wrapped)$/.test(key)));
    const onward = board.picture.size && !own.ending ? { isGift: true } : { onNext, onChallenge };
    const options = { say, message: unwrapped(gift.wrapped), toBeat, ...onward, ...own };
    const onShown = () => {
      const keys = page.state.isGuest ? { play: "1", ...(toBeat && { beat }), ...gift } : {};
      address.annotate(keys, { playing: true });
      viewer.canvas.focus();
      viewer.resize(); // the bar of controls has just taken some of its room
      player.begin();
    };
    return {
      name: "play",
      ...player.play(board, signal, options),
      onShown,
    };
  }

  const play = (beat = "", own = {}) => page.enter((signal) => playMode(beat, signal, own));
  return play;
}

/** @type {(page: Page, play: () => unknown) => Mode} */
export function viewMode(page, play) {
  const isOnStart = (/** @type {number[]} */ point) =>
    page.viewer.touches(point, page.state.board.scene.start);
  return {
    name: "view",
    help: "",
    tool: {
      press: (point, event) => (isOnStart(point) ? firstTrace(page, play, point, event) : null),
      tap: (point) => isOnStart(point) && play(),
      cursor: (point) => (isOnStart(point) ? "pointer" : ""),
    },
  };
}

/**
 * Whoever takes hold of the start wants to walk it through the maze. Play lays the page out afresh, so the maze
 * is pinned under the finger until that lifts.
 * @type {(page: Page, play: () => unknown, from: number[], event: PointerEvent) => import("../../viewer/gestures.js").Drag}
 */
function firstTrace(page, play, from, event) {
  const { canvas, camera } = page.viewer;
  /** @type {import("../../viewer/gestures.js").Drag | null | undefined} */
  let drag;
  const move = (/** @type {number[]} */ point) => {
    if (page.state.mode.name === "view") {
      const [{ x, y, width, height }, before] = [canvas.getBoundingClientRect(), { ...camera }];
      canvas.style.cssText = `position: fixed; inset: ${y}px auto auto ${x}px; width: ${width}px; height: ${height}px`;
      play();
      page.viewer.look(() => Object.assign(camera, before));
      drag = page.state.mode.tool.press?.(from, event);
    }
    drag?.move?.(point);
  };
  const cancel = () => {
    canvas.style.cssText = "";
    if (page.state.mode.name === "play") page.state.mode.onShown?.();
  };
  return { move, end: cancel, cancel };
}
