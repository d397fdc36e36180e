// The full page: put its parts together, and follow the address.
import { site } from "../site.js";
import { edit } from "./editing.js";
import { Form } from "./form.js";
import { acceptMazes } from "./opening.js";
import { Page } from "./page.js";
import { paint } from "./painting.js";
import { play } from "./playing.js";
import { Sharing } from "./sharing.js";
import { showSummary } from "./summary.js";
import { Viewing } from "./viewing.js";
import { Watching } from "./watching.js";

const OFFLINE_DELAY = 300; // milliseconds

const page = new Page();
const started = page.tasks.start();
const form = new Form(page);
const viewing = new Viewing(page, form);
const watching = new Watching(page);
const sharing = new Sharing(page, viewing);
acceptMazes(page);

page.addEventListener("maze", () => showSummary(page));
page.onClick("play", () => (page.mode.name === "play" ? page.leave() : play(page)));
page.onClick("edit", () => (page.mode.name === "edit" ? page.leave() : edit(page, viewing.endpointTool)));
page.onClick("paint", () => page.mode.name === "paint" || paint(page));

function backToView() {
  page.leave();
  page.viewer.canvas.focus();
}
for (const done of document.querySelectorAll(".leave")) done.addEventListener("click", backToView);
document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && page.mode.name !== "view" && !document.querySelector("dialog[open]")) backToView();
});

/** Show the maze that the address names, and do with it what the address says. */
async function followAddress() {
  const link = location.hash.length > 1 ? location.hash : site.first.scene.link;
  const keys = Object.fromEntries(new URLSearchParams(link.slice(1)));
  const wasPlaying = history.state?.playing;
  if (!page.viewer.board) form.expect(keys);
  if (link === site.first.scene.link) {
    page.tasks.cancel("maze");
    page.present(site.first, "replace"); // made by the build, so it need not wait for Python
  } else if (!(await page.request((ask) => ask("show", { link }), "replace"))) return page.fallBack();
  if ("sheets" in keys) {
    sharing.worksheets.adopt(keys);
    sharing.open("sheets");
  } else if ("watch" in keys || "step" in keys) {
    watching.watch((keys.watch ?? "carve").split(","), "step" in keys ? Number(keys.step) || 0 : undefined);
  } else if (wasPlaying) play(page);
}

addEventListener("hashchange", followAddress);
// Keeping the files for offline use comes last, so that it does not hold up the first maze.
Promise.all([started, followAddress()])
  .then(([works]) => new Promise((resolve) => works && setTimeout(resolve, OFFLINE_DELAY)))
  .then(() => navigator.serviceWorker.register("offline.js"))
  .catch(() => {}); // no service workers here, and so no offline use
