"""`binary-tree`, `sidewinder` and `eller`, which work down a whole grid row by row."""

from collections.abc import Iterator
from itertools import chain, pairwise

from maze.base.graph import NONE, Around, find
from maze.carvers.carver import Job
from maze.grids import Grid
from maze.model.steps import ADVANCE, CARVE, QUEUE, UNMARK, Step


def rows_of(grid: Grid) -> Iterator[range]:
    """The rooms of each row. Each lies beside the next."""
    firsts = [grid.tiling.cell_at(row, 0) or 0 for row in range(grid.rows)]
    return (range(first, end) for first, end in pairwise([*firsts, grid.size]))


def above(around: Around, room: int, row: range) -> list[int]:
    """A room's neighbours in the row before its own: one for a square, two for a hexagon, or none."""
    first = row.start
    return [cell for cell in around(room) if NONE < cell < first]


def binary_tree(job: Job) -> Iterator[Step]:
    """Join each room to the one before it or to one above it, by the toss of a coin."""
    around, pick, below = job.grid.around, job.rng.pick, job.rng.below
    yield CARVE, 0, 0
    for row in rows_of(job.grid):
        for room in row:
            if row.start and (room == row.start or below(2)):
                yield CARVE, pick(above(around, room, row)), room
            elif room:
                yield CARVE, room - 1, room


def sidewinder(job: Job) -> Iterator[Step]:
    """Cut each row into runs of random length, and join each run to the row above by one door."""
    around, pick, below = job.grid.around, job.rng.pick, job.rng.below
    for row in rows_of(job.grid):
        # Only every other triangle has a way up, and each run needs one, the last run included.
        last_way_up = next((room for room in reversed(row) if above(around, room, row)), row.start)
        first, doors = row.start, []
        for room in row:
            yield ADVANCE, max(first, room - 1), room
            doors += [(room, upper) for upper in above(around, room, row)]
            if room == row.stop - 1 or (doors and room < last_way_up and below(2)):
                if doors:
                    yield CARVE, *pick(doors)
                for done in range(first, room + 1):
                    yield UNMARK, room, done
                first, doors = room + 1, []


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
