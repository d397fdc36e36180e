"""Block `densest`."""

from collections.abc import Generator, Iterator

import numpy as np

from maze.arrays import Bools, where
from maze.carvers.block.loops import cut_loops, has_loop
from maze.carvers.block.optimum import ceiling
from maze.carvers.block.squares import open_the_rest
from maze.carvers.block.swaps import Effort, swap_search
from maze.carvers.block.weave import can_weave, weave
from maze.carvers.carver import Job
from maze.steps import CARVE_ALL, PROGRESS, Batch, Step, Steps

# Up to this many cells the search comes within 1% of the optimum, and its mazes differ far more than weaves.
SEARCHED_CELLS = 1024


def densest(job: Job) -> Steps:
    """Weave a large grid of squares. Search any other by swaps, with no care for the solution's length."""
    grid, cells = job.grid, job.grid.count
    whole_squares = grid.tiling.name == "square" and not grid.masked
    weaves = whole_squares and cells > SEARCHED_CELLS and can_weave(grid.rows, grid.cols)
    if weaves and (steps := (yield from _best_weave(job))):
        yield from steps
    else:
        moves = min(200 * cells, 12_000 + 12 * cells, 120_000 + cells // 3)
        yield from swap_search(job, Effort(moves, reach=200))


def _best_weave(job: Job) -> Generator[Step, None, list[Step | Batch]]:
    """The steps of the most open of several weaves. They differ by a few cells, at their loose ends."""
    rows, cols = job.grid.rows, job.grid.cols
    tries = max(6, min(400, 8_000_000 // job.grid.size))
    most, best = 0, list[Step | Batch]()
    for done in range(tries):
        # A breach leads the solution through the middle. It can cost a cell, so later tries do without.
        is_open, steps = weave(rows, cols, job.rng, breach=done < tries // 3), []
        for step in _mended(is_open, job):
            steps.append(step)
            yield PROGRESS, done, tries
        if (count := int(np.count_nonzero(is_open))) > most and not has_loop(is_open):
            most, best = count, steps
            if most == ceiling(rows, cols):
                break
    return best


def _mended(is_open: Bools, job: Job) -> Iterator[Step | Batch]:
    """Open the pattern and the endpoints, cut the loops among them, and open what that frees."""
    endpoints = [job.start, job.goal]
    is_open.flat[endpoints] = True
    cells = where(is_open)
    yield CARVE_ALL, cells, cells
    yield from cut_loops(is_open, endpoints, job.rng)
    yield from open_the_rest(is_open)
