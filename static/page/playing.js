// Play mode: the embed's own player, on the page's viewer.
import { button, press } from "../dom.js";
import { Player } from "../play/player.js";

/** @param {import("./page.js").Page} page */
export function play(page) {
  /** @type {Player | undefined} */
  let player;
  const leave = () => {
    player?.close();
    press(button("play"), false);
  };
  page.enter({ name: "play", leave });
  player = new Player(page.gestures, page.board);
  page.address.annotate({}, { playing: true });
  page.instruct(player.instructions);
  press(button("play"), true);
  page.viewer.canvas.focus();
  page.viewer.resize(); // the bar of controls has just taken some of its room
  player.begin();
}
