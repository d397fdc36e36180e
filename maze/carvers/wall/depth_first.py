"""Wall `dfs`, the backtracker."""

from collections.abc import Iterator

from maze.carvers.carver import Job
from maze.model.steps import ADVANCE, BACK, Step


def depth_first(job: Job) -> Iterator[Step]:
    """Walk at random into unvisited rooms, backing up at dead ends."""
    around, word = job.grid.around, job.rng.word
    visited = list(job.grid.flags(job.start))
    here, trail = job.start, list[int]()
    yield ADVANCE, here, here
    # A list for the flags, no comprehension and `Rng.pick` spelled out: together nearly twice as fast.
    while True:
        options = []
        for cell in around(here):
            if not visited[cell]:
                options.append(cell)
        if options:
            there = options[word() * len(options) >> 32 if len(options) > 1 else 0]
            visited[there] = True
            trail.append(here)
            yield ADVANCE, here, there
            here = there
        elif trail:
            dead_end, here = here, trail.pop()
            yield BACK, here, dead_end
        else:
            yield BACK, here, here
            return
