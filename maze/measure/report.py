"""Whether a maze is perfect and, if not, why and where."""

from dataclasses import dataclass

import numpy as np

from maze.base.arrays import Bools, Ints, where
from maze.base.errors import Message
from maze.base.graph import components, degrees, distances, downhill, edges, find
from maze.base.work import SLICE, Work, span
from maze.measure.choices import hardness_of
from maze.measure.density import bound_of, limit_of
from maze.measure.difficulty import difficulty_of, effort_of
from maze.model.maze import NO_ITEMS, Maze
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
    choices: int | None = None  # forks on the solution with a wrong turn too deep to see through; a model
    detour: int | None = None  # the cells that the same model expects a solver to walk in vain


def report_of(maze: Maze, shortest: Solution | None = None) -> Work[Report]:
    """Measure a maze. Pass its shortest solution if that is at hand."""
    shortest = shortest or (yield from span(solution_of(maze), 0, 0.3))
    effort = yield from span(effort_of(maze, shortest.route), 0.3, 0.4)
    is_open, exits = maze.is_open, degrees(maze.ways)
    open_cells = int(np.count_nonzero(is_open))
    part_count = 1 if shortest.proves_tree else _part_count(maze)
    loops = int(exits.sum(dtype=np.int64)) // 2 - open_cells + part_count
    hardness = None
    if shortest.moves is not None:
        # It is a fact about the passages, so it takes the straight way, which never doubles back.
        straight = (
            (yield from span(solution_of(maze.holding(NO_ITEMS)), 0.4, 0.4)) if maze.items else shortest
        )
        hardness = yield from span(hardness_of(maze, straight.route, loops > 0), 0.4, 0.7)
    limit = yield from span(limit_of(maze, open_cells), 0.7, 0.9)
    problems = []
    if blocked := blocked_endpoint(maze):
        problems.append(Message("report-blocked", blocked=blocked))
    elif shortest.moves is None and part_count > 1:  # not merely behind a shut door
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
        choices=hardness.choices if hardness else None,
        detour=hardness.detour if hardness else None,
    )


def _part_count(maze: Maze) -> int:
    return int(np.count_nonzero(maze.is_open & (components(maze.ways) == maze.grid.tiling.all_cells())))


def _removable(maze: Maze) -> int:
    is_open = np.append(maze.is_open, False)
    open_beside = np.zeros(maze.grid.size, dtype=np.uint8)
    for side in maze.grid.table.T:
        open_beside += is_open[side]
    return int(np.count_nonzero(~maze.is_open & (open_beside == 1)))


def flaws_of(maze: Maze) -> Work[tuple[Bools, Bools]]:
    """The cells that lie on a loop, and the open cells that are cut off from the start.

    Where the start is closed, the largest part stands in for it.
    """
    part, is_open = components(maze.ways), maze.is_open
    if is_open[maze.start_cell]:
        home = part[maze.start_cell]
    else:
        home = np.bincount(part[is_open], minlength=1).argmax()
    firsts = where(is_open & (part == maze.grid.tiling.all_cells()))
    passages = int(degrees(maze.ways).sum(dtype=np.int64)) // 2
    if passages == np.count_nonzero(is_open) - len(firsts):
        on_loop = np.zeros_like(is_open)
    else:
        on_loop = yield from _on_loops(maze.ways, firsts)
    return on_loop, is_open & (part != home)


def _on_loops(ways: Ints, firsts: Ints) -> Work[Bools]:
    """Span each part with a tree. Every passage left over closes a loop: climb from its ends to mark it."""
    depths = yield from span(distances(ways, firsts), 0, 0.5)
    parents = downhill(ways, depths)
    lows, highs = edges(ways)
    spare = (parents[lows] != highs) & (parents[highs] != lows)
    lows, highs = lows[spare], highs[spare]
    on_loop = np.zeros(len(ways), dtype=np.bool_)
    marked, depth, parent = on_loop.data, depths.data, parents.data
    top = np.arange(len(ways), dtype=np.int32).data  # skips what has been climbed, so the work is linear
    for done, (low, high) in enumerate(zip(lows.data, highs.data, strict=True)):
        deeper, other = find(top, low), find(top, high)
        while deeper != other:
            if depth[deeper] < depth[other]:
                deeper, other = other, deeper
            marked[deeper] = marked[parent[deeper]] = True
            top[deeper] = parent[deeper]
            deeper = find(top, deeper)
        if done % SLICE == 0:
            yield 0.5 + 0.5 * done / len(lows)
    return on_loop
