"""Block `dfs`."""

from collections.abc import Iterator

from maze.carvers.block.growth import Growth
from maze.carvers.block.lifeline import Lifeline
from maze.carvers.carver import Job
from maze.model.steps import ADVANCE, BACK, HOLD, TRAIL, Step


def depth_first(job: Job, *, reach_goal: bool = True) -> Iterator[Step]:
    """Tunnel at random by the growth rule, backing up where no block may open."""
    growth, pick = Growth(job.grid), job.rng.pick
    around, touching = growth.around, growth.touching
    lifeline = Lifeline(job) if reach_goal else None
    trail = [job.start]
    waiting: list[int] = []  # open cells with a held block beside them, to come back to
    guarded: tuple[int, ...] = ()
    growth.open(job.start)
    yield ADVANCE, job.start, job.start
    while trail:
        here = trail[-1]
        if lifeline and lifeline.distance[here] < lifeline.record:
            yield from lifeline.advance(here)
            if waiting:
                yield from ((TRAIL, here, cell) for cell in waiting)
                trail[-1:-1], waiting = waiting, []
            guarded = lifeline.guarded
        options, held = [], False
        for cell in around(here):
            if touching[cell] != 1:
                continue
            if cell in guarded:
                held = True
                yield HOLD, here, cell
            else:
                options.append(cell)
        if held and not options:
            waiting.append(here)
        if options:
            there = pick(options)
            growth.open(there)
            trail.append(there)
            yield ADVANCE, here, there
        else:
            trail.pop()
            yield BACK, trail[-1] if trail else here, here
