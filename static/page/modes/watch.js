// Watch mode: a carver or a solver replayed, or two solvers side by side.

import { button, input, make, options, part, select, wantsStillness } from "../../dom.js";
import { solutionsSeen } from "../../play/saved.js";
import { clamp } from "../../viewer/camera.js";
import { Gestures } from "../../viewer/gestures.js";
import { Viewer } from "../../viewer/viewer.js";
import { localeOf } from "../../words.js";
import { language, say } from "../language.js";
import { helpFor, isForMaze } from "./keys.js";
import { ReplayTrack } from "./replay-track.js";

const USUAL_LENGTH = 30; // seconds that a replay takes, unless its speed is changed
const SLOWEST_USUAL = 8; // frames a second
const ADDRESS_DELAY = 200; // milliseconds

export class Watching {
  /** @type {ReplayTrack[]} */
  #tracks = [];
  /** @type {string[]} */
  #subjects = [];
  /** In steps, since two films may differ in how many go to a frame. */
  #step = 0;
  #animation = 0;
  #addressing = 0;
  #tool = { key: (/** @type {KeyboardEvent} */ event) => this.#key(event) };

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    const canvas = make("canvas", { tabIndex: 0, role: "application", ariaLabel: say("The second solver") });
    this.secondView = make("div", { className: "view" }, canvas);
    this.viewers = [page.viewer, new Viewer(canvas)];
    new Gestures(this.viewers[1]).tool = this.#tool;
    select("rival").append(...options([["", say("No other")], ...Object.entries(page.site.menus.solvers)]));
    page.bindField("rival", select("rival"));
    page.bindField("speed", input("speed"));
    page.watch(["look"], ({ look }) => this.viewers[1].setLook(look));
    page.onClick("watch-carving", () => this.watch(["carve"]));
    const watchSolving = () => this.watch([page.state.solver, page.state.rival].filter(Boolean));
    page.onClick("watch-solving", watchSolving);
    page.watch(["solver", "rival"], () => this.#tracks[0]?.run.route && watchSolving());
    // A link copied in mid-run points at the step on screen.
    page.addEventListener("acting", () => {
      if (!this.#tracks.length) return;
      this.#pause();
      this.#noteStep();
    });
    page.watch(["board"], ({ shown }) => {
      button("watch-carving").disabled = !shown.carved;
      part("why-no-carving").hidden = shown.carved;
    });
    button("run").addEventListener("click", () => this.#toggle());
    button("step-back").addEventListener("click", () => this.#nudge(-1));
    button("step-on").addEventListener("click", () => this.#nudge(1));
    input("step").addEventListener("input", () => {
      const change = input("step").valueAsNumber - this.#step;
      // An arrow key moves the slider by one step, which may be less than a frame.
      if (Math.abs(change) === 1) this.#nudge(change);
      else this.#jump(this.#step + change);
    });
  }

  get #stride() {
    return Math.min(...this.#tracks.map(({ run }) => run.stride));
  }

  get #lastStep() {
    return Math.max(...this.#tracks.map(({ run }) => run.steps));
  }

  /**
   * @param {string[]} subjects "carve", or one or two solvers
   * @param {number} [step] where to stand still; without it the replay runs
   */
  watch(subjects, step) {
    return this.page.tasks.run("replay", async (ask) => {
      const { runs } = await ask("replay", { link: this.page.link, subjects });
      this.page.enter((signal) => this.#begin(subjects, runs, step, signal));
    });
  }

  /**
   * @param {string[]} subjects
   * @param {RunReply[]} runs
   * @param {number | undefined} step
   * @param {AbortSignal} signal
   * @returns {Mode}
   */
  #begin(subjects, runs, step, signal) {
    const { page, viewers } = this;
    const { solver } = page.state;
    if (subjects[0] !== "carve") page.update({ solver: subjects[0], rival: subjects[1] ?? "" });
    if (subjects[0] !== "carve") solutionsSeen.set(page.state.board.scene.fingerprint, true);
    this.#subjects = subjects;
    this.#tracks = runs.map((run, index) => new ReplayTrack(run, page.state.board.scene, viewers[index]));
    const [{ content, overlay }, second] = this.#tracks;
    if (second) {
      page.viewer.canvas.parentElement?.after(this.secondView);
      second.viewer.overlay = second.overlay;
      second.viewer.setLook(page.state.look);
      second.viewer.show(second.content());
      for (const index of [0, 1])
        viewers[index].onLook = () => viewers[1 - index].mirror(viewers[index].camera);
    }
    signal.addEventListener("abort", () => {
      this.#end();
      // A link's race borrows the menu, which also says what Solve draws.
      if (page.state.solver === subjects[0]) page.update({ solver });
    });
    document.addEventListener("keydown", (event) => this.#stepByKey(event), { signal });
    input("step").max = String(this.#lastStep);
    const speed = Math.log2(Math.max(SLOWEST_USUAL, this.#lastStep / this.#stride / USUAL_LENGTH));
    page.update({ speed: String(speed) });
    const pace = this.#stride > 1 ? say("A long run: {n, number} steps at a time.", { n: this.#stride }) : "";
    return {
      name: "watch",
      tool: this.#tool,
      help: helpFor(pace, say("Comma and full stop step back and on.")),
      overlay,
      own: { content, legend: [...new Map(runs.flatMap((run) => run.legend))] },
      onShown: () => {
        this.#jump(step ?? 0);
        this.#noteStep();
        if (step === undefined && !wantsStillness()) this.#toggle();
        // Whoever is going through the solvers with the arrow keys stays in that menu.
        if (!document.activeElement?.matches("#solver, #rival")) button("run").focus();
      },
    };
  }

  #end() {
    this.#pause();
    clearTimeout(this.#addressing);
    for (const { caption } of this.#tracks) caption.remove();
    this.page.viewer.onLook = null;
    this.secondView.remove();
    this.#tracks = [];
  }

  /** @param {KeyboardEvent} event */
  #key({ key }) {
    if (key === " ") this.#toggle();
    return key === " ";
  }

  /** @param {KeyboardEvent} event */
  #stepByKey(event) {
    const frames = { ",": -1, ".": 1 }[event.key];
    if (!frames || event.ctrlKey || event.metaKey || !isForMaze(this.page, event)) return;
    event.preventDefault();
    this.#nudge(frames);
  }

  /** @param {number} frames -1 or 1. The last frame may be shorter than the others. */
  #nudge(frames) {
    this.#jump(this.#step + (frames < 0 ? -1 : this.#stride));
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
      position += (Math.min(now - before, 250) / 1000) * 2 ** Number(this.page.state.speed) * this.#stride;
      before = now;
      if (Math.floor(position / this.#stride) * this.#stride !== this.#step) this.#show(position);
      if (this.#step < this.#lastStep) this.#animation = requestAnimationFrame(advance);
      else this.#pause();
    };
    this.#animation = requestAnimationFrame(advance);
    button("run").textContent = say("Pause");
  }

  #pause() {
    cancelAnimationFrame(this.#animation);
    this.#animation = 0;
    button("run").textContent = say("Run");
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
    for (const track of this.#tracks) track.seek(this.#step);
    input("step").valueAsNumber = this.#step;
    const [now, all] = [this.#step, last].map((n) => n.toLocaleString(localeOf(language.name)));
    part("step-count").textContent = `${now.padStart(all.length, "\u2007")} / ${all}`;
  }
}
