// The figures, the verdict and the notes beside the maze.
import { make, part } from "../dom.js";

const TOO_LARGE =
  "This maze is too large for a link, so the address does not hold it. Download it to keep it.";

/** @param {Page} page */
export function offerSummary(page) {
  page.watch(["shown"], ({ shown }) => {
    const figures = shown.figures.map(([label, value, remark]) =>
      make("div", { title: remark }, make("dt", {}, label), make("dd", {}, value)),
    );
    const notes = page.address.fits ? shown.notes : [...shown.notes, TOO_LARGE];
    const word = shown.perfect ? "Perfect. " : "Not perfect. ";
    part("headline").textContent = shown.headline;
    part("remark").textContent = shown.remark;
    part("figures").replaceChildren(...figures);
    part("verdict").replaceChildren(...(shown.verdict ? [make("strong", {}, word), shown.verdict] : []));
    part("verdict").classList.toggle("flawed", !shown.perfect);
    part("notes").replaceChildren(...notes.map((note) => make("p", {}, note)));
  });
  // The figures of a maze that came in its link follow once Python is there.
  page.watch(["shown", "isGuest"], ({ shown, isGuest }) => {
    page.tasks.cancel("figures");
    if (!shown.lacksFigures || isGuest) return;
    page.tasks.run("figures", async (ask) => {
      const whole = await ask("show", { link: shown.scene.link });
      if (whole.scene.fingerprint === shown.scene.fingerprint)
        page.update({ shown: { ...whole, standing: shown.standing } });
      else page.present(whole, "replace"); // the recipe decides
    });
  });
}
