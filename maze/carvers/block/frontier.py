"""Block `frontier`."""

from collections.abc import Iterator

from maze.base.rng import Rng
from maze.carvers.block.growth import Growth
from maze.carvers.block.lifeline import Lifeline
from maze.carvers.carver import Job
from maze.model.steps import CARVE, HOLD, QUEUE, UNMARK, Step


def frontier(job: Job, *, reach_goal: bool = True) -> Iterator[Step]:
    """Spread from the start, opening a random block at the edge of the maze each time."""
    growth = Growth(job.grid)
    growth.touching[job.start] = 1
    return spread(growth, [job.start], job.rng, Lifeline(job) if reach_goal else None)


def spread(growth: Growth, edge: list[int], rng: Rng, lifeline: Lifeline | None = None) -> Iterator[Step]:
    """Take blocks from the edge at random, and open those that the growth rule allows."""
    held: list[int] = []
    while edge:
        cell = rng.take(edge)
        if growth.touching[cell] != 1:
            yield UNMARK, cell, cell
        elif lifeline and cell in lifeline.guarded:
            held.append(cell)
            yield HOLD, cell, cell
        else:
            yield CARVE, cell, cell
            for block in growth.open(cell):
                edge.append(block)
                yield QUEUE, cell, block
            if lifeline and lifeline.distance[cell] < lifeline.record:
                yield from lifeline.advance(cell)
                for block in held:
                    edge.append(block)
                    yield QUEUE, cell, block
                held.clear()
