// Share › Download: one maze as a file, as it is on screen, with a preview.

import { form, make, options, part, select } from "../../dom.js";
import { Refusal } from "../../engine/refusal.js";
import { paletteOf } from "../../viewer/palette.js";
import { language, say } from "../language.js";
import { save } from "./hand-over.js";

const NOTHING = { name: "", about: "", warning: "", picture: "", text: "" };

/** @param {Page} page */
export function offerDownloads(page) {
  const { formats } = page.site.menus;
  const { tasks } = page;
  const fields = form("download-options");
  select("format").append(...options(Object.entries(formats).map(([name, { title }]) => [name, say(title)])));
  page.bindForm("downloadOptions", fields);

  // Begin from what is on screen.
  page.watch(["screen"], ({ screen, solved, shown, downloadOptions }) => {
    tasks.cancel("preview");
    if (screen !== "download") return;
    const fits = (/** @type {string} */ name) => !shown.refused[`format=${name}`];
    for (const option of select("format").options)
      Object.assign(option, {
        disabled: !fits(option.value),
        title: shown.refused[`format=${option.value}`] ?? "",
      });
    const format = fits(downloadOptions.format) ? downloadOptions.format : "svg";
    showPreview(NOTHING);
    page.update({ downloadOptions: { ...downloadOptions, solution: solved ? "1" : "0", format } });
  });

  page.watch(["downloadOptions"], ({ screen, shown, tints, downloadOptions: { format } }) => {
    if (screen !== "download") return;
    tasks.clearError();
    const taken = formats[format].options
      .filter((name) => (name !== "highlight" || tints) && !shown.refused[name])
      .map((name) => (format === "html" && name === "solution" ? "offer" : name));
    for (const field of fields.querySelectorAll("[data-option]")) {
      field.toggleAttribute("hidden", !taken.includes(field.getAttribute("data-option") ?? ""));
    }
    tasks.run("preview", async (ask) => {
      try {
        showPreview(await ask("preview", requestOf(page)));
      } catch (error) {
        // A value that is half typed is no reason for an alert.
        if (!(error instanceof Refusal)) throw error;
        showPreview({ ...NOTHING, warning: say(error.said) });
      }
    });
  });

  fields.addEventListener("submit", () => {
    tasks.clearError();
    // In a lane of its own, so that neither another download nor closing the dialog drops it.
    const request = requestOf(page);
    tasks.run(`file ${JSON.stringify(request)}`, async (ask) => save(await ask("export", request)));
  });
}

/** @param {Page} page */
function requestOf(page) {
  const { look, solver, tint, tints, downloadOptions } = page.state;
  const { format, offer, colours, highlight, ...chosen } = downloadOptions;
  /** @type {Texts} */
  const all = {
    ...chosen,
    ...look,
    ...(language.name !== "en" && { lang: language.name }),
    ...(format === "html" ? { solution: offer } : coloursOf(page, colours, format)),
    page: chosen.size.trim() ? "" : chosen.page,
    highlight: tints && highlight === "1" ? tint || "flaws" : "",
  };
  const taken = Object.entries(all).filter(
    ([name]) => page.site.menus.formats[format].options.includes(name) && !page.state.shown.refused[name],
  );
  return { link: page.link, format, options: { ...Object.fromEntries(taken), solver } };
}

/** @type {(page: Page, colours: string, format: string) => Texts} */
const coloursOf = ({ state, viewer }, colours, format) => {
  if (colours === "print") {
    return { ink: "000", paper: "fff", solution_color: "888", start_color: "000", goal_color: "000" };
  }
  // A dark screen is no reason for a dark page.
  const { ink, paper, route, start, goal, isClear } =
    format === "pdf" ? paletteOf(state.look) : viewer.palette;
  const ground = isClear || colours === "clear" ? "none" : paper;
  return { ink, paper: ground, solution_color: route, start_color: start, goal_color: goal };
};

/** @param {PreviewReply} preview */
const showPreview = ({ name, about, warning, picture, text }) => {
  const src = `data:image/svg+xml,${encodeURIComponent(picture)}`;
  const content = picture
    ? make("img", { src, alt: say("The maze as it will be saved") })
    : make("pre", { dir: "ltr" }, text);
  part("file-preview").replaceChildren(name && !picture && !text ? say("Too large to preview") : content);
  for (const [id, words] of Object.entries({ name, about, warning })) part(`file-${id}`).textContent = words;
};
