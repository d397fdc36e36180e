"""The request that sets the maze on screen beside another carving of its grid."""

from dataclasses import replace
from typing import TypedDict

from maze.base.errors import Message
from maze.base.work import Work, span
from maze.carvers.plan import carve
from maze.grids.masks import mask_of_cells
from maze.measure.density import holds_for_any_endpoints
from maze.measure.report import Report, report_of
from maze.model.maze import Maze
from maze.model.recipe import recipe_of
from maze.model.scene import EncodedScene
from maze.solvers.solution import solution_of
from maze.web.shown import Texts, maze_at

GRID_SETTINGS = ("shape", "rows", "cols", "mask", "pieces", "reach", "start", "goal", "seed")


class Side(TypedDict):
    scene: EncodedScene
    headline: str
    remark: str


class ComparisonReply(TypedDict):
    sides: list[Side]
    verdict: str


def compare(link: str, settings: Texts, algorithm: str) -> Work[ComparisonReply]:
    maze = yield from span(maze_at(link), 0, 0.1)
    grid = {name: text for name, text in settings.items() if name in GRID_SETTINGS}
    recipe = recipe_of(grid | {"algorithm": algorithm})
    rival = yield from span(carve(recipe), 0.1, 0.8)
    if (rival.start, rival.goal, rival.grid.count) != (maze.start, maze.goal, maze.grid.count):
        # "farthest" and a widened mask depend on the carving, so spell them out.
        mask = mask_of_cells(maze.grid.exists, maze.grid.tiling) if maze.grid.masked else ""
        rival = yield from carve(replace(recipe, start=maze.start, goal=maze.goal, mask=mask, reach="some"))
    own_side, own = yield from span(_side(maze), 0.8, 0.9)
    rival_side, other = yield from span(_side(rival), 0.9, 1)
    verdict = _verdict(rival, own, other) if algorithm == "optimal" else _verdict(maze, other, own)
    return {"sides": [own_side, rival_side], "verdict": verdict}


def _side(maze: Maze) -> Work[tuple[Side, Report]]:
    solution = yield from span(solution_of(maze), 0, 0.5)
    report = yield from span(report_of(maze, solution), 0.5, 1)
    left, is_solved = maze.grid.count - report.open, report.moves is not None
    headline = Message("compare-headline", open=report.open)
    remark = Message("compare-remark", left=left, solved=is_solved, moves=report.moves or 0)
    return {"scene": solution.scene.encoded(), "headline": headline, "remark": remark}, report


def _verdict(maze: Maze, plain: Report, best: Report) -> str:
    if not plain.perfect:
        return Message("compare-not-perfect")
    more = best.open - plain.open
    gain = Message("compare-gain", more=more) if more > 0 else Message("compare-no-gain")
    if best.optimal:
        return Message("compare-optimal", gain=gain, any_ends=holds_for_any_endpoints(maze, best.open))
    if best.limit is None:
        return Message("compare-no-limit", gain=gain)
    return Message("compare-short", gain=gain, short=best.limit - best.open)


REQUESTS = (compare,)
