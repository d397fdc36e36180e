"""Block `walk`."""

from collections.abc import Generator, Iterator

from maze.carvers.block.frontier import spread
from maze.carvers.block.growth import Growth
from maze.carvers.carver import Job
from maze.model.steps import BACK, CARVE, QUEUE, TRAIL, UNMARK, Step


def route_first(job: Job) -> Iterator[Step]:
    """Wander from the start to the goal, open that route, and grow the rest of the maze from it."""
    walk, entered = yield from _wander(job)
    yield from ((UNMARK, job.goal, cell) for cell in entered)
    growth, edge = Growth(job.grid), []
    for cell in _without_chords(walk, job):
        edge += growth.open(cell)
        yield CARVE, cell, cell
    edge = [block for block in edge if growth.touching[block] == 1]
    yield from ((QUEUE, job.goal, block) for block in edge)
    yield from spread(growth, edge, job.rng)


def _wander(job: Job) -> Generator[Step, None, tuple[list[int], list[int]]]:
    """A random walk that never crosses itself and backs up when trapped, and every cell it entered."""
    around, seen = job.grid.around, job.grid.flags(job.start)
    walk, entered = [job.start], [job.start]
    yield TRAIL, job.start, job.start
    while (here := walk[-1]) != job.goal:
        if options := [cell for cell in around(here) if not seen[cell]]:
            there = job.rng.pick(options)
            seen[there] = True
            walk.append(there)
            entered.append(there)
            yield TRAIL, there, there
        else:
            yield BACK, walk[-2], walk.pop()
    return walk, entered


def _without_chords(walk: list[int], job: Job) -> Iterator[int]:
    """A walk that brushes past itself would open a loop, so jump to the neighbour furthest along it."""
    around, place = job.grid.around, memoryview(bytearray(4 * (job.grid.size + 1))).cast("i")
    for index, cell in enumerate(walk):
        place[cell] = index
    here = job.start
    yield here
    while here != job.goal:
        here = max(around(here), key=place.__getitem__)
        yield here
