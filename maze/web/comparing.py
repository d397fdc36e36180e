"""The request that carves one grid twice: by plain growth, and with the fewest blocks."""

from typing import TypedDict

from maze.base.errors import Message
from maze.base.work import Work, span
from maze.carvers.plan import carve
from maze.measure.density import holds_for_any_endpoints
from maze.measure.report import Report, report_of
from maze.model.maze import Maze
from maze.model.recipe import recipe_of
from maze.model.scene import EncodedScene
from maze.solvers.solution import solution_of
from maze.web.shown import Texts

GRID_SETTINGS = ("shape", "rows", "cols", "mask", "pieces", "start", "goal", "seed")


class Side(TypedDict):
    scene: EncodedScene
    headline: str
    remark: str


class ComparisonReply(TypedDict):
    sides: list[Side]
    verdict: str


def compare(settings: Texts) -> Work[ComparisonReply]:
    grid = {name: text for name, text in settings.items() if name in GRID_SETTINGS}
    grown, _, plain = yield from span(_side(grid | {"algorithm": "dfs"}), 0, 0.4)
    fewest, maze, best = yield from span(_side(grid | {"algorithm": "optimal"}), 0.4, 1)
    return {"sides": [grown, fewest], "verdict": _verdict(maze, plain, best)}


def _side(settings: Texts) -> Work[tuple[Side, Maze, Report]]:
    maze = yield from span(carve(recipe_of(settings)), 0, 0.8)
    solution = yield from span(solution_of(maze), 0.8, 0.9)
    report = yield from span(report_of(maze, solution), 0.9, 1)
    side: Side = {
        "scene": solution.scene.encoded(),
        "headline": Message("compare-headline", open=report.open),
        "remark": Message("compare-remark", left=maze.grid.count - report.open, moves=report.moves or 0),
    }
    return side, maze, report


def _verdict(maze: Maze, plain: Report, best: Report) -> str:
    more = best.open - plain.open
    gain = Message("compare-gain", more=more) if more > 0 else Message("compare-no-gain")
    if best.optimal:
        return Message("compare-optimal", gain=gain, any_ends=holds_for_any_endpoints(maze, best.open))
    if best.limit is None:
        return Message("compare-no-limit", gain=gain)
    return Message("compare-short", gain=gain, short=best.limit - best.open)


REQUESTS = (compare,)
