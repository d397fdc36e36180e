"""Wall `hunt-and-kill`."""

from collections.abc import Iterator
from heapq import heappop, heappush

from maze.base.graph import NONE
from maze.carvers.carver import Job
from maze.model.steps import CARVE, QUEUE, Step


def hunt_and_kill(job: Job) -> Iterator[Step]:
    """Walk at random into unvisited rooms. When stuck, go on from the first such room beside the maze."""
    around, pick, visited = job.grid.around, job.rng.pick, job.grid.flags(job.start)
    passed: list[int] = []  # a heap, whose least room is the one that a scan row by row would find
    here = job.start
    yield CARVE, here, here
    while True:
        if options := [cell for cell in around(here) if not visited[cell]]:
            there = pick(options)
            for cell in options:
                if cell != there:
                    heappush(passed, cell)
        else:
            there = NONE
            while visited[there]:
                if not passed:
                    return
                there = heappop(passed)
            yield QUEUE, there, there
            here = pick([cell for cell in around(there) if visited[cell] and cell != NONE])
        visited[there] = True
        yield CARVE, here, there
        here = there
