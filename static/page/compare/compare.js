// The dialog that sets the page's grid by plain growth beside the same grid with the fewest blocks.
import { button, byId, input, part } from "../../dom.js";
import { Board } from "../../viewer/board.js";
import { Viewer } from "../../viewer/viewer.js";
import { withoutLevel } from "../levels.js";

const SIDES = ["grown", "fewest"];

/** @param {Page} page */
export function offerComparison(page) {
  const { tasks } = page;
  const viewers = SIDES.map((side) => new Viewer(byId(`${side}-maze`, HTMLCanvasElement)));
  page.update({ comparison: null, comparesRoutes: false });
  page.watch(["shown"], ({ shown }) =>
    Object.assign(button("compare"), { hidden: shown.scene.kind === "wall" }),
  );

  page.onClick("compare", () => {
    const { settings } = page.state.shown;
    page.update({ screen: "comparison", comparison: null });
    tasks.run("dialog", async (ask) => page.update({ comparison: await ask("compare", { settings }) }));
  });
  const close = () => page.state.screen === "comparison" && page.update({ screen: "maze" });
  page.addEventListener("stopped", close);
  const routes = input("comparison-routes");
  routes.addEventListener("input", () => page.update({ comparesRoutes: routes.checked }));
  SIDES.forEach((side, index) => {
    button(`use-${side}`).addEventListener("click", () => {
      const link = page.state.comparison?.sides[index].scene.link ?? page.link;
      close();
      const hasLevel = page.state.level > 0;
      page.request((ask) => ask("show", { link }).then((shown) => (hasLevel ? shown : withoutLevel(shown))));
    });
  });

  const show = () => {
    const { comparison, comparesRoutes, look } = page.state;
    part("comparison-verdict").textContent = comparison?.verdict ?? "The same grid, carved in two ways.";
    SIDES.forEach((name, index) => {
      const [side, viewer] = [comparison?.sides[index], viewers[index]];
      part(`${name}-headline`).textContent = side?.headline ?? "";
      part(`${name}-remark`).textContent = side?.remark ?? "";
      button(`use-${name}`).disabled = !side;
      viewer.canvas.style.visibility = side ? "" : "hidden";
      if (!side) return;
      // Single blocks, whatever the look: they are what is being counted.
      viewer.setLook({ ...look, blocks: "squares" });
      viewer.show({
        board: new Board(side.scene),
        route: comparesRoutes ? side.scene.route : [],
        marks: null,
      });
    });
  };
  page.watch(["comparison", "comparesRoutes"], show);
  show();
}
