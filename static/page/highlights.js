// What is drawn on the page's maze: its solution, and its heat map or flaws.
import { button, options, press, select } from "../dom.js";
import { Refusal } from "../engine/refusal.js";
import { solutionsSeen } from "../play/saved.js";

/** @param {Page} page */
export function offerHighlights(page) {
  const { tasks } = page;
  select("solver").append(...options(Object.entries(page.site.menus.solvers)));
  for (const key of /** @type {const} */ (["solver", "tint"])) page.bindField(key, select(key));
  page.watch(["shown"], ({ shown: { refused }, solver, rival }) => {
    for (const option of [...select("solver").options, ...select("rival").options])
      Object.assign(option, {
        disabled: `solver=${option.value}` in refused,
        title: refused[`solver=${option.value}`] ?? "",
      });
    if (refused[`solver=${solver}`] || refused[`solver=${rival}`]) page.update({ solver: "bfs", rival: "" });
  });
  const leaveOwnCanvas = () => page.state.mode.own && page.leave();
  select("tint").addEventListener("change", leaveOwnCanvas);
  page.onClick("solve", () => {
    leaveOwnCanvas();
    page.update({ solved: !page.state.solved });
  });

  page.watch(["board", "solved", "solver"], ({ shown, solved, solver }) => {
    // The shortest solution comes with the maze, so the usual solver needs no Python.
    const isAtHand = solver === "bfs" && shown.scene.route.length > 0;
    tasks.cancel("solve");
    press(button("solve"), solved);
    // A maze that arrives to be played is rid of its solution before the next frame.
    requestAnimationFrame(
      () => page.state.solved && solutionsSeen.set(page.state.board.scene.fingerprint, true),
    );
    page.update({ route: solved && isAtHand ? shown.scene.route : [] });
    if (!solved || isAtHand) return;
    tasks.run("solve", async (ask) => {
      const { route, reason } = await ask("solve", { link: page.link, solver });
      if (reason) throw new Refusal(reason);
      tasks.clearError();
      page.update({ route });
    });
  });

  page.addEventListener("stopped", () => {
    const { solved, route, tint, tints } = page.state;
    page.update({ solved: solved && route.length > 0, tint: tints || tint === "none" ? tint : "" });
  });

  page.watch(["shown", "mode", "tint"], ({ shown, board, mode, tint }) => {
    // Whoever opens or edits a maze wants to see what is wrong with it. Loops that come with a braid,
    // gems or rooms are meant.
    const isAsMeant =
      shown.carved || (board.isSolvable && board.items.gems.length + board.items.rooms.length);
    const showsFlaws = !isAsMeant && !shown.perfect && mode.name !== "play";
    const by = tint || (showsFlaws ? "flaws" : "");
    tasks.cancel("tint");
    page.update({ tints: null });
    if (!by || by === "none" || mode.own || page.state.isGuest) return;
    tasks.run("tint", async (ask) => page.update({ tints: await ask("tint", { link: page.link, by }) }));
  });
}
