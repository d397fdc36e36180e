"""The dice of a random walk, for `wilson` and `aldous-broder`."""

from collections.abc import Iterator
from itertools import chain

import numpy as np

from maze.base.errors import MazeError
from maze.carvers.carver import Job

THROWS = 1024  # drawn at a time
LEAST_PATIENCE = 20_000_000


def random_sides(job: Job, patience: int) -> Iterator[int]:
    """An endless run of sides to leave a room by. A walk stays where it is if a side leads nowhere.

    A walk gets through a corridor in the square of its length. The registry bounds that for whole grids,
    but a mask can wind, so there the run ends in an error after `patience` throws a room.
    """
    sides, most = np.uint32(job.grid.table.shape[1]), LEAST_PATIENCE + patience * job.grid.count

    def throws() -> Iterator[list[int]]:
        thrown = 0
        while thrown < most or not job.grid.masked:
            thrown += THROWS
            yield (job.rng.words(THROWS) % sides).tolist()
        raise MazeError("This mask is too long and narrow for a random walk: kruskal gives a similar maze.")

    return chain.from_iterable(throws())
