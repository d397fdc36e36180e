// Share › Download: one maze as a file.
import { button, byId, fillIn, input, select, showOnly, textsOf } from "../dom.js";
import { save } from "./handing-over.js";

const SQUARE_ONLY = ["tmj", "csv", "text"];

export class Downloads {
  #form = byId("download-options", HTMLFormElement);
  #hasOwnColours = false;

  /** @param {import("./page.js").Page} page */
  constructor(page) {
    this.page = page;
    this.#form.addEventListener("submit", (event) => this.#save(event));
    this.#form.addEventListener("input", ({ target }) => {
      this.#hasOwnColours ||= target instanceof HTMLInputElement && target.type === "color";
    });
    select("format").addEventListener("change", () => showOnly("data-format", select("format").value));
    button("for-print").addEventListener("click", () => {
      fillIn(this.#form, { ink: "#000000", paper: "#ffffff" });
      this.#hasOwnColours = true;
    });
  }

  /**
   * Begin from what is on screen.
   * @param {boolean} isSolved
   */
  prepare(isSolved) {
    const { ink, paper, route } = this.page.viewer.palette;
    const formats = select("format");
    if (!this.#hasOwnColours) fillIn(this.#form, { ink, paper, solution_color: route });
    input("with-solution").checked = isSolved;
    for (const format of formats.options) {
      format.disabled = SQUARE_ONLY.includes(format.value) && this.page.shown.scene.shape !== "square";
    }
    if (formats.selectedOptions[0].disabled) formats.selectedIndex = 0;
    showOnly("data-format", formats.value);
  }

  /** @param {Event} event */
  #save(event) {
    event.preventDefault();
    const { tasks, link } = this.page;
    const format = select("format").value;
    const isShown = (/** @type {string} */ name) => !this.#form.querySelector(`[hidden] [name="${name}"]`);
    const chosen = Object.entries(textsOf(this.#form)).filter(([name]) => isShown(name));
    const offer = format === "html" && { solution: input("offer-solution").checked };
    const options = { ...Object.fromEntries(chosen), ...offer, blocks: select("blocks").value };
    tasks.forgive();
    tasks.run("share", async (ask) => save(await ask("export", { link, format, options })));
  }
}
