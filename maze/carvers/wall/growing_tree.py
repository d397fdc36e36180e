"""Wall `growing-tree`."""

from array import array
from collections.abc import Iterator

from maze.base.values import SHARE_STEPS
from maze.carvers.carver import Job
from maze.model.steps import ADVANCE, BACK, Step


def growing_tree(job: Job) -> Iterator[Step]:
    """Grow from the newest active room, a share `mix` of the time, and otherwise from a random one."""
    around, pick, below = job.grid.around, job.rng.pick, job.rng.below
    visited, newest_share = job.grid.flags(job.start), round(job.mix * SHARE_STEPS)
    active = array("i", [job.start])
    yield ADVANCE, job.start, job.start
    while active:
        index = -1 if below(SHARE_STEPS) < newest_share else below(len(active))
        here = active[index]
        if options := [cell for cell in around(here) if not visited[cell]]:
            there = pick(options)
            visited[there] = True
            active.append(there)
            yield ADVANCE, here, there
        else:
            del active[index]
            yield BACK, here, here
