// The modes that change or replay a maze, and the controls that lead into them.
import { button, press } from "../../dom.js";
import { Editing } from "./edit.js";
import { onUndo } from "./keys.js";
import { Painting } from "./paint.js";
import { placeMode } from "./place.js";
import { Watching } from "./watch.js";

/**
 * @param {Page} page
 * @param {import("../settings/form.js").Form} form
 */
export function offerModes(page, form) {
  const [editing, painting] = [new Editing(page), new Painting(page)];
  const isIn = (/** @type {Mode["name"]} */ name) => page.state.mode.name === name;
  const placing = () => placeMode(page, (role, cell) => form.set(role, cell));
  page.onClick("edit", () => (isIn("edit") ? page.leave() : page.enter(() => editing.begin())));
  page.onClick("move-ends", () => (isIn("place") ? page.leave() : page.enter(placing)));
  page.onClick("paint", () => page.enter(() => painting.begin()));
  page.watch(["mode"], () => {
    press(button("edit"), isIn("edit"));
    press(button("move-ends"), isIn("place"));
  });
  onUndo(page, (steps) => {
    if (isIn("paint")) painting.travel(steps);
    else if (!page.whyNoMaze && (isIn("edit") || isIn("view"))) editing.travel(steps);
  });
  return new Watching(page);
}
