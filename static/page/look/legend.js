// What the marks and the tints on the canvas mean, in the colours that they have there.

import { HEAT_LEVELS, MARKS } from "../../constants.js";
import { make, part } from "../../dom.js";
import { say } from "../language.js";
import { markImage } from "./samples.js";

/** @param {Page} page */
export function showLegend(page) {
  const show = () => {
    const { mode, tints, hasMaze } = page.state;
    if (!hasMaze) return;
    const { palette } = page.viewer;
    const { marks, paper, start } = palette;
    const heat = [0, HEAT_LEVELS / 2, HEAT_LEVELS - 1].map((level) => marks[MARKS.heat + level]);
    const items = (mode.own?.legend ?? tints?.legend ?? []).map(([mark, label]) =>
      swatch(mark < MARKS.heat ? marks[mark] : `linear-gradient(90deg, ${heat})`, label),
    );
    const walker = `radial-gradient(circle closest-side, ${paper} 50%, ${start} 60%)`;
    if (mode.name === "watch") items.unshift(swatch(walker, say("Current cell")));
    /** @type {(role: "start" | "goal", label: string) => HTMLElement} */
    const end = (role, label) =>
      make("li", {}, make("img", { src: markImage(palette, role), alt: "" }), say(label));
    if (!mode.own) items.unshift(end("start", "Start"), end("goal", "Goal"));
    part("legend").replaceChildren(...items);
  };
  page.watch(["mode", "tints", "hasMaze"], show);
  page.viewer.canvas.addEventListener("palette", show);
  show();
}

/** @type {(background: string, label: string) => HTMLElement} */
const swatch = (background, label) => {
  const spot = make("span", { className: "swatch" });
  spot.style.background = background;
  return make("li", {}, spot, label);
};
