// The figures, the verdict and the notes beside the maze.

import { make, part } from "../dom.js";
import { say } from "./language.js";

const TOO_LARGE =
  "This maze is too large for a link, so the address does not hold it. Download it to keep it.";

/** They may have scrolled out of the panel, or a phone may have no room for that. */
function areNotesInView() {
  const [notes, panel] = ["notes", "panel"].map((id) => part(id).getBoundingClientRect());
  return notes.height > 0 && notes.top >= panel.top && notes.bottom <= Math.min(panel.bottom, innerHeight);
}

/** @param {Page} page */
export function offerSummary(page) {
  page.watch(["shown"], ({ shown }, before) => {
    const figures = shown.figures.map(([label, value, remark]) =>
      make("div", { title: remark }, make("dt", {}, label), make("dd", {}, value)),
    );
    const notes = page.address.fits ? shown.notes : [...shown.notes, say(TOO_LARGE)];
    const word = `${say(shown.perfect ? "Perfect." : "Not perfect.")} `;
    part("headline").textContent = shown.headline;
    part("remark").textContent = shown.remark;
    part("figures").replaceChildren(...figures);
    part("verdict").replaceChildren(...(shown.verdict ? [make("strong", {}, word), shown.verdict] : []));
    part("verdict").classList.toggle("flawed", !shown.perfect);
    part("notes").replaceChildren(...notes.map((note) => make("p", {}, note)));
    const news = notes.filter((note) => !before.shown.notes.includes(note));
    if (news.length && !page.state.isGuest)
      requestAnimationFrame(() => areNotesInView() || page.tasks.showToast(news.join(" ")));
  });
  page.watch(["board", "original"], ({ toast }, { shown }) => {
    if (shown.notes.some((note) => toast.includes(note))) page.update({ toast: "" });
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
