"""Wall `binary-tree`."""

from collections.abc import Iterator

from maze.carvers.carver import Job
from maze.carvers.wall.rows import above, rows_of
from maze.model.steps import CARVE, Step


def binary_tree(job: Job) -> Iterator[Step]:
    """Join each room to the one before it or to one above it, by the toss of a coin."""
    around, pick, below = job.grid.around, job.rng.pick, job.rng.below
    yield CARVE, 0, 0
    for row in rows_of(job.grid):
        for room in row:
            if row.start and (room == row.start or below(2)):
                yield CARVE, pick(above(around, room, row)), room
            elif room:
                yield CARVE, room - 1, room
