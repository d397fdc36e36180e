// The elements of an embed, besides the player's own.
import { make } from "../dom.js";
import { control } from "../play/controls.js";

/** @param {Record<"toggleSolution" | "newMaze" | "fit" | "dismiss", () => void>} actions */
export function makeParts(actions) {
  const button = (/** @type {string} */ id, /** @type {() => void} */ act) =>
    Object.assign(control("", act), { id });
  const parts = {
    canvas: make("canvas", { id: "maze", tabIndex: 0, role: "application" }),
    fit: Object.assign(button("fit", actions.fit), { hidden: true }),
    status: make("span", { role: "status" }),
    progress: make("progress", {}),
    alert: make("span", { role: "alert" }),
    dismiss: button("dismiss", actions.dismiss),
    player: make("div", { className: "player" }),
    solution: button("solution", actions.toggleSolution),
    newMaze: button("new-maze", actions.newMaze),
    invitation: make("span", { className: "invitation" }),
    instructions: make("span", { id: "instructions" }),
    link: make("a", { id: "full-page", target: "_blank", rel: "noopener" }),
  };
  parts.canvas.setAttribute("aria-describedby", "instructions");
  const waiting = make("p", { className: "waiting" }, parts.status, parts.progress);
  const views = make("div", { className: "views" }, parts.canvas, parts.fit, waiting);
  const trouble = make("p", { className: "trouble" }, parts.alert, parts.dismiss);
  const help = make("p", { className: "help" }, parts.invitation, parts.instructions);
  const smallPrint = make("div", { className: "small-print" }, help, parts.link);
  const side = make("div", { className: "side" }, trouble, parts.player, smallPrint);
  return { ...parts, views, box: make("div", { className: "embed" }, views, side) };
}
