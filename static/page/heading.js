// What the maze on screen is called: a day's maze, a level, or its kind and size.
import { part } from "../dom.js";
import { today } from "../play/stock.js";

/** @type {(shown: MazeReply) => string[]} */
function namesOf({ standing, settings, scene }) {
  const size = scene.shape === "polar" ? `${scene.rows} rings` : `${scene.rows} × ${scene.cols}`;
  if (standing.daily) {
    const day = new Date(`${settings.seed}T12:00`);
    return [
      "Maze of the day",
      day.toLocaleDateString("en-GB", { day: "numeric", month: "long", year: "numeric" }),
    ];
  }
  const kind = scene.kind === "block" ? "Block maze" : "Wall maze";
  return standing.level ? [`Level ${standing.level}`, `${kind}, ${size}`] : [kind, size];
}

/** @param {Page} page */
export function showHeading(page) {
  page.watch(["board"], ({ shown, board }) => {
    [part("maze-name").textContent, part("maze-detail").textContent] = namesOf(shown);
    part("today").hidden = Boolean(shown.standing.daily) && shown.settings.seed === today();
    const { kind, shape, rows, cols, start, goal } = shown.scene;
    const size = shape === "polar" ? `${rows} rings` : `${rows} by ${cols}`;
    part("maze").ariaLabel = `A ${kind} maze, ${size}, from ${board.place(start)} to ${board.place(goal)}`;
  });
  page.watch(["shown", "isGuest"], ({ shown, isGuest }) => {
    document.documentElement.toggleAttribute("data-guest", isGuest);
    part("guest-note").textContent = isGuest && shown.looksCut ? shown.notes[0] : "";
  });
}
