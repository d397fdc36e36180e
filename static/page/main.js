// The full page: put its parts together, and follow the address.
import { part } from "../dom.js";
import { Player, tellParent } from "../play/player.js";
import { offerHighlights } from "./highlights.js";
import { showMessages } from "./messages.js";
import { offerModes } from "./modes/modes.js";
import { playMode } from "./modes/play.js";
import { viewMode } from "./modes/view.js";
import { acceptMazes } from "./open/opening.js";
import { Page } from "./page.js";
import { Form } from "./settings/form.js";
import { offerSharing } from "./share/dialog.js";
import { offerDownloads } from "./share/download.js";
import { offerEmbed } from "./share/embed.js";
import { offerWorksheets } from "./share/worksheets.js";
import { readSite } from "./site.js";
import { showStage } from "./stage.js";
import { showSummary } from "./summary.js";

const OFFLINE_DELAY = 300; // milliseconds

const page = new Page(readSite());
const started = page.tasks.start();
const form = new Form(page);
const player = new Player(part("player"), page.viewer);
const watching = offerModes(page, form);
page.viewMode = viewMode(page, () => play());
page.watch(["board"], showSummary);
for (const add of [
  showMessages,
  showStage,
  offerHighlights,
  acceptMazes,
  offerSharing,
  offerEmbed,
  offerDownloads,
])
  add(page);
const openWorksheets = offerWorksheets(page);

const isIn = (/** @type {Mode["name"]} */ name) => page.state.mode.name === name;
const play = () => page.enter((signal) => playMode(page, player, signal));
page.onClick("play", () => (isIn("play") ? page.leave() : play()));

function backToView() {
  page.leave();
  page.viewer.canvas.focus();
}
for (const done of document.querySelectorAll(".leave")) done.addEventListener("click", backToView);
document.addEventListener(
  "keydown",
  ({ key }) => key === "Escape" && !isIn("view") && !page.state.sharing && backToView(),
);

/** Show the maze that the address names, and do with it what the address says. */
async function followAddress() {
  const { first } = page.site;
  const link = location.hash.length > 1 ? location.hash : first.scene.link;
  const keys = Object.fromEntries(new URLSearchParams(link.slice(1)));
  const wasPlaying = history.state?.playing;
  if (!page.state.hasMaze) form.expect(keys);
  if (link === first.scene.link) {
    page.tasks.cancel("maze");
    page.present(first, "replace"); // made by the build, so it need not wait for Python
  } else if (!(await page.request((ask) => ask("show", { link }), "replace"))) {
    const notes = ["The link could not be opened, so this is a sample maze."];
    if (!page.state.hasMaze && page.state.error) page.present({ ...first, notes }, "keep");
    return;
  }
  if ("sheets" in keys) openWorksheets(keys);
  else if ("watch" in keys || "step" in keys) {
    watching.watch((keys.watch ?? "carve").split(","), "step" in keys ? Number(keys.step) || 0 : undefined);
  } else if (wasPlaying) play();
}

addEventListener("maze:solved", tellParent);
addEventListener("hashchange", followAddress);
// Keeping the files for offline use comes last, so that it does not hold up the first maze.
Promise.all([started, followAddress()])
  .then(([works]) => new Promise((resolve) => works && setTimeout(resolve, OFFLINE_DELAY)))
  .then(() => navigator.serviceWorker.register("offline.js"))
  .catch(() => {}); // no service workers here, and so no offline use
