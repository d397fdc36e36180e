// Edit mode: toggle blocks or walls, move the endpoints, and see the verdict change.

import { button, part } from "../../dom.js";
import { hasTouch } from "../../play/device.js";
import { say } from "../language.js";
import { Cursor, helpFor } from "./keys.js";
import { nearestSide } from "./nearest-side.js";
import { endpointTool } from "./place.js";
import { Versions } from "./versions.js";

const POINTER_HELP =
  "{input, select, touch {Tap} other {Click}} {kind, select, wall {a wall or a gap} other {a cell}} to toggle it; drag the start or the goal.";
const KEY_HELP = "Keys: arrows move, and {kind, select, wall {Shift with an arrow} other {Space}} toggles.";
const newVersions = () => new Versions((/** @type {string} */ link) => link.length);

export class Editing {
  /** The links of the maze last edited. They outlast the mode. */
  #versions = newVersions();
  /** Of the first version, whose link cannot say whether its size was typed. @type {MazeReply["standing"]} */
  #standing = {};
  /** The latest reply to an edit or an undo, as opposed to a maze from elsewhere. @type {MazeReply | undefined} */
  #ours;
  /** A whole sitting is one entry in the history. @type {import("../page.js").Entry} */
  #entry = "push";
  /** Counts the mazes that came from elsewhere. An edit that was meant for an earlier one is dropped. */
  #subject = 0;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    button("undo-edit").addEventListener("click", () => this.travel(-1));
    button("redo-edit").addEventListener("click", () => this.travel(1));
    page.watch(["shown", "mode"], ({ shown }) => {
      part("edit-verdict").textContent = say(shown.perfect ? "Perfect" : "Not perfect");
      button("undo-edit").disabled = !this.#linkAt(-1);
      button("redo-edit").disabled = !this.#linkAt(1);
    });
  }

  /** @param {number} steps from the maze on screen, if that is the one which was edited */
  #linkAt(steps) {
    return this.#versions.peek() === this.page.link ? this.#versions.peek(steps) : undefined;
  }

  /** @param {number} steps -1 undoes, and 1 redoes */
  travel(steps) {
    const { page } = this;
    const mayBeQueued = page.state.isBusy && page.state.mode.name === "edit";
    if (!this.#linkAt(steps) && !mayBeQueued) return;
    page.enqueue(async (ask) => {
      const link = this.#linkAt(steps);
      if (!link) return page.state.shown;
      const shown = await ask("show", { link });
      this.#ours = shown.carved ? { ...shown, standing: this.#standing } : shown;
      this.#versions.travel(steps);
      return this.#ours;
    }, "replace");
  }

  /**
   * Queue a change behind those under way.
   * @param {import("../page.js").GetMaze} get
   */
  #change(get) {
    const [{ page }, subject] = [this, this.#subject];
    const changed = async (/** @type {Ask} */ ask) =>
      subject === this.#subject ? this.#record(await get(ask)) : page.state.shown;
    const arriving = page.enqueue(changed, this.#entry);
    this.#entry = "replace";
    return arriving;
  }

  /** @param {MazeReply} shown the next version of the maze on screen */
  #record(shown) {
    if (this.#versions.peek() !== this.page.link) {
      [this.#versions, this.#standing] = [newVersions(), this.page.state.shown.standing];
      this.#versions.add(this.page.link);
    }
    if (shown.scene.link !== this.page.link) this.#versions.add(shown.scene.link);
    this.#ours = shown;
    return shown;
  }

  /** @param {MazeReply} shown */
  #keeps(shown) {
    const { scene } = this.page.state.board;
    if (shown === this.#ours || shown === this.page.state.shown) return true;
    this.#subject++;
    const isAlike = /** @type {const} */ (["kind", "shape", "rows", "cols"]).every(
      (key) => shown.scene[key] === scene[key],
    );
    if (shown.carved || !isAlike) return false;
    return Boolean(this.#record(shown)); // a typed endpoint, or a pasted correction, can be undone too
  }

  /** @returns {Mode} */
  begin() {
    const { page } = this;
    const { tiling, hasWalls } = page.state.board;
    this.#entry = "push";
    const toggle = (/** @type {number} */ cell, side = 0) => {
      if (hasWalls && !page.state.board.exists(side < 0 ? -1 : tiling.neighbour(cell, side)))
        return page.tasks.showToast(say("The outer wall stays. It opens at the start and the goal."));
      this.#change((ask) => ask("toggle", { link: page.link, cell, side }));
    };
    const endpoints = endpointTool(page, (role, cell) =>
      this.#change((ask) => {
        const { start, goal } = page.state.board.scene;
        const ends = { start: tiling.position(start).join(), goal: tiling.position(goal).join() };
        return ask("move", { link: page.link, ...ends, [role]: cell });
      }),
    );
    const cursor = new Cursor(page, page.state.board, (cell) =>
      page.state.board.isOpen(cell) ? "{place}: open." : "{place}: closed.",
    );
    /** @type {Mode["tool"]} */
    const tool = {
      press: endpoints.press,
      cursor: (point) => endpoints.cursor(point) || "pointer",
      tap([x, y]) {
        const cell = tiling.cellAt(x, y);
        if (page.state.board.exists(cell)) toggle(cell, hasWalls ? nearestSide(tiling, cell, x, y) : 0);
      },
      key(event) {
        const side = cursor.sideFor(event);
        if (hasWalls && event.shiftKey && side !== undefined) toggle(cursor.cell, side);
        else if (!hasWalls && event.key === " ") toggle(cursor.cell);
        else return cursor.steer(event);
        return true;
      },
    };
    const slots = { input: hasTouch() ? "touch" : "mouse", kind: page.state.board.scene.kind };
    const help = helpFor(say(POINTER_HELP, slots), say(KEY_HELP, slots));
    const keeps = (/** @type {MazeReply} */ shown) => this.#keeps(shown);
    const onShown = () => page.viewer.canvas.focus();
    return { name: "edit", tool, help, overlay: cursor.overlay, keeps, onShown };
  }
}
