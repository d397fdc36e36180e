"""Wall `wilson`."""

from collections.abc import Iterator

from maze.base.graph import NONE
from maze.carvers.carver import Job
from maze.carvers.wall.wandering import random_sides
from maze.model.steps import CARVE, TRAIL, UNMARK, Step

FRESH, ON_WALK, IN_MAZE, OUTSIDE = range(4)


def wilson(job: Job) -> Iterator[Step]:
    """Walk at random from a fresh room, erasing each loop, until the walk meets the maze; then carve it."""
    table, width = job.grid.table.ravel().data, job.grid.table.shape[1]
    sides = random_sides(job, patience=200)
    states = [FRESH] * (job.grid.size + 1)
    states[NONE], states[job.start] = OUTSIDE, IN_MAZE
    yield CARVE, job.start, job.start
    for here in job.grid.cells().data:
        if states[here] == IN_MAZE:
            continue
        walk, states[here] = [here], ON_WALK
        yield TRAIL, here, here
        for side in sides:
            there = table[here * width + side]
            if (state := states[there]) == FRESH:
                here, states[there] = there, ON_WALK
                walk.append(here)
                yield TRAIL, here, here
            elif state == ON_WALK:
                while here != there:
                    states[walk.pop()] = FRESH
                    yield UNMARK, there, here
                    here = walk[-1]
            elif state == IN_MAZE:
                break
        # Carving from the maze outwards keeps it one tree at every step, so it can stop at the goal.
        for room in reversed(walk):
            states[room] = IN_MAZE
            yield CARVE, there, room
            there = room
