"""A maze as the page shows it: its scene, its settings, and the figures beside it."""

from collections.abc import Mapping
from dataclasses import replace
from math import ceil
from typing import TypedDict

from maze.base.arrays import Ints
from maze.base.errors import Message
from maze.base.work import Work, span
from maze.carvers.block.optimum import has_bound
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

_CELLS_A_CROSSING = 6  # about, where a maze has all that fit
_ROOMY, _DIRECT, _MOSTLY = 9, 1.25, 0.75  # a side with room for better; times the shortest way; a share
_latest: list[Maze] = []  # the maze on screen, which nearly every request is about


class MazeReply(TypedDict):
    scene: EncodedScene
    packed: str
    standing: dict[str, int]
    settings: Texts
    carved: bool
    algorithms: list[str]
    refused: Mapping[str, str]
    runsStraight: bool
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
    # A maze without a recipe lends the form its kind, grid and bridges, ready for the next one.
    recipe = maze.recipe or replace(
        recipe_of({"kind": maze.kind, "shape": maze.shape, "seed": "", **maze.items.counts}),
        rows=maze.rows,
        cols=min(maze.cols, 30) if maze.shape == "polar" else maze.cols,
        start=endpoint_text(maze.start),
        goal=endpoint_text(maze.goal),
        mask=mask_of_cells(maze.grid.exists, maze.grid.tiling) if maze.grid.masked else "",
        bridges=min(1, ceil(100 * _CELLS_A_CROSSING * len(maze.grid.tunnels) / maze.grid.count) / 100),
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
        "runsStraight": report.perfect and _runs_straight(maze, solution.route),
        "perfect": report.perfect,
        "headline": headline,
        "remark": remark,
        "verdict": Message("verdict", perfect=report.perfect, problems=report.problems),
        "figures": _figures(maze, report),
        "notes": list(maze.notes),
        "looksCut": False,
    }


def _runs_straight(maze: Maze, route: Ints) -> bool:
    """Whether it is an optimum that is crossed along its border, by little more than the shortest way."""
    if not (maze.recipe and maze.recipe.algorithm == "optimal" and has_bound(maze.grid)):
        return False
    (rows, cols), across = divmod(route, maze.cols), maze.rows + maze.cols - 1
    on_border = (rows == 0) | (rows == maze.rows - 1) | (cols == 0) | (cols == maze.cols - 1)
    is_direct = across <= len(route) <= _DIRECT * across
    return min(maze.rows, maze.cols) >= _ROOMY and is_direct and bool(on_border.mean() >= _MOSTLY)


def _openness(maze: Maze, report: Report) -> tuple[str, str]:
    """A headline on how much of the grid is open, and a remark on that."""
    if maze.kind == "wall":
        return Message("headline-open", open=report.open), ""
    count, limit = report.open, report.limit
    removed = Message("remark-removed", open=count, blocks=maze.grid.count)
    if report.optimal:
        remark = Message("remark-optimal", removed=removed, any_ends=holds_for_any_endpoints(maze, count))
        return Message("headline-optimal", open=count), remark
    if limit is None or not report.perfect:
        return Message("headline-open", open=count), Message("remark-no-limit", removed=removed)
    remark = Message("remark-short", removed=removed, short=limit - count)
    return Message("headline-of-limit", open=count, limit=limit), remark


def _figures(maze: Maze, report: Report) -> list[list[str]]:
    """Each figure as a label, a value and a remark."""
    figures = [
        (Message("figure-moves"), report.moves, Message("figure-fewest")),
        (Message("figure-dead-ends"), report.dead_ends, ""),
        (Message("figure-choices"), report.choices, Message("figure-model")),
    ]
    if maze.recipe and maze.recipe.algorithm.endswith("-retry"):
        figures.append((Message("figure-attempts"), maze.attempts, ""))
    if report.removable:
        figures.append((Message("figure-removable"), report.removable, Message("figure-blocks")))
    none = [Message("figure-none"), ""]
    return [[label, *(none if n is None else [Message("figure", n=n), note])] for label, n, note in figures]
