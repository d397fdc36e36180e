"""Wall `prim`."""

from collections.abc import Iterator

from maze.carvers.carver import Job
from maze.steps import CARVE, QUEUE, Step


def prim(job: Job) -> Iterator[Step]:
    """Take a random room from the frontier and join it to a random open neighbour."""
    around, pick, take = job.grid.around, job.rng.pick, job.rng.take
    seen, is_open = job.grid.flags(job.start), bytearray(job.grid.size + 1)
    frontier = [job.start]
    while frontier:
        here = take(frontier)
        is_open[here] = True
        beside = around(here)
        doors = [cell for cell in beside if is_open[cell]]
        yield CARVE, pick(doors) if doors else here, here
        for there in beside:
            if not seen[there]:
                seen[there] = True
                frontier.append(there)
                yield QUEUE, here, there
