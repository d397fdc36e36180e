// The embedded player. It shows and plays a ready-made maze, and loads Python only to carve another.
import { LINK_VERSION } from "../constants.js";
import { button, byId, part, press } from "../dom.js";
import { Engine } from "../engine/engine.js";
import { Refusal } from "../engine/refusal.js";
import { Player, tellParent } from "../play/player.js";
import { Board } from "../viewer/board.js";
import { Gestures } from "../viewer/gestures.js";
import { Viewer } from "../viewer/viewer.js";
import { shareTouches } from "./host-scroll.js";
import { boardOf } from "./payload.js";

// Bytes. A snippet may carry a maze that was opened from a picture; a file, any maze at all.
const MOST_IN_ADDRESS = 8_000_000;
const MOST_IN_FILE = 40_000_000;

/** A site has an engine, and a self-contained file its maze. @type {{engine?: import("../engine/engine.js").EngineFiles, fragment?: string}} */
const site = JSON.parse(part("site").textContent);
const root = document.documentElement;
const keys = new URLSearchParams((site.fragment ?? location.hash).slice(1));
const offersSolution = keys.get("solution") !== "0";
const progress = byId("progress", HTMLProgressElement);
root.dataset.theme = keys.get("theme") ?? "auto";

const viewer = new Viewer(byId("maze", HTMLCanvasElement));
const gestures = new Gestures(viewer, parent !== window);
const showProgress = (/** @type {number} */ share) => Object.assign(progress, { value: share });
const engine = new Engine(site.engine, showProgress);
const player = new Player(part("player"), viewer);
let [game, showsSolution] = [new AbortController(), false];

/** @param {Board} board */
function show(board) {
  const { fingerprint, link, route } = board.scene;
  game.abort();
  [game, showsSolution] = [new AbortController(), false];
  const { tool, overlay, help } = player.play(board, game.signal);
  [gestures.tool, viewer.overlay] = [tool, overlay];
  viewer.show({ board, marks: null, route: [], squares: keys.get("blocks") === "squares" });
  press(button("solution"), false);
  button("solution").hidden = !route.length;
  button("new-maze").hidden = keys.get("new_maze") !== "1" || !link;
  // The full page reads the player's own keys too, which serves for a maze without a recipe.
  const fullPage = byId("full-page", HTMLAnchorElement);
  Object.assign(fullPage, { href: `index.html${link ?? location.hash}`, hidden: !site.engine });
  part("instructions").textContent = help;
  part("controls").hidden = false;
  root.dataset.fingerprint = fingerprint;
}

/** @param {string} link */
async function carved(link) {
  const { scene } = await engine.ask("show", { link }, { onProgress: showProgress });
  return new Board(offersSolution ? scene : { ...scene, route: [] });
}

async function first() {
  const [packed, link] = [keys.get("maze"), keys.get("link")];
  if ((keys.get("v") ?? LINK_VERSION) !== LINK_VERSION)
    throw new Refusal("This embed is of a version that this player does not know.");
  if (packed) return boardOf(packed, site.fragment ? MOST_IN_FILE : MOST_IN_ADDRESS);
  if (link) return carved(link);
  throw new Refusal("This embed holds no maze. Its author needs to copy the whole snippet.");
}

/**
 * @param {string} state while it is under way
 * @param {() => Promise<Board>} make
 */
async function present(state, make) {
  root.dataset.state = state;
  part("alert").textContent = "";
  try {
    show(await make());
    root.dataset.state = "ready";
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    part("alert").textContent = error.message;
    root.dataset.state = "error";
  }
}

button("solution").addEventListener("click", () => {
  showsSolution = !showsSolution;
  press(button("solution"), showsSolution);
  viewer.update({ route: showsSolution ? player.board.scene.route : [] });
  if (showsSolution) viewer.look((camera) => camera.fit());
});
button("fit").addEventListener("click", () => viewer.look((camera) => camera.fit()));
viewer.onLook = () => Object.assign(button("fit"), { hidden: viewer.camera.fitted });
button("new-maze").addEventListener("click", () => {
  const recipe = new URLSearchParams(viewer.board?.scene.link?.slice(1));
  recipe.delete("seed");
  if (root.dataset.state !== "working") present("working", () => carved(`#${recipe}`));
});
for (const control of document.querySelectorAll("button[id]")) {
  control.addEventListener("click", () => viewer.canvas.focus({ preventScroll: true }), { capture: true });
}
viewer.canvas.addEventListener("focus", () => viewer.board && player.begin());
addEventListener("maze:solved", tellParent);
addEventListener("hashchange", () => location.reload());
shareTouches(viewer, player);
present("loading", first);
