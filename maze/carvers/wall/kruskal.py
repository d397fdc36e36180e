"""Wall `kruskal`."""

import numpy as np

from maze.carvers.carver import Job
from maze.carvers.spanning import spanning_tree
from maze.graph import edges
from maze.steps import CARVE, CARVE_ALL, PROGRESS, Steps


def kruskal(job: Job) -> Steps:
    """Take the walls in random order, and remove each that stands between rooms not yet joined."""
    lows, highs = edges(job.grid.table)
    if not len(lows):
        yield CARVE, job.start, job.start
        return
    yield PROGRESS, 1, 10
    walls = np.stack([lows, highs], axis=1).take(job.rng.permutation(len(lows)), axis=0)
    lows, highs = walls.T.copy()
    yield PROGRESS, 4, 10
    kept = np.flatnonzero(spanning_tree(job.grid.size, lows, highs))
    yield PROGRESS, 9, 10
    yield CARVE_ALL, lows.take(kept), highs.take(kept)
