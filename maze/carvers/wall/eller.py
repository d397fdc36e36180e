"""Wall `eller`."""

from collections.abc import Iterator
from itertools import chain, pairwise

from maze.base.graph import find
from maze.carvers.carver import Job
from maze.carvers.wall.rows import above, rows_of
from maze.model.steps import CARVE, QUEUE, UNMARK, Step

Doors = dict[int, list[tuple[int, int]]]  # for each set of joined rooms in a row, its ways down


def eller(job: Job) -> Iterator[Step]:
    """Row by row: join some neighbours that are not yet joined, then lead each set down at least once."""
    around, rng = job.grid.around, job.rng
    group = job.grid.tiling.all_cells().data
    for row, next_row in pairwise(chain(rows_of(job.grid), [range(0)])):
        doors: Doors = {find(group, room): [] for room in row}
        for lower in next_row:
            if uppers := above(around, lower, next_row):
                upper = rng.pick(uppers)
                doors[find(group, upper)].append((upper, lower))
        yield from _join_across(job, row, group, doors)
        for joined, ways_down in doors.items():
            certain = rng.pick(ways_down) if ways_down else None
            for upper, lower in ways_down:
                if (upper, lower) == certain or rng.below(2):
                    group[lower] = joined
                    yield CARVE, upper, lower
                    yield QUEUE, upper, lower


def _join_across(job: Job, row: range, group: memoryview, doors: Doors) -> Iterator[Step]:
    """Join at random. A set with no way down has no choice, which makes one set of the last row."""
    yield CARVE, row.start, row.start
    is_ring = job.grid.tiling.name == "polar"
    for before, room in pairwise(chain(row, row[:1] if is_ring else ())):
        one, other = find(group, before), find(group, room)
        if one == other:
            yield UNMARK, room, room
        elif not doors[one] or not doors[other] or job.rng.below(2):
            if len(doors[one]) < len(doors[other]):
                one, other = other, one
            group[other] = one
            doors[one] += doors.pop(other)
            yield CARVE, before, room
        else:
            yield CARVE, room, room
