// Share › Embed: the snippet, with a live preview.
import { button, byId, form, part } from "../../dom.js";
import { copy } from "../clipboard.js";

/** @param {import("../page.js").Page} page */
export function offerEmbed(page) {
  const field = byId("snippet", HTMLTextAreaElement);
  let snippet = "";
  const show = (/** @type {string} */ markup) => {
    [snippet, field.value] = [markup, markup];
    part("embed-preview").innerHTML = markup; // the very markup that is handed out; Python has escaped it
  };
  page.bindForm("embedOptions", form("embed-options"));
  field.addEventListener("focus", () => field.select());
  button("copy-snippet").addEventListener("click", () => snippet && copy(page.tasks, snippet, "Snippet"));
  page.watch(["sharing", "embedOptions"], ({ sharing, embedOptions, look: { blocks = "joined" } }) => {
    show("");
    if (sharing !== "embed") return;
    const given = {
      link: page.link,
      base: new URL(".", location.href).href,
      options: { ...embedOptions, blocks },
    };
    page.tasks.run("share", async (ask) => show((await ask("snippet", given)).snippet));
  });
}
