// The two modes that change nothing: View, and Play with the embed's own player.
import { part } from "../../dom.js";
import { Player, tellParent } from "../../play/player.js";
import { clock } from "../../play/words.js";
import { mazeAfter } from "../levels.js";
import { send } from "../share/hand-over.js";

/** @typedef {{moves: number, seconds: number}} Result */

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

  function onChallenge(/** @type {Result} */ { moves, seconds }) {
    const link = address.hrefWith({ play: "1", beat: `${moves},${Math.floor(seconds)}` });
    send(page, link, `I solved this maze in ${clock(seconds)}, with ${moves} moves. Can you beat that?`);
  }

  /** @type {(beat: string, signal: AbortSignal) => Mode} */
  function playMode(beat, signal) {
    const [, moves, seconds] = /^(\d{1,7}),(\d{1,7})$/.exec(beat)?.map(Number) ?? [];
    const toBeat = moves ? { moves, seconds } : undefined;
    // After a click on a control, the arrow keys must still move the player and not scroll the page.
    const keepKeys = (/** @type {Event} */ { target }) => {
      const isControl = target instanceof Element && target.closest(".footer button, #solve");
      if (isControl) viewer.canvas.focus({ preventScroll: true });
    };
    document.addEventListener("click", keepKeys, { signal, capture: true });
    const onShown = () => {
      const keys = page.state.isGuest ? { play: "1", ...(toBeat && { beat }) } : {};
      address.annotate(keys, { playing: true });
      viewer.canvas.focus();
      viewer.resize(); // the bar of controls has just taken some of its room
      player.begin();
    };
    return {
      name: "play",
      ...player.play(page.state.board, signal, { onNext, onChallenge, toBeat }),
      onShown,
    };
  }

  const play = (beat = "") => page.enter((signal) => playMode(beat, signal));
  return play;
}

/** @type {(page: Page, play: () => unknown) => Mode} */
export function viewMode(page, play) {
  const isOnStart = (/** @type {number[]} */ point) =>
    page.viewer.touches(point, page.state.board.scene.start);
  // Whoever takes hold of the start wants to walk it through the maze.
  const begin = () => page.state.mode.name === "view" && play();
  return {
    name: "view",
    help: "",
    tool: {
      press: (point) => (isOnStart(point) ? { move: begin } : null),
      tap: (point) => isOnStart(point) && begin(),
      cursor: (point) => (isOnStart(point) ? "pointer" : ""),
    },
  };
}
