"""`wilson` and `aldous-broder`: random walks, which make every maze equally likely."""

from collections.abc import Iterator
from itertools import chain

import numpy as np

from maze.base.errors import MazeError
from maze.base.graph import NONE
from maze.carvers.carver import Job
from maze.model.steps import CARVE, TRAIL, UNMARK, Step

THROWS = 1024  # drawn at a time
LEAST_PATIENCE = 20_000_000


def random_sides(job: Job, patience: int) -> Iterator[int]:
    """An endless run of sides to leave a room by. A walk stays where it is if a side leads nowhere.

    A walk gets through a corridor in the square of its length. The registry bounds that for whole grids,
    but a mask can wind, so there the run ends in an error after `patience` throws a room.
    """
    sides, most = np.uint32(job.grid.table.shape[1]), LEAST_PATIENCE + patience * job.grid.count

    def throws() -> Iterator[list[int]]:
        thrown = 0
        while thrown < most or not job.grid.masked:
            thrown += THROWS
            yield (job.rng.words(THROWS) % sides).tolist()
        raise MazeError("walk-too-long")

    return chain.from_iterable(throws())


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
