"""Wall `bfs`."""

from collections.abc import Iterator

from maze.carvers.carver import Job
from maze.model.steps import CARVE, QUEUE, UNMARK, Step


def breadth_first(job: Job) -> Iterator[Step]:
    """Spread in waves. The rooms of a wave, in random order, each take all their unvisited neighbours."""
    around, take, visited = job.grid.around, job.rng.take, job.grid.flags(job.start)
    following = [job.start]
    yield CARVE, job.start, job.start
    while following:
        wave, following = following, []
        while wave:
            here = take(wave)
            yield UNMARK, here, here
            for there in around(here):
                if not visited[there]:
                    visited[there] = True
                    following.append(there)
                    yield CARVE, here, there
                    yield QUEUE, here, there
