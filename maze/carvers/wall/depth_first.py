"""Wall `dfs`, the backtracker."""

from collections.abc import Iterator

from maze.carvers.carver import Job
from maze.steps import ADVANCE, BACK, Step


def depth_first(job: Job) -> Iterator[Step]:
    """Walk at random into unvisited rooms, backing up at dead ends."""
    around, pick, visited = job.grid.around, job.rng.pick, job.grid.flags(job.start)
    trail = [job.start]
    yield ADVANCE, job.start, job.start
    while trail:
        here = trail[-1]
        if options := [cell for cell in around(here) if not visited[cell]]:
            there = pick(options)
            visited[there] = True
            trail.append(there)
            yield ADVANCE, here, there
        else:
            trail.pop()
            yield BACK, trail[-1] if trail else here, here
