"""Wall `kruskal`."""

import numpy as np

from maze.base.graph import edges
from maze.carvers.carver import Job
from maze.carvers.spanning import spanning_tree
from maze.model.steps import CARVE, CARVE_ALL, PROGRESS, Steps


def kruskal(job: Job) -> Steps:
    """Take the walls in random order, and remove each that stands between rooms not yet joined."""
    lows, highs = edges(job.grid.table)
    if not len(lows):
        yield CARVE, job.start, job.start
        return
    yield PROGRESS, 1, 10
    # Weighing the walls where they stand spares a shuffle, and keeps neighbours close in memory.
    weights = job.rng.words(len(lows))
    kept = np.flatnonzero(spanning_tree(job.grid.size, lows, highs, weights))
    yield PROGRESS, 9, 10
    if job.watched:
        kept = kept[np.argsort(weights[kept], kind="stable")]
    yield CARVE_ALL, lows[kept], highs[kept]
