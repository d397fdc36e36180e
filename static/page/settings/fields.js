// The form's fields: the choices that they offer, and the settings that they show.

import { FOR_PLAY } from "../../constants.js";
import { fillIn, form, input, make, options, part, select } from "../../dom.js";
import { localeOf, term } from "../../words.js";
import { language, say } from "../language.js";
import { agesFor, levelMaze, levelReached } from "../levels.js";

const SHORT_NAMES = /** @type {Texts} */ ({
  square: "Square",
  hex: "Hex",
  triangle: "Triangle",
  polar: "Round",
});
const SHARES = {
  bridges: "Bridges: {share} of the possible crossings",
  braid: "Braid: {share} of dead ends opened into loops",
};
const STRAIGHT = "At this size the optimum barely cuts the border, so the solution runs straight along it.";

/** @type {(page: Page, set: (field: string, text: string) => void) => void} */
export function showFields(page, set) {
  offerPictures(page);
  offerLevels(page);
  document.addEventListener("beforeinput", acceptAnyDigits);
  const { pieces, endpoints } = page.site.menus;
  select("pieces").append(...options(Object.entries(pieces).map(([name, title]) => [name, say(title)])));
  for (const role of ["start", "goal"]) {
    const names = select(`${role}-names`);
    names.append(...options(endpoints.map((name) => [name, say(term(name))])));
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
    /** @type {Record<string, HTMLOptGroupElement>} */
    const groups = {};
    for (const [name, { title, purpose }] of Object.entries(algorithms)) {
      groups[purpose] ??= make("optgroup", { label: purpose });
      groups[purpose].append(new Option(title, name));
    }
    select("algorithm").replaceChildren(...Object.values(groups));
  });
  part("make-tricky").addEventListener("click", () => {
    set("algorithm", FOR_PLAY);
    select("algorithm").focus({ preventScroll: true }); // the button is about to go
  });
  page.watch(["settings", "algorithms"], ({ settings, algorithms, shown }) => {
    const carver = algorithms?.[settings.algorithm] ?? page.site.menus.carvers.block.dfs;
    const [start, goal] = [settings.start, settings.goal].map((text) => say(term(text)));
    fillIn(form("settings"), { ...settings, start, goal });
    const isStraight = shown.runsStraight && settings.algorithm === shown.settings.algorithm;
    const character = shown.carved ? carver.character : say("The maze on screen was opened or edited.");
    part("character").textContent = isStraight ? say(STRAIGHT) : character;
    part("make-tricky").hidden = !isStraight;
    part("mix-field").hidden = !carver.mixes;
    for (const name of ["stop_at_goal", "bridges", "rooms"])
      Object.assign(input(name), { disabled: name in shown.refused, title: shown.refused[name] ?? "" });
    part("why-not").textContent = [shown.refused.rooms, shown.refused.bridges].filter(Boolean).join(" ");
    input("cols").disabled = settings.shape === "polar";
    part("rows-label").textContent = say(settings.shape === "polar" ? "Rings" : "Rows");
    for (const [name, label] of Object.entries(SHARES)) {
      const share = Number(settings[name]).toLocaleString(localeOf(language.name), { style: "percent" });
      part(`${name}-label`).textContent = say(label, { share });
    }
  });
}

/** A number field drops the digits of an Arabic or an East Asian keyboard. @param {InputEvent} event */
function acceptAnyDigits(event) {
  const { target, data, cancelable } = event;
  const plain = data
    ?.replace(/[٠-٩۰-۹０-９]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[٫．]/, ".");
  if (!(target instanceof HTMLInputElement && target.type === "number" && cancelable) || !plain) return;
  if (plain === data) return;
  event.preventDefault();
  document.execCommand("insertText", false, plain);
}

/** @param {Page} page */
function offerPictures(page) {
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
        make(
          "label",
          { title: say(title) },
          radio,
          picture(`${name}-${value}.svg`),
          say(SHORT_NAMES[value] ?? title),
        ),
      );
    }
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
    slider.ariaValueText = level ? `${level}, ${agesFor(level)}` : say("own settings");
    part("level-number").textContent = level ? String(level) : say("own settings");
    part("level-ages").textContent = reached ? "" : agesFor(level);
    Object.assign(resume, { hidden: !reached, textContent: say("Go on at level {n}", { n: reached ?? 0 }) });
  });
}
