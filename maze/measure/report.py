"""Whether a maze is perfect, and if not why."""

from dataclasses import dataclass

import numpy as np

from maze.base.errors import Message
from maze.base.graph import components, degrees
from maze.base.work import Work, span
from maze.measure.density import bound_of, limit_of
from maze.measure.difficulty import difficulty_of, effort_of
from maze.model.maze import Maze
from maze.solvers.solution import Solution, blocked_endpoint, solution_of


@dataclass(frozen=True)
class Report:
    perfect: bool
    problems: tuple[str, ...]  # a sentence for each reason why it is not
    open: int
    parts: int
    loops: int
    dead_ends: int
    moves: int | None  # the fewest; None where there is no path
    removable: int | None  # blocks with exactly one open neighbour; None for wall mazes
    bound: int | None = None  # no perfect block maze on this whole square grid has more open cells
    optimal: bool = False  # proven to have as many open cells as can be, given its grid and endpoints
    difficulty: int | None = None  # an estimate; None where there is no path
    limit: int | None = None  # the tightest limit on the open cells that is proven for this maze


def report_of(maze: Maze, shortest: Solution | None = None) -> Work[Report]:
    """Measure a maze. Pass its shortest solution if that is at hand."""
    shortest = shortest or (yield from span(solution_of(maze), 0, 0.3))
    effort = yield from span(effort_of(maze, shortest.route), 0.3, 0.7)
    is_open, exits = maze.is_open, degrees(maze.ways)
    open_cells = int(np.count_nonzero(is_open))
    part_count = 1 if shortest.proves_tree else _part_count(maze)
    loops = int(exits.sum(dtype=np.int64)) // 2 - open_cells + part_count
    limit = yield from span(limit_of(maze, open_cells), 0.7, 0.9)
    problems = []
    if blocked := blocked_endpoint(maze):
        problems.append(Message("report-blocked", blocked=blocked))
    elif shortest.moves is None:
        problems.append(Message("report-unreachable"))
    if part_count > 1:
        problems.append(Message("report-parts", parts=part_count))
    if loops:
        problems.append(Message("report-loops", loops=loops))
    return Report(
        perfect=not problems,
        problems=tuple(problems),
        open=open_cells,
        parts=part_count,
        loops=loops,
        dead_ends=int(np.count_nonzero(exits == 1)),
        moves=shortest.moves,
        removable=_removable(maze) if maze.kind == "block" else None,
        bound=bound_of(maze),
        optimal=not problems and open_cells == limit,
        difficulty=None if shortest.moves is None else difficulty_of(effort),
        limit=limit,
    )


def _part_count(maze: Maze) -> int:
    return int(np.count_nonzero(maze.is_open & (components(maze.ways) == maze.grid.tiling.all_cells())))


def _removable(maze: Maze) -> int:
    is_open = np.append(maze.is_open, False)
    open_beside = np.zeros(maze.grid.size, dtype=np.uint8)
    for side in maze.grid.table.T:
        open_beside += is_open[side]
    return int(np.count_nonzero(~maze.is_open & (open_beside == 1)))
