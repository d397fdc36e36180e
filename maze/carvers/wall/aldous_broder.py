"""Wall `aldous-broder`."""

from collections.abc import Iterator

from maze.base.graph import NONE
from maze.carvers.carver import Job
from maze.carvers.wall.wandering import random_sides
from maze.model.steps import CARVE, UNMARK, Step


def aldous_broder(job: Job) -> Iterator[Step]:
    """Walk at random through walls and passages alike, carving the way into each room on the first visit."""
    table, width = job.grid.table.ravel().data, job.grid.table.shape[1]
    here, visited, unvisited = job.start, job.grid.flags(job.start), job.grid.count - 1
    yield CARVE, here, here
    for side in random_sides(job, patience=1000):
        if not unvisited:
            return
        if (there := table[here * width + side]) == NONE:
            continue
        if visited[there]:
            yield UNMARK, there, there
        else:
            visited[there] = True
            unvisited -= 1
            yield CARVE, here, there
        here = there
