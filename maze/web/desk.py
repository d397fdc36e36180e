"""The page's requests. Each method is one, and names its maze by link, so none depends on another."""

from dataclasses import replace
from typing import Any

import numpy as np

from maze.base.arrays import Bytes
from maze.base.errors import MazeError
from maze.base.work import Work, span
from maze.carvers.plan import carve
from maze.grids.masks import mask_of_cells
from maze.links.keys import maze_of_link, moved
from maze.model.editing import toggled
from maze.model.maze import Maze
from maze.model.recipe import recipe_of
from maze.replay.marks import LEGEND, Mark, flaw_marks, heat_marks
from maze.replay.runs import run_of
from maze.solvers.solution import solution_of
from maze.web.form import as_wide_as, recipe_of_form
from maze.web.showing import showing
from maze.web.wire import Reply, buffer

Texts = dict[str, str]
LONGEST_RECIPE = 100_000  # bytes, with a large mask

# Readers and writers are imported where they are used: the first maze should not wait for them.


class Desk:
    def __init__(self) -> None:
        self._shown: Maze | None = None  # nearly every request is about it

    def show(self, link: str) -> Work[Reply]:
        return (yield from self._present((yield from span(self._maze(link), 0, 0.8))))

    def change(self, settings: Texts, changed: list[str]) -> Work[Reply]:
        """Carve what the form says."""
        recipe, notes = yield from span(recipe_of_form(settings, changed), 0, 0)
        maze = yield from span(carve(recipe), 0, 0.8)
        return (yield from self._present(replace(maze, notes=(*notes, *maze.notes))))

    def mask_by_picture(
        self,
        settings: Texts,
        changed: list[str],
        data: bytes,
        width: int,
        threshold: int,
        invert: bool,
        sets_cols: bool,
    ) -> Work[Reply]:
        from maze.read.pictures.block_picture import mask_of_grey

        grey, changed = _grey(data, width), [*changed, "mask"]
        recipe, _ = yield from recipe_of_form(settings | {"mask": ""}, changed)
        if sets_cols:
            recipe = as_wide_as(recipe, *grey.shape)
        mask = mask_of_grey(grey, recipe.tiling, threshold, invert)
        size = {"rows": str(recipe.rows), "cols": str(recipe.cols)}
        preset = recipe.texts() if "difficulty" in settings else settings
        return (yield from self.change(preset | size | {"mask": mask}, changed))

    def mask_by_cells(self, settings: Texts, data: bytes) -> Work[Reply]:
        tiling = recipe_of({name: settings[name] for name in ("shape", "rows", "cols")}).tiling
        mask = mask_of_cells(np.frombuffer(data, dtype=np.uint8) != 0, tiling)
        return (yield from self.change(settings | {"mask": mask}, ["mask"]))

    def move(self, link: str, start: str, goal: str) -> Work[Reply]:
        """Move the endpoints of a maze that has no recipe."""
        maze = yield from moved((yield from self._maze(link)), start, goal)
        return (yield from self._present(replace(maze, notes=())))

    def toggle(self, link: str, cell: int, side: int) -> Work[Reply]:
        return (yield from self._present(toggled((yield from self._maze(link)), cell, side)))

    def open_file(self, data: bytes, wall: str) -> Work[Reply]:
        """Read a file, or ask the page to decode it if it is a picture within the limits."""
        from maze.read.carried import link_in_text
        from maze.read.files import needs_pixels, read

        # A pasted link may take long to carve, which `read` would do in one piece.
        if len(data) < LONGEST_RECIPE and (link := link_in_text(data.decode(errors="replace"))):
            return (yield from self.show(link))
        if needs_pixels(data):
            return {"needsPixels": True}
        return (yield from self._present(read(data, wall or None)))

    def open_pixels(self, data: bytes, width: int, wall: str) -> Work[Reply]:
        from maze.read.pictures.block_picture import maze_of_grey

        return (yield from self._present(maze_of_grey(_grey(data, width), wall or None)))

    def solve(self, link: str, solver: str) -> Work[Reply]:
        solution = yield from solution_of((yield from self._maze(link)), solver)
        return {"route": buffer(solution.route), "reason": solution.reason}

    def tint(self, link: str, by: str) -> Work[Reply]:
        maze = yield from self._maze(link)
        if by == "distance":
            marks, farthest = yield from heat_marks(maze)
            return {
                "marks": buffer(marks),
                "legend": [[Mark.HEAT.value, f"0 to {farthest:,} moves from the start"]],
            }
        marks = yield from flaw_marks(maze)
        return {"marks": buffer(marks), "legend": _legend(marks)}

    def replay(self, link: str, subjects: list[str]) -> Work[Reply]:
        if not 1 <= len(subjects) <= 2:
            raise MazeError("A replay shows one algorithm, or two side by side.")
        maze, runs = (yield from self._maze(link)), []
        for index, subject in enumerate(subjects):
            run = yield from span(run_of(maze, subject), index / len(subjects), (index + 1) / len(subjects))
            film = run.film
            arrays = ("cells", "codes", "marks", "ends", "focus", "visited")
            runs.append(
                {name: memoryview(getattr(film, name)) for name in arrays}
                | {"first": buffer(film.first), "stride": film.stride}
                | {"title": run.title, "rule": run.rule, "outcome": run.outcome}
                | {"route": None if run.route is None else buffer(run.route)}
                | {"legend": _legend(np.frombuffer(film.marks, dtype=np.uint8))}
            )
        return {"runs": runs}

    def export(self, link: str, format: str, options: dict[str, Any]) -> Work[Reply]:
        from maze.web.exports import exported

        name, data = yield from exported((yield from self._maze(link)), format, options)
        return {"name": name, "data": memoryview(data)}

    def snippet(self, link: str, base: str, options: dict[str, Any]) -> Work[Reply]:
        from maze.write.html.snippet import snippet_of

        return {"snippet": (yield from snippet_of((yield from self._maze(link)), base, options))}

    def _maze(self, link: str) -> Work[Maze]:
        if self._shown and self._shown.link == link:
            return self._shown
        return (yield from maze_of_link(link))

    def _present(self, maze: Maze) -> Work[Reply]:
        reply = yield from span(showing(maze), 0.8, 1)
        self._shown = maze
        return reply


def _grey(data: bytes, width: int) -> Bytes:
    return np.frombuffer(data, dtype=np.uint8).reshape(-1, width)


def _legend(marks: Bytes) -> list[list[object]]:
    return [[mark.value, label] for mark, label in LEGEND.items() if (marks == mark.value).any()]
