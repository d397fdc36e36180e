// Paint mode: choose the cells of a mask by hand.

import { MARKS, OPEN } from "../../constants.js";
import { button, select } from "../../dom.js";
import { Board } from "../../viewer/board.js";
import { say } from "../language.js";
import { withoutLevel } from "../levels.js";
import { Cursor, helpFor } from "./keys.js";
import { Versions } from "./versions.js";

/** @typedef {{grid: Texts, marks: Uint8Array}} Version It keeps its own grid, so resizing wears nothing away. */

const DAB_SPACING = 0.3; // cells
const PAINT = MARKS.trail;

export class Painting {
  /** They outlast the mode, so that leaving by accident loses nothing. */
  #versions = new Versions((/** @type {Version} */ { marks }) => marks.length);
  /** The choice of mask that the painting began from. */
  #basis = "";
  /** The present version as it lies on the maze's grid. @type {Version} */
  #shown = { grid: {}, marks: new Uint8Array() };
  #isFitting = false;
  /** @type {MazeReply | undefined} */
  #carved;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.board = page.state.board;
    this.cursor = this.#newCursor();
    page.bindField("brush", select("brush"));
    button("undo-paint").addEventListener("click", () => this.travel(-1));
    button("redo-paint").addEventListener("click", () => this.travel(1));
    button("clear-paint").addEventListener("click", () => this.#isFitting || this.#newVersion().fill(0));
    page.onClick("carve-paint", () => this.#carve());
  }

  /** @returns {Mode} */
  begin() {
    const { page } = this;
    const { shown, board, masking, maskOriginal } = page.state;
    const basis = JSON.stringify([masking, masking.source === "cells" && maskOriginal.mask]);
    this.#layOut(shown);
    if (this.#basis !== basis) {
      const marks = this.#shown.marks.map((_, cell) =>
        shown.settings.mask && board.exists(cell) ? PAINT : 0,
      );
      this.#versions.add({ ...this.#shown, marks });
      this.#basis = basis;
    }
    const key = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== " ") return this.cursor.steer(event);
      const [{ tiling }, { cell }] = [this.board, this.cursor];
      this.#stroke([tiling.x(cell), tiling.y(cell)]);
      return true;
    };
    return {
      name: "paint",
      tool: { press: (point) => this.#stroke(point), cursor: () => "crosshair", key },
      help: helpFor(
        say("Drag to paint; begin on paint to rub out."),
        say("Keys: arrows move, and Space paints."),
      ),
      overlay: (easel) => this.cursor.overlay(easel),
      own: {
        content: () => ({ board: this.board, marks: this.#shown.marks, route: [], squares: true }),
        legend: [[PAINT, say("In the maze")]],
      },
      keeps: (next) => this.#keeps(next),
      onShown: () => {
        this.#show();
        page.viewer.canvas.focus();
      },
    };
  }

  /** @param {number} steps -1 undoes, and 1 redoes */
  travel(steps) {
    this.#versions.travel(steps);
    this.#show();
  }

  /**
   * The painting moves to another size or shape. Another mask or a new maze ends the mode.
   * @param {MazeReply} next
   */
  #keeps(next) {
    const [{ seed, mask }, { settings }] = [this.page.state.shown.settings, next];
    const isResized = !isSameGrid(this.#shown.grid, settings);
    const isSameMaze = (!seed || seed === settings.seed) && (isResized || mask === settings.mask);
    if (next === this.#carved || !next.carved || !isSameMaze) return false;
    this.#layOut(next);
    this.#show();
    return true;
  }

  /** @param {MazeReply} maze whose grid is painted on */
  #layOut({ scene, settings: { shape, rows, cols } }) {
    const codes = new Uint8Array(scene.codes.length).fill(OPEN);
    this.board = new Board({ ...scene, kind: "block", gaps: [], start: -1, goal: -1, items: "..", codes });
    this.#shown = { grid: { shape, rows, cols }, marks: new Uint8Array(codes.length) };
    this.cursor = this.#newCursor();
    this.cursor.cell = scene.start;
  }

  #newCursor() {
    return new Cursor(this.page, this.board, (cell) =>
      this.#shown.marks[cell] ? "{place}: painted." : "{place}: empty.",
    );
  }

  #show() {
    const [{ tasks }, { grid }, version = this.#shown] = [this.page, this.#shown, this.#versions.peek()];
    tasks.cancel("painting");
    this.#isFitting = true;
    if (isSameGrid(version.grid, grid)) return this.#display(version.marks);
    tasks.run("painting", async (ask) => {
      const { cells } = await ask("refit_cells", { data: version.marks, before: version.grid, after: grid });
      this.#display(cells.map((cell) => cell * PAINT));
    });
  }

  /** @param {Uint8Array} marks */
  #display(marks) {
    const { viewer, state } = this.page;
    this.#shown = { ...this.#shown, marks };
    this.#isFitting = false;
    button("undo-paint").disabled = !this.#versions.peek(-1);
    button("redo-paint").disabled = !this.#versions.peek(1);
    if (state.mode.name === "paint" && viewer.board === this.board) viewer.update({ marks });
  }

  /** Returns its marks, to be changed before the next frame. */
  #newVersion() {
    const marks = this.#shown.marks.slice();
    this.#versions.add({ ...this.#shown, marks });
    this.#display(marks);
    return marks;
  }

  /**
   * A stroke that begins on paint rubs out.
   * @param {number[]} from
   */
  #stroke(from) {
    if (this.#isFitting && !this.page.state.isBusy) this.#show(); // the fitting was stopped
    if (this.#isFitting) return null;
    const [{ tiling }, marks] = [this.board, this.#newVersion()];
    const [mark, radius] = [
      marks[tiling.cellAt(from[0], from[1])] ? 0 : PAINT,
      Number(this.page.state.brush),
    ];
    const dab = (/** @type {number} */ x, /** @type {number} */ y) => {
      const [under, reach] = [tiling.cellAt(x, y), radius + 1];
      tiling.eachIn({ left: x - reach, top: y - reach, right: x + reach, bottom: y + reach }, (cell) => {
        if (cell === under || Math.hypot(tiling.x(cell) - x, tiling.y(cell) - y) <= radius)
          marks[cell] = mark;
      });
    };
    let [x, y] = from;
    const move = (/** @type {number[]} */ [toX, toY]) => {
      const dabs = Math.ceil(Math.hypot(toX - x, toY - y) / DAB_SPACING) || 1;
      for (let k = 1; k <= dabs; k++) dab(x + ((toX - x) * k) / dabs, y + ((toY - y) * k) / dabs);
      [x, y] = [toX, toY];
      this.page.viewer.update();
    };
    move(from);
    return { move, cancel: () => this.travel(-1) };
  }

  #carve() {
    const { page } = this;
    const settings = { ...page.state.shown.settings, pieces: page.state.settings.pieces };
    const { grid, marks } = this.#versions.peek() ?? this.#shown;
    page.request(async (ask) => {
      this.#carved = withoutLevel(await ask("mask_by_cells", { settings, grid, data: marks }));
      return this.#carved;
    });
  }
}

const isSameGrid = (/** @type {Texts} */ one, /** @type {Texts} */ other) =>
  ["shape", "rows", "cols"].every((name) => one[name] === other[name]);
