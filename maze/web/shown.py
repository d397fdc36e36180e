"""A maze as the page shows it: its scene, its settings, and the figures beside it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypedDict

from maze.base.errors import counted
from maze.base.work import Work, span
from maze.carvers.registry import able_carvers
from maze.grids.endpoints import endpoint_text
from maze.grids.masks import mask_of_cells
from maze.links.keys import maze_of_link
from maze.links.payload import payload_after_link, standing_of
from maze.measure.density import holds_for_any_endpoints
from maze.measure.report import Report, report_of
from maze.model.clashes import refusals
from maze.model.maze import Maze
from maze.model.recipe import recipe_of
from maze.model.scene import EncodedScene
from maze.solvers.solution import solution_of

Texts = dict[str, str]

_latest: list[Maze] = []  # the maze on screen, which nearly every request is about


class MazeReply(TypedDict):
    scene: EncodedScene
    packed: str
    standing: dict[str, int]
    settings: Texts
    carved: bool
    algorithms: list[str]
    refused: Mapping[str, str]
    perfect: bool
    headline: str
    remark: str
    verdict: str
    figures: list[list[str]]
    notes: list[str]
    looksCut: bool


def maze_at(link: str) -> Work[Maze]:
    return _latest[0] if _latest and _latest[0].link == link else (yield from maze_of_link(link))


def maze_reply(maze: Maze) -> Work[MazeReply]:
    """The last fifth of any request that ends in a maze."""
    solution = yield from span(solution_of(maze), 0.8, 0.9)
    report = yield from span(report_of(maze, solution), 0.9, 1)
    _latest[:] = [maze]
    # A maze without a recipe lends the form its kind and grid, ready for the next one.
    recipe = maze.recipe or replace(
        recipe_of({"kind": maze.kind, "shape": maze.shape, "seed": ""}),
        rows=maze.rows,
        cols=min(maze.cols, 30) if maze.shape == "polar" else maze.cols,
        start=endpoint_text(maze.start),
        goal=endpoint_text(maze.goal),
        mask=mask_of_cells(maze.grid.exists, maze.grid.tiling) if maze.grid.masked else "",
    )
    headline, remark = _openness(maze, report)
    return {
        "scene": solution.scene.encoded(),
        "packed": (yield from span(payload_after_link(maze, solution), 1, 1)),
        "standing": standing_of(maze),
        "settings": recipe.texts(),
        "carved": maze.recipe is not None,
        "algorithms": able_carvers(replace(recipe, stop_at_goal=False)),
        "refused": refusals(recipe.choices | maze.choices),
        "perfect": report.perfect,
        "headline": headline,
        "remark": remark,
        "verdict": " ".join(report.problems) or "Every open cell is reached in exactly one way.",
        "figures": _figures(maze, report),
        "notes": list(maze.notes),
        "looksCut": False,
    }


def _openness(maze: Maze, report: Report) -> tuple[str, str]:
    """A headline on how much of the grid is open, and a remark on that."""
    if maze.kind == "wall":
        return counted(report.open, "room"), ""
    removed = f"{report.open:,} of {counted(maze.grid.count, 'block')} removed"
    if report.optimal:
        proviso = "" if holds_for_any_endpoints(maze, report.open) else " with this start and goal"
        return f"{counted(report.open, 'cell')} open: optimal", f"{removed}, and no more can be{proviso}."
    if report.limit is None or not report.perfect:
        return f"{counted(report.open, 'cell')} open", f"{removed}."
    short = counted(report.limit - report.open, "cell")
    return f"{report.open:,} of at most {report.limit:,} cells open", f"{removed}, {short} from the limit."


def _figures(maze: Maze, report: Report) -> list[list[str]]:
    """Each figure as a label, a value and a remark."""
    figures = [
        ("Moves", report.moves, "fewest"),
        ("Dead ends", report.dead_ends, ""),
        ("Difficulty", report.difficulty, "estimate"),
    ]
    if maze.recipe and maze.recipe.algorithm.endswith("-retry"):
        figures.append(("Attempts", maze.attempts, ""))
    if report.removable:
        figures.append(("Removable", report.removable, "blocks"))
    return [[label, "none", ""] if n is None else [label, f"{n:,}", note] for label, n, note in figures]
