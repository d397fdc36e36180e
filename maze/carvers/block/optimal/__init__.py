"""Block `optimal`. docs/density.md explains it."""

from collections.abc import Generator, Iterable

import numpy as np

from maze.base.arrays import Bools
from maze.base.graph import NONE, distances, downhill, restricted
from maze.base.work import Work, span
from maze.carvers.block.densest import densest
from maze.carvers.block.optimal.narrow import count, one_of_the_best
from maze.carvers.block.optimal.wide import Draft, best_framed, carved, draft_of
from maze.carvers.block.optimum import has_bound
from maze.carvers.block.swaps import Effort, swaps
from maze.carvers.block.tree import Tree
from maze.carvers.carver import Job, stage, unseen
from maze.model.steps import CLOSE, PROGRESS, Batch, Step, Steps

DRAWN_CELLS, MOST_DRAWS = 20_000, 40  # how many of the counted mazes are compared: cells in all, and mazes
WOUND_CELLS = 1024  # swaps change a larger pattern too little to repay their time
LONG_ENOUGH = 40  # percent of the open cells. A longer solution leaves too few wrong turnings.
GIVE = 6  # cells that the solution may lose on its way to gaining more


def optimal(job: Job) -> Steps:
    """Count a narrow grid of squares, frame a wide one, and search any other. Then wind the solution."""
    cells = job.grid.count
    drafts = [(yield from unseen(_counted(job), 0, 0.2))]
    if has_bound(job.grid):
        drafts.append((yield from unseen(best_framed(job), 0.2, 0.7)))
    if best := max(filter(None, drafts), default=None):
        is_open = yield from _noted(job, best.steps)
        moves = 4 * cells if cells <= WOUND_CELLS else 0
    else:
        is_open = yield from stage(_noted(job, densest(job)), 0.2, 0.7)
        moves = min(50 * cells, 120_000)
    if moves:
        tree = yield from unseen(_tree_of(job, is_open), 0.7, 0.75)
        tree.keep_route(90, GIVE)
        winding = swaps(tree, Effort(moves, reach=200), lambda: 100 * tree.route >= LONG_ENOUGH * tree.count)
        yield from stage(winding, 0.75, 1)


def _counted(job: Job) -> Work[Draft | None]:
    """Of a few mazes that the exact count allows, the one with the longest solution."""
    if not (counted := (yield from span(count(job.grid, job.start, job.goal), 0, 0.5))):
        return None
    order, drafts = counted.cells.ravel(), []
    draws = max(1, min(MOST_DRAWS, DRAWN_CELLS // len(order)))
    for done in range(draws, 2 * draws):
        low, middle, high = ((done + part) / (2 * draws) for part in (0, 0.5, 1))
        is_open = yield from span(one_of_the_best(counted, job.grid.size, job.rng), low, middle)
        drafts.append(
            (yield from span(draft_of(job, is_open, [carved(order[is_open[order]])]), middle, high))
        )
    return max(drafts)


def _noted(job: Job, steps: Iterable[Step | Batch]) -> Generator[Step | Batch, None, Bools]:
    """Pass steps on. Returns the cells that they leave open."""
    is_open = np.zeros(job.grid.size, dtype=np.bool_)
    for step in steps:
        if step[0] < PROGRESS:
            is_open[step[2]] = step[0] != CLOSE
        yield step
    return is_open


def _tree_of(job: Job, is_open: Bools) -> Work[Tree]:
    ways = restricted(job.grid.table, is_open)
    moves = yield from distances(ways, [job.start])
    return Tree(job, np.where(moves > 0, downhill(ways, moves), np.int32(NONE)))
