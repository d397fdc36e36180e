// Share › Download: one maze as a file.
import { button, form, options, select } from "../../dom.js";
import { save } from "./save.js";

/** @param {import("../page.js").Page} page */
export function offerDownloads(page) {
  const { formats } = page.site.menus;
  const fields = form("download-options");
  let hasOwnColours = false;
  const choose = (/** @type {Texts} */ choices) =>
    page.update({ downloadOptions: { ...page.state.downloadOptions, ...choices } });
  select("format").append(...options(Object.entries(formats).map(([name, { title }]) => [name, title])));
  page.bindForm("downloadOptions", fields);
  fields.addEventListener("input", ({ target }) => {
    hasOwnColours ||= target instanceof HTMLInputElement && target.type === "color";
  });
  button("for-print").addEventListener("click", () => {
    choose({ ink: "#000000", paper: "#ffffff" });
    hasOwnColours = true;
  });

  // Begin from what is on screen.
  page.watch(["sharing"], ({ sharing, solved, shown, downloadOptions: { format } }) => {
    if (sharing !== "download") return;
    const { ink, paper, route } = page.viewer.palette;
    const fits = (/** @type {string} */ name) => formats[name].shapes.includes(shown.scene.shape);
    for (const option of select("format").options) option.disabled = !fits(option.value);
    const colours = !hasOwnColours && { ink, paper, solution_color: route };
    choose({ ...colours, solution: solved ? "1" : "0", format: fits(format) ? format : "svg" });
  });
  page.watch(["downloadOptions"], ({ downloadOptions: { format } }) => {
    const taken = formats[format].options.map((name) =>
      format === "html" && name === "solution" ? "offer" : name,
    );
    for (const field of fields.querySelectorAll("[data-option]")) {
      field.toggleAttribute("hidden", !taken.includes(field.getAttribute("data-option") ?? ""));
    }
  });

  fields.addEventListener("submit", (event) => {
    event.preventDefault();
    const { format, offer, ...chosen } = page.state.downloadOptions;
    const all = { ...chosen, blocks: page.state.blocks, ...(format === "html" && { solution: offer }) };
    const options = Object.fromEntries(
      Object.entries(all).filter(([name]) => formats[format].options.includes(name)),
    );
    page.tasks.clearError();
    page.tasks.run("share", async (ask) => save(await ask("export", { link: page.link, format, options })));
  });
}
