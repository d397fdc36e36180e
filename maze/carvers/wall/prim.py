"""Wall `prim`."""

from collections.abc import Iterator

from maze.base.graph import NONE
from maze.carvers.carver import Job
from maze.model.steps import CARVE, QUEUE, Step

FRESH, SEEN, IN_MAZE = range(3)


def prim(job: Job) -> Iterator[Step]:
    """Take a random room from the frontier and join it to a random open neighbour."""
    around, word = job.grid.around, job.rng.word
    states = [FRESH] * (job.grid.size + 1)
    states[NONE] = SEEN
    frontier = [job.start]
    # `Rng.take` and `Rng.pick` are spelled out, because here the calls would be a fifth of the time.
    while frontier:
        index = word() * len(frontier) >> 32
        here, frontier[index] = frontier[index], frontier[-1]
        frontier.pop()
        states[here], doors = IN_MAZE, []
        for there in around(here):
            if not states[there]:
                states[there] = SEEN
                frontier.append(there)
                yield QUEUE, here, there
            elif states[there] == IN_MAZE:
                doors.append(there)
        if len(doors) > 1:
            yield CARVE, doors[word() * len(doors) >> 32], here
        else:
            yield CARVE, doors[0] if doors else here, here
