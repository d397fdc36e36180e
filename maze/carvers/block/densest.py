"""Block `densest`."""

from collections.abc import Generator, Sequence

import numpy as np

from maze.base.arrays import where
from maze.carvers.block.optimum import has_bound, most_possible
from maze.carvers.block.squares import open_the_rest
from maze.carvers.block.swaps import Effort, swap_search
from maze.carvers.block.trellis import cut_loops, fits_trellis, has_loop, trellis
from maze.carvers.carver import Job
from maze.model.steps import CARVE_ALL, PROGRESS, Batch, Step, Steps

# Up to this many cells the search comes within about 1% of the optimum. A trellis could reach it, but two
# trellises are often alike in most of their cells.
SEARCHED_CELLS = 1024
SHARED_MOVES = 24_000  # a small grid spends them on several searches, since one can get stuck

Trial = Generator[Step | Batch, None, int]  # returns how many cells it opened, or 0 if it failed


def densest(job: Job) -> Steps:
    """Lay a trellis on a large grid of squares. Search any other by swaps, however short the solution."""
    grid, cells = job.grid, job.grid.count
    best: list[Step | Batch] = []
    effort = Effort(min(25 * cells, 120_000 + cells // 3), reach=200)
    if cells > SEARCHED_CELLS and has_bound(grid) and fits_trellis(grid.rows, grid.cols):
        tries = max(6, min(400, 8_000_000 // cells))
        # A breach leads the solution through the middle. It can cost a cell, so later tries do without.
        best = yield from _best_of(
            [_on_trellis(job, breach=index < tries // 3) for index in range(tries)], job
        )
    elif (tries := min(8, SHARED_MOVES // effort.moves)) > 1:
        best = yield from _best_of([swap_search(job, effort) for _ in range(tries)], job)
    yield from best or swap_search(job, effort)


def _best_of(trials: Sequence[Trial], job: Job) -> Generator[Step, None, list[Step | Batch]]:
    """Run trials out of sight, up to the first that is optimal. Returns the steps of the most open."""
    most, best = 0, list[Step | Batch]()
    for done, trial in enumerate(trials):
        steps = []
        try:
            while True:
                if (step := next(trial))[0] == PROGRESS:
                    yield PROGRESS, done, len(trials)
                else:
                    steps.append(step)
        except StopIteration as end:
            if end.value > most:
                most, best = end.value, steps
        if most == most_possible(job.grid):
            break
    return best


def _on_trellis(job: Job, *, breach: bool) -> Trial:
    """Open a trellis and the endpoints, cut the loops among them, and open what that frees."""
    is_open, endpoints = trellis(job.grid.rows, job.grid.cols, job.rng, breach=breach), [job.start, job.goal]
    is_open.flat[endpoints] = True
    cells = where(is_open)
    yield PROGRESS, 0, 1
    yield CARVE_ALL, cells, cells
    for cut in cut_loops(is_open, endpoints, job.rng):
        yield cut
        yield PROGRESS, 0, 1  # each cut scans the whole grid, so let a cancellation in
    yield from open_the_rest(is_open)
    return 0 if has_loop(is_open) else int(np.count_nonzero(is_open))
