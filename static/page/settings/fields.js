// The form's fields: the choices that they offer, and the settings that they show.
import { byId, capitalised, fillIn, form, input, make, options, part, press, select } from "../../dom.js";
import { agesFor, levelMaze, levelReached } from "../levels.js";

const SHORT_NAMES = /** @type {Texts} */ ({
  square: "Square",
  hex: "Hex",
  triangle: "Triangle",
  polar: "Round",
});

/** @type {(page: Page, set: (field: string, text: string) => void, chooseMask: (source: string) => void) => void} */
export function showFields(page, set, chooseMask) {
  offerPictures(page, chooseMask);
  offerLevels(page);
  const { pieces, endpoints } = page.site.menus;
  select("pieces").append(...options(Object.entries(pieces)));
  for (const role of ["start", "goal"]) {
    const names = select(`${role}-names`);
    names.append(...options(endpoints.map((name) => [name, name])));
    names.selectedIndex = -1;
    names.addEventListener("change", () => set(role, names.value));
    names.addEventListener("blur", () => Object.assign(names, { selectedIndex: -1 }));
  }
  page.watch(["shown"], ({ shown: { algorithms, scene, settings } }) => {
    const carvers = Object.entries(page.site.menus.carvers[scene.kind]).filter(
      ([name, { listed }]) => algorithms.includes(name) && (listed || name === settings.algorithm),
    );
    page.update({ algorithms: Object.fromEntries(carvers) });
  });
  page.watch(["algorithms"], ({ algorithms }) => {
    const titles = Object.entries(algorithms).map(([name, { title }]) => new Option(title, name));
    select("algorithm").replaceChildren(...titles);
  });
  page.watch(["settings", "algorithms"], ({ settings, algorithms, shown }) => {
    const carver = algorithms?.[settings.algorithm] ?? page.site.menus.carvers.block.dfs;
    fillIn(form("settings"), settings);
    part("character").textContent = shown.carved
      ? carver.character
      : "The maze on screen was opened or edited.";
    part("mix-field").hidden = !carver.mixes;
    for (const name of ["stop_at_goal", "bridges", "rooms"])
      Object.assign(input(name), { disabled: name in shown.refused, title: shown.refused[name] ?? "" });
    part("why-not").textContent = [shown.refused.rooms, shown.refused.bridges].filter(Boolean).join(" ");
    input("cols").disabled = settings.shape === "polar";
    part("rows-label").textContent = settings.shape === "polar" ? "Rings" : "Rows";
    for (const share of form("settings").querySelectorAll("output[data-share]"))
      share.textContent = `${Math.round(100 * Number(settings[share.getAttribute("data-share") ?? ""]))}%`;
  });
}

/** @type {(page: Page, chooseMask: (source: string) => void) => void} */
function offerPictures(page, chooseMask) {
  const { menus, engine } = page.site;
  /** One of those in maze/site/page.py, in the colour of the text. @param {string} file */
  const picture = (file) => {
    const element = make("span", { className: "picture" });
    element.style.setProperty("--picture", `url("${new URL(`${engine.app}/${file}`, location.href)}")`);
    return element;
  };
  for (const [name, titles] of Object.entries({ kind: menus.kinds, shape: menus.shapes })) {
    for (const [value, title] of Object.entries(titles)) {
      const radio = make("input", { type: "radio", name, value });
      part(name).append(
        make("label", { title }, radio, picture(`${name}-${value}.svg`), SHORT_NAMES[value] ?? title),
      );
    }
  }
  for (const name of ["", ...menus.outlines, "text"]) {
    const title = name === "text" ? "A name or a word" : capitalised(name || "no outline");
    const onclick = () => {
      chooseMask(name);
      if (name !== "text") return;
      part("own-outline").toggleAttribute("open", true);
      byId("mask-text", HTMLTextAreaElement).focus();
      byId("mask-text", HTMLTextAreaElement).select();
    };
    const shape = name === "text" ? "Aa" : picture(`outline-${name || "none"}.png`);
    const choice = make("button", { type: "button", title, ariaLabel: title, onclick }, shape);
    part("outlines").append(choice);
    page.watch(["masking"], ({ masking }) => press(choice, masking.source === name));
    press(choice, !name);
  }
}

/** @param {Page} page */
function offerLevels(page) {
  const { menus } = page.site;
  const [slider, resume] = [Object.assign(input("level"), { max: menus.levels }), part("level-reached")];
  slider.addEventListener("input", () => page.update({ level: slider.valueAsNumber }));
  resume.addEventListener("click", () => {
    const reached = levelReached(menus);
    if (reached) page.request((ask) => levelMaze(menus, ask, reached.level, reached.settings));
    slider.focus(); // the button is about to go
  });
  page.watch(["level", "hasMaze", "shown"], ({ level, shown }) => {
    const isAtLevel = level && !(shown?.standing.daily && level === shown.standing.level);
    const reached = isAtLevel ? undefined : levelReached(menus)?.level;
    slider.valueAsNumber = level || reached || slider.valueAsNumber;
    slider.classList.toggle("unset", !level);
    slider.ariaValueText = level ? `${level}, ${agesFor(level)}` : "own settings";
    part("level-number").textContent = level ? String(level) : "own settings";
    part("level-ages").textContent = reached ? "" : agesFor(level);
    Object.assign(resume, { hidden: !reached, textContent: `Go on at level ${reached}` });
  });
}
