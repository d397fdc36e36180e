"""Block `dense`."""

from collections.abc import Iterator

from maze.carvers.block.swaps import Effort, swap_search
from maze.carvers.carver import Job
from maze.model.steps import Step

HUGE = 250_000  # cells. Past this each block is tried about once, and only short loops repay the climb.


def dense(job: Job) -> Iterator[Step]:
    """Tunnel depth first, then make the swaps that leave the solution nine tenths of its length."""
    cells = job.grid.count
    moves = min(8 * cells, 60_000 + cells // 3)
    return swap_search(job, Effort(moves, reach=150 if cells <= HUGE else 30, route=90))
