// An embed's look: from its keys, else from its host's --maze-* properties, else from the host itself.
import { DARK, LIGHT, LOOK_KEYS, NO_PAPER } from "../constants.js";
import { make } from "../dom.js";
import { contrast, hexOf, isDark, visible, WHITE } from "../viewer/colours.js";
import { lookOf } from "../viewer/look.js";
import { portraitForPaper, printedCanvas } from "../viewer/portrait.js";
import { IS_PAGE } from "./script.js";

const LEGIBLE = 7; // the contrast at which the maze's ink will do for text too
const [FAINT, FAINTEST] = [3, 1.5]; // the contrasts below which dark and pale text are lost
const COLOUR_KEY = /^(ink|paper)$|_color$/;
const isPale = (/** @type {string} */ colour) => contrast(colour, WHITE) < 3;
const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const pixel = /** @type {CanvasRenderingContext2D} */ (
  make("canvas", { width: 1, height: 1 }).getContext("2d", { willReadFrequently: true })
);

export class Appearance {
  #sample = make("span", { hidden: true });
  /** @type {Texts} */
  keys = {};

  /**
   * @param {HTMLElement} box in the host's shadow root
   * @param {import("../viewer/viewer.js").Viewer} viewer
   * @param {AbortSignal} signal
   */
  constructor(box, viewer, signal) {
    this.box = box;
    this.viewer = viewer;
    // No event tells that a style sheet has changed a colour, but the end of a transition does.
    const watcher = make("span", { className: "watcher unseen", ontransitionend: () => this.apply() });
    box.after(this.#sample, watcher);
    darkScheme.addEventListener("change", () => this.apply(), { signal });
    viewer.window.addEventListener("beforeprint", () => this.#print(), { signal });
    viewer.window.addEventListener("afterprint", () => this.apply(), { signal });
  }

  apply() {
    const { box, viewer } = this;
    const [look, theme] = [this.#given(), this.keys.theme];
    const isThemed = theme === "light" || theme === "dark";
    const hostText = hexOf(this.#solid("currentColor")) ?? LIGHT.ink;
    const [drawn, behind] = [look.ink ? `#${look.ink}` : hostText, this.#behind()];
    const isLost = !behind || contrast(drawn, behind) < (isPale(drawn) ? FAINTEST : FAINT);
    // The host forgot its text colour, or has a backdrop that no style tells of: own paper suits both.
    const unasked = !behind || !isLost || look.ink ? NO_PAPER : (isPale(drawn) ? DARK : LIGHT).paper.slice(1);
    if (!IS_PAGE && !isThemed) look.paper ??= unasked;
    const isClear = look.paper === NO_PAPER;
    const takesHost = isClear && !IS_PAGE && !isThemed;
    let dark = isThemed ? theme === "dark" : darkScheme.matches && !isClear;
    if (look.paper && !isClear) dark = isDark(`#${look.paper}`);
    else if (takesHost) {
      dark = isLost ? isPale(drawn) : isDark(behind);
      look.ink ??= visible(hostText, (dark ? DARK : LIGHT).paper).slice(1);
    } else if (look.ink && !isThemed) dark = isPale(`#${look.ink}`);
    box.querySelector("#printed")?.remove();
    box.dataset.theme = dark ? "dark" : "light";
    viewer.setLook(look);
    const { backdrop: paper, ink } = viewer.palette;
    box.classList.toggle("on-any-host", IS_PAGE && isClear && !isThemed && !look.ink);
    box.style.background = isClear ? "" : paper;
    const text = contrast(ink, paper) >= LEGIBLE ? ink : "var(--text)";
    box.style.color = takesHost ? "" : text;
    box.style.setProperty("--on-text", paper);
    if (IS_PAGE) document.body.style.background = box.style.background;
  }

  /** The colour of the backgrounds behind the element, unless one of them is a picture. */
  #behind() {
    const layers = [];
    for (let at = /** @type {any} */ (this.box); at; at = at.parentElement ?? at.parentNode.host) {
      const { backgroundColor, backgroundImage } = getComputedStyle(at);
      if (backgroundImage.includes("url(")) return undefined;
      const gradientStart = backgroundImage.match(/(?:rgba?|(?:ok)?l(?:ab|ch)|color)\(.*?\)/) ?? [];
      if (at !== this.box) layers.unshift(backgroundColor, ...gradientStart);
    }
    return `#${flattened([`#${this.#solid("Canvas")}`, ...layers])}`;
  }

  /** The whole maze, as the page prints it. Colours that were chosen for a dark screen are left out. */
  #print() {
    const { box, viewer } = this;
    if (!viewer.content) return;
    const { paper, ...look } = this.#given();
    const suitsWhite = Object.entries(look).filter(
      ([key, text]) => !COLOUR_KEY.test(key) || !isPale(`#${text}`),
    );
    const picture = portraitForPaper({ ...viewer.content, floor: false }, Object.fromEntries(suitsWhite));
    box.querySelector("#printed")?.remove();
    box.append(printedCanvas(picture));
    for (const part of IS_PAGE ? [box, document.body] : [box]) part.style.background = "";
  }

  #given() {
    const style = getComputedStyle(this.box);
    const entries = LOOK_KEYS.map((key) => {
      const property = style.getPropertyValue(`--maze-${key.replaceAll("_", "-")}`).trim();
      const text = this.keys[key] || property.replace(/^(["'])(.*)\1$/, "$2");
      return [key, COLOUR_KEY.test(key) ? this.#solid(text) : text];
    });
    return lookOf(Object.fromEntries(entries));
  }

  /** Any colour of CSS, as the host would show it, in hex digits. Other text stays. @param {string} text */
  #solid(text) {
    if (!CSS.supports("color", text)) return text;
    this.#sample.style.color = text;
    return flattened([getComputedStyle(this.#sample).color]);
  }
}

/** Colours of CSS, each laid over the last, in hex digits. @param {string[]} layers */
function flattened(layers) {
  pixel.clearRect(0, 0, 1, 1);
  for (const fillStyle of layers) Object.assign(pixel, { fillStyle }).fillRect(0, 0, 1, 1);
  const [red, green, blue, opacity] = pixel.getImageData(0, 0, 1, 1).data;
  return (opacity && hexOf(`rgb(${red} ${green} ${blue})`)?.slice(1)) || NO_PAPER;
}
