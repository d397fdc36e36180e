// An embed's look: from its keys, else from its host's --maze-* properties, else from the host itself.
import { LOOK_KEYS, NO_PAPER } from "../constants.js";
import { make } from "../dom.js";
import { contrast, hexOf, isDark } from "../viewer/colours.js";
import { lookOf } from "../viewer/look.js";
import { IS_PAGE } from "./script.js";

const LEGIBLE = 7; // the contrast at which the maze's ink will do for text too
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
  }

  apply() {
    const { box, viewer } = this;
    const [look, theme] = [this.#given(), this.keys.theme];
    const isThemed = theme === "light" || theme === "dark";
    if (!IS_PAGE && !isThemed) look.paper ??= NO_PAPER;
    const isClear = look.paper === NO_PAPER;
    const takesHost = isClear && !IS_PAGE && !isThemed;
    if (takesHost) look.ink ??= this.#solid("currentColor");
    let dark = isThemed ? theme === "dark" : darkScheme.matches && !isClear;
    if (look.paper && !isClear) dark = isDark(`#${look.paper}`);
    else if (look.ink && !isThemed) dark = !isDark(`#${look.ink}`);
    box.dataset.theme = dark ? "dark" : "light";
    viewer.setLook(look);
    const { backdrop: paper, ink } = viewer.palette;
    box.style.background = isClear ? "" : paper;
    const text = contrast(ink, paper) >= LEGIBLE ? ink : "var(--text)";
    box.style.color = takesHost ? "" : text;
    box.style.setProperty("--on-text", paper);
    if (IS_PAGE) document.body.style.background = box.style.background;
  }

  #given() {
    const style = getComputedStyle(this.box);
    const entries = LOOK_KEYS.map((key) => {
      const property = style.getPropertyValue(`--maze-${key.replaceAll("_", "-")}`).trim();
      const text = this.keys[key] || property.replace(/^(["'])(.*)\1$/, "$2");
      return [key, /^(ink|paper)$|_color$/.test(key) ? this.#solid(text) : text];
    });
    return lookOf(Object.fromEntries(entries));
  }

  /** Any colour of CSS, as the host would show it, in hex digits. Other text stays. @param {string} text */
  #solid(text) {
    if (!CSS.supports("color", text)) return text;
    this.#sample.style.color = text;
    pixel.clearRect(0, 0, 1, 1);
    pixel.fillStyle = getComputedStyle(this.#sample).color;
    pixel.fillRect(0, 0, 1, 1);
    const [red, green, blue, opacity] = pixel.getImageData(0, 0, 1, 1).data;
    return (opacity && hexOf(`rgb(${red} ${green} ${blue})`)?.slice(1)) || NO_PAPER;
  }
}
