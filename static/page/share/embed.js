// Share › Embed: the snippet, with a live preview.

import { NO_PAPER, WORDS } from "../../constants.js";
import { button, byId, form, make, part, showOnly } from "../../dom.js";
import { hexOf, isDark } from "../../viewer/colours.js";
import { say } from "../language.js";
import { copy } from "./hand-over.js";

/** A word's field is labelled with the word, unless that is only a slot. @param {string} name */
const labelOf = (name) =>
  name === "error" ? say("Any error, in place of its cause") : say(name).replace(/\{n, .*/, "{n} …");

/** @param {Page} page */
export function offerEmbed(page) {
  const [field, preview] = [byId("snippet", HTMLTextAreaElement), part("embed-preview")];
  const base = new URL(".", location.href).href;
  let snippet = "";
  for (const name of Object.keys(WORDS)) {
    const own = make("input", { name: `word_${name}` });
    part("embed-words").append(make("label", { className: "wide" }, labelOf(name), own));
  }
  page.bindForm("embedOptions", form("embed-options"));
  field.addEventListener("focus", () => field.select());
  button("copy-snippet").addEventListener(
    "click",
    () => snippet && copy(page.tasks, snippet, "Snippet copied"),
  );

  page.watch(["screen", "embedOptions", "look"], ({ screen, embedOptions, look, shown }) => {
    [snippet, field.value] = ["", ""];
    if (screen !== "embed") return preview.replaceChildren();
    const options = optionsOf(embedOptions, look);
    showOnly("data-as", options.as);
    part("offer-new-maze").hidden = !shown.carved && options.daily !== "1"; // nothing to carve another from
    page.tasks.run("dialog", async (ask) => {
      const written = async (/** @type {string} */ as) =>
        (await ask("snippet", { link: page.link, base, options: { ...options, as } })).snippet;
      const text = await written(options.as);
      const markup = options.as === "url" ? await written("iframe") : text;
      [snippet, field.value] = [text, text];
      const ink = hexOf(options.ink ?? "");
      preview.classList.toggle("dark", ink ? !isDark(ink) : options.theme === "dark");
      preview.innerHTML = markup; // the very markup that is handed out; Python has escaped it
      preview.querySelector("iframe")?.setAttribute("title", say("title"));
      // Markup that is put in this way does not run its script.
      const script = preview.querySelector("script");
      if (script && !customElements.get("perfect-maze"))
        document.head.append(make("script", { src: script.src }));
    });
  });
}

/** The form's fields as an embed's options. @type {(fields: Texts, look: Texts) => Texts} */
function optionsOf(fields, look) {
  const unticked = Object.keys(fields).filter((name) => name.startsWith("show_") && fields[name] === "0");
  const hide = unticked.map((name) => name.slice("show_".length)).join(",");
  return { ...look, ...fields, hide, ...(fields.clear === "1" && { paper: NO_PAPER }) };
}
