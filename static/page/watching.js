// Watch mode: a carver or a solver replayed, or two solvers side by side.
import { button, input, make, options, part, select, wantsStillness } from "../dom.js";
import { site } from "../site.js";
import { clamp } from "../viewer/camera.js";
import { Gestures } from "../viewer/gestures.js";
import { Viewer } from "../viewer/viewer.js";
import { Reel } from "./reel.js";

/** @typedef {import("./replies.js").Run} Run */

const USUAL_LENGTH = 30; // seconds that a replay takes, unless its speed is changed
const SLOWEST_USUAL = 8; // frames a second
const ADDRESS_DELAY = 200; // milliseconds

export class Watching {
  /** @type {Reel[]} */
  #reels = [];
  /** @type {string[]} */
  #subjects = [];
  /** In steps, since two films may differ in how many go to a frame. */
  #step = 0;
  #animation = 0;
  #addressing = 0;

  /** @param {import("./page.js").Page} page */
  constructor(page) {
    this.page = page;
    const canvas = make("canvas", { tabIndex: 0, role: "application", ariaLabel: "The second solver" });
    this.secondView = make("div", { className: "view" }, make("p", { className: "caption" }), canvas);
    this.viewers = [page.viewer, new Viewer(canvas)];
    this.gestures = [page.gestures, new Gestures(this.viewers[1])];
    select("rival").append(...options([["", "No other"], ...Object.entries(site.menus.solvers)]));
    page.onClick("watch-carving", () => this.watch(["carve"]));
    const watchSolving = () => this.watch([select("solver").value, select("rival").value].filter(Boolean));
    page.onClick("watch-solving", watchSolving);
    for (const menu of [select("solver"), select("rival")]) {
      menu.addEventListener("change", () => this.#reels[0]?.run.route && watchSolving());
    }
    // A link copied in mid-run points at the step on screen.
    page.addEventListener("acting", () => {
      if (!this.#reels.length) return;
      this.#pause();
      this.#noteStep();
    });
    page.addEventListener("maze", () =>
      Object.assign(button("watch-carving"), { disabled: !page.shown.carved }),
    );
    button("run").addEventListener("click", () => this.#toggle());
    button("step-back").addEventListener("click", () => this.#jump(this.#step - this.#stride));
    button("step-on").addEventListener("click", () => this.#jump(this.#step + this.#stride));
    input("step").addEventListener("input", () => this.#jump(input("step").valueAsNumber));
  }

  get #stride() {
    return Math.min(...this.#reels.map(({ run }) => run.stride));
  }

  get #lastStep() {
    return Math.max(...this.#reels.map(({ run, lastFrame }) => lastFrame * run.stride));
  }

  /**
   * @param {string[]} subjects "carve", or one or two solvers
   * @param {number} [step] where to stand still; without it the replay runs
   */
  watch(subjects, step) {
    return this.page.tasks.run("replay", async (ask) => {
      const { runs } = await ask("replay", { link: this.page.link, subjects });
      this.#begin(subjects, runs, step);
    });
  }

  /**
   * @param {string[]} subjects
   * @param {Run[]} runs
   * @param {number} [step]
   */
  #begin(subjects, runs, step) {
    const { page, viewers } = this;
    page.enter({ name: "watch", leave: () => this.#end() });
    if (subjects[0] !== "carve")
      [select("solver").value, select("rival").value] = [subjects[0], subjects[1] ?? ""];
    if (runs.length > 1) page.viewer.canvas.parentElement?.after(this.secondView);
    this.#subjects = subjects;
    this.#reels = runs.map((run, index) => new Reel(run, page.board.scene, viewers[index]));
    this.#reels.forEach(({ viewer, board, marks }, index) => {
      viewer.show(board, { marks, squares: select("blocks").value === "squares" });
      viewer.onLook = () => viewers[1 - index].mirror(viewer.camera);
      this.gestures[index].tool = { key: (event) => this.#key(event) };
    });
    page.explain([...new Map(runs.flatMap((run) => run.legend))], {
      endpoints: false,
      walker: "Current cell",
    });
    const pace = this.#stride > 1 ? `A long run: ${this.#stride.toLocaleString("en")} steps at a time.` : "";
    page.instruct(pace);
    Object.assign(input("step"), { max: this.#lastStep, step: this.#stride });
    input("speed").valueAsNumber = Math.log2(
      Math.max(SLOWEST_USUAL, this.#lastStep / this.#stride / USUAL_LENGTH),
    );
    this.#jump(step ?? 0);
    if (step === undefined && !wantsStillness()) this.#toggle();
    button("run").focus();
  }

  #end() {
    this.#pause();
    clearTimeout(this.#addressing);
    for (const { caption, viewer } of this.#reels) [caption.hidden, viewer.onLook] = [true, null];
    this.secondView.remove();
    this.#reels = [];
  }

  /** @param {KeyboardEvent} event */
  #key({ key }) {
    if (key === " ") this.#toggle();
    else if (key === "," || key === ".") this.#jump(this.#step + (key === "," ? -1 : 1) * this.#stride);
    else return false;
    return true;
  }

  /** @param {number} step */
  #jump(step) {
    this.#show(step);
    this.#pause();
  }

  #toggle() {
    if (this.#animation) return this.#pause();
    let [position, before] = [this.#step < this.#lastStep ? this.#step : 0, performance.now()];
    const advance = () => {
      const now = performance.now();
      position += (Math.min(now - before, 250) / 1000) * 2 ** input("speed").valueAsNumber * this.#stride;
      before = now;
      if (Math.floor(position / this.#stride) * this.#stride !== this.#step) this.#show(position);
      if (this.#step < this.#lastStep) this.#animation = requestAnimationFrame(advance);
      else this.#pause();
    };
    this.#animation = requestAnimationFrame(advance);
    button("run").textContent = "Pause";
  }

  #pause() {
    cancelAnimationFrame(this.#animation);
    this.#animation = 0;
    button("run").textContent = "Play";
    clearTimeout(this.#addressing);
    this.#addressing = setTimeout(() => this.#noteStep(), ADDRESS_DELAY);
  }

  #noteStep() {
    this.page.address.annotate({ watch: this.#subjects.join(), step: String(this.#step) });
  }

  /** @param {number} step */
  #show(step) {
    const [last, stride] = [this.#lastStep, this.#stride];
    this.#step = step >= last ? last : clamp(Math.floor(step / stride) * stride, 0, last);
    for (const reel of this.#reels) reel.seek(Math.floor(this.#step / reel.run.stride));
    input("step").valueAsNumber = this.#step;
    const [now, all] = [this.#step, last].map((count) => count.toLocaleString("en"));
    part("step-count").textContent = `${now.padStart(all.length, "\u2007")} / ${all}`;
  }
}
