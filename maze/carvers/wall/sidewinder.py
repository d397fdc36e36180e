"""Wall `sidewinder`."""

from collections.abc import Iterator

from maze.carvers.carver import Job
from maze.carvers.wall.rows import above, rows_of
from maze.model.steps import ADVANCE, CARVE, UNMARK, Step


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
