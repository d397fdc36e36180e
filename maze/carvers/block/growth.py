"""Block `dfs`, `frontier`, `walk` and their retries: a block opens only while it has one open neighbour."""

from collections.abc import Generator, Iterator
from typing import Protocol

from maze.base.errors import MazeError
from maze.base.graph import NONE
from maze.base.rng import Rng
from maze.carvers.block.lifeline import Lifeline
from maze.carvers.carver import Job, stated
from maze.carvers.carving import USUALLY_OPEN
from maze.grids import Grid
from maze.model.steps import ADVANCE, BACK, CARVE, HOLD, QUEUE, RESTART, TRAIL, UNMARK, Step

SPENT = 2  # no count falls, so from here a cell can never open


class Growth:
    """For each cell, how many open neighbours it has; at least SPENT once it is open itself."""

    def __init__(self, grid: Grid) -> None:
        self.around = grid.around
        self.touching = bytearray(grid.size + 1)
        self.touching[NONE] = SPENT

    def open(self, cell: int) -> list[int]:
        """Open a cell. Returns the blocks beside it that this makes openable."""
        touching, openable = self.touching, []
        touching[cell] = SPENT
        for other in self.around(cell):
            if (count := touching[other]) < SPENT:
                touching[other] = count + 1
                if not count:
                    openable.append(other)
        return openable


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


def frontier(job: Job, *, reach_goal: bool = True) -> Iterator[Step]:
    """Spread from the start, opening a random block at the edge of the maze each time."""
    growth = Growth(job.grid)
    growth.touching[job.start] = 1
    return grow_at_random(growth, [job.start], job.rng, Lifeline(job) if reach_goal else None)


def grow_at_random(
    growth: Growth, edge: list[int], rng: Rng, lifeline: Lifeline | None = None
) -> Iterator[Step]:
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
    yield from grow_at_random(growth, edge, job.rng)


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


MOST_ATTEMPTS = 200
OPENED_PER_REPORT = 5000


class Grower(Protocol):
    def __call__(self, job: Job, *, reach_goal: bool) -> Iterator[Step]: ...


def retry(grow: Grower, job: Job) -> Iterator[Step]:
    """Grow with no thought for the goal; if it stays a block, throw the maze away and grow another."""
    for attempt in range(MOST_ATTEMPTS):
        reached, opened = False, 0
        for step in grow(job, reach_goal=False):
            if step[0] <= ADVANCE:
                if opened % OPENED_PER_REPORT == 0:
                    yield stated(_progress(attempt, min(1, opened / (USUALLY_OPEN * job.grid.count))))
                reached, opened = reached or step[2] == job.goal, opened + 1
            yield step
        if reached:
            return
        yield RESTART, job.start, job.start
    raise MazeError("retry-gave-up", limit=MOST_ATTEMPTS)


def _progress(attempt: int, done: float) -> float:
    """The first attempt usually succeeds, and takes three quarters of the bar. Each later one takes less."""
    low, high = (1 - 1 / (3 * ended + 1) for ended in (attempt, attempt + 1))
    return low + (high - low) * done
