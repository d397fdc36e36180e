// The figures, the verdict and the notes beside the maze.
import { make, part } from "../dom.js";

/** @param {PageState} state */
export function showSummary({ shown, board }) {
  const figures = shown.figures.map(([label, value, remark]) =>
    make("div", {}, make("dt", {}, label), make("dd", {}, value, " ", make("small", {}, remark))),
  );
  part("figures").replaceChildren(...figures);
  part("verdict").replaceChildren(
    make("strong", {}, shown.perfect ? "Perfect. " : "Not perfect. "),
    shown.verdict,
  );
  part("verdict").classList.toggle("flawed", !shown.perfect);
  part("notes").replaceChildren(...shown.notes.map((note) => make("p", {}, note)));
  const { kind, shape, rows, cols, start, goal } = shown.scene;
  const size = shape === "polar" ? `${rows} rings` : `${rows} by ${cols}`;
  part("maze").ariaLabel = `A ${kind} maze, ${size}, from ${board.place(start)} to ${board.place(goal)}`;
}
