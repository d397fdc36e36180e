// The dialog that sets the maze on screen beside the optimum of its grid, or an optimum beside plain growth.

import { button, byId, input, part } from "../../dom.js";
import { Board } from "../../viewer/board.js";
import { Viewer } from "../../viewer/viewer.js";
import { say } from "../language.js";
import { withoutLevel } from "../levels.js";

const SIDES = ["own", "rival"];
const rivalOf = (/** @type {MazeReply} */ { carved, perfect, settings }) =>
  carved && perfect && settings.algorithm === "optimal"
    ? { algorithm: "dfs", title: "Plain growth", offer: "Compare with plain growth" }
    : { algorithm: "optimal", title: "Optimal", offer: "Compare with the optimum" };

/** @param {Page} page */
export function offerComparison(page) {
  const { tasks } = page;
  const viewers = SIDES.map((side) => new Viewer(byId(`${side}-maze`, HTMLCanvasElement)));
  page.update({ comparison: null, comparesRoutes: false });
  page.watch(["shown"], ({ shown }) => {
    const { offer, title } = rivalOf(shown);
    Object.assign(button("compare"), { hidden: shown.scene.kind === "wall", textContent: say(offer) });
    part("rival-title").textContent = say(title);
  });

  page.onClick("compare", () => {
    const { shown } = page.state;
    const given = { link: page.link, settings: shown.settings, algorithm: rivalOf(shown).algorithm };
    page.update({ screen: "comparison", comparison: null });
    tasks.run("dialog", async (ask) => page.update({ comparison: await ask("compare", given) }));
  });
  const close = () => page.state.screen === "comparison" && page.update({ screen: "maze" });
  page.addEventListener("stopped", close);
  const routes = input("comparison-routes");
  routes.addEventListener("input", () => page.update({ comparesRoutes: routes.checked }));
  button("use-rival").addEventListener("click", () => {
    const link = page.state.comparison?.sides[1].scene.link ?? page.link;
    close();
    page.request((ask) => ask("show", { link }).then(withoutLevel));
  });

  const show = () => {
    const { comparison, comparesRoutes, look } = page.state;
    part("comparison-verdict").textContent = comparison?.verdict ?? say("The same grid, carved in two ways.");
    button("use-rival").disabled = !comparison;
    SIDES.forEach((name, index) => {
      const [side, viewer] = [comparison?.sides[index], viewers[index]];
      part(`${name}-headline`).textContent = side?.headline ?? "";
      part(`${name}-remark`).textContent = side?.remark ?? "";
      viewer.canvas.style.visibility = side ? "" : "hidden";
      if (!side) return;
      // Single blocks are what is being counted, but those of triangles and rings hide where one can walk.
      const { scene } = side;
      viewer.setLook({ ...look, blocks: ["square", "hex"].includes(scene.shape) ? "squares" : "joined" });
      viewer.show({ board: new Board(scene), route: comparesRoutes ? scene.route : [], marks: null });
    });
  };
  page.watch(["comparison", "comparesRoutes"], show);
  show();
}
