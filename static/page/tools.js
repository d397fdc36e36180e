// The page's second script: all that makes, changes and shares a maze.
import { part } from "../dom.js";
import { offerComparison } from "./compare/compare.js";
import { offerDialogs } from "./dialogs.js";
import { offerHighlights } from "./highlights.js";
import { offerLook } from "./look/look.js";
import { offerModes } from "./modes/modes.js";
import { acceptMazes } from "./open/opening.js";
import { Form } from "./settings/form.js";
import { offerDownloads } from "./share/download.js";
import { offerEmbed } from "./share/embed.js";
import { offerGift } from "./share/gift.js";
import { offerLink } from "./share/link.js";
import { offerWorksheets } from "./share/worksheets.js";
import { offerSummary } from "./summary.js";

/**
 * @param {Page} page
 * @param {() => void} play
 */
export function offerTools(page, play) {
  const form = new Form(page);
  const watching = offerModes(page, form);
  page.onClick("play", () => (page.state.mode.name === "play" ? page.leave() : play()));
  revealUnfolded(part("panel"));
  addEventListener("submit", (event) => event.preventDefault());
  offerDialogs(page);
  offerSummary(page);
  offerComparison(page);
  offerHighlights(page);
  offerLook(page);
  acceptMazes(page);
  offerLink(page);
  offerGift(page);
  offerEmbed(page);
  offerDownloads(page);
  const openWorksheets = offerWorksheets(page);

  page.watch(["followed"], ({ followed: keys }) => {
    if ("sheets" in keys || "book" in keys) openWorksheets(keys);
    else if ("watch" in keys || "step" in keys) {
      const step = "step" in keys ? Number(keys.step) || 0 : undefined;
      watching.watch((keys.watch ?? "carve").split(","), step);
    }
  });
}

/** A section near the panel's foot would open out of sight. @param {HTMLElement} panel */
function revealUnfolded(panel) {
  for (const section of panel.querySelectorAll("details")) {
    const reveal = () => section.open && section.scrollIntoView({ block: "nearest" });
    section.querySelector("summary")?.addEventListener("click", () => requestAnimationFrame(reveal));
  }
}
