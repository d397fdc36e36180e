"""The requests for what is drawn on a maze: a route, tints, or a replay."""

from typing import TypedDict

import numpy as np

from maze.base.arrays import Bytes, buffer
from maze.base.errors import MazeError, Message
from maze.base.work import Work, span
from maze.replay.film import Run, run_of
from maze.replay.tints import LEGEND, Tint, flaw_tints, heat_tints
from maze.solvers.solution import solution_of
from maze.web.shown import maze_at

Legend = list[tuple[int, str]]


class RouteReply(TypedDict):
    route: memoryview
    reason: str | None


class TintsReply(TypedDict):
    marks: memoryview
    legend: Legend


class ReplayReply(TypedDict):
    runs: list[dict[str, object]]


def solve(link: str, solver: str) -> Work[RouteReply]:
    solution = yield from solution_of((yield from maze_at(link)), solver)
    return {"route": buffer(solution.route), "reason": solution.reason}


def tint(link: str, by: str) -> Work[TintsReply]:
    maze = yield from maze_at(link)
    if by == "distance":
        marks, farthest = yield from heat_tints(maze)
        return {
            "marks": buffer(marks),
            "legend": [(Tint.HEAT.value, Message("legend-distance", farthest=farthest))],
        }
    marks = yield from flaw_tints(maze)
    return {"marks": buffer(marks), "legend": _legend(marks)}


def replay(link: str, subjects: list[str]) -> Work[ReplayReply]:
    if not 1 <= len(subjects) <= 2:
        raise MazeError("replay-subjects")
    maze, runs = (yield from maze_at(link)), []
    for index, subject in enumerate(subjects):
        run = yield from span(run_of(maze, subject), index / len(subjects), (index + 1) / len(subjects))
        runs.append(_run_reply(run))
    return {"runs": runs}


def _run_reply(run: Run) -> dict[str, object]:
    film, arrays = run.film, ("first", "cells", "codes", "marks", "ends", "focus", "visited")
    return {
        **{name: memoryview(getattr(film, name)) for name in arrays},
        **{"stride": film.stride, "steps": film.steps},
        **{"title": run.title, "rule": run.rule, "outcome": run.outcome},
        "route": None if run.route is None else buffer(run.route),
        "legend": _legend(np.frombuffer(film.marks, dtype=np.uint8)),
    }


def _legend(marks: Bytes) -> Legend:
    return [(mark.value, label) for mark, label in LEGEND.items() if (marks == mark.value).any()]


REQUESTS = solve, tint, replay
