"""Wall `division`."""

from maze.base.graph import edges
from maze.base.work import SLICE
from maze.carvers.carver import Job
from maze.model.steps import CARVE, CARVE_ALL, CLOSE, PROGRESS, Steps


def division(job: Job) -> Steps:
    """Start with one hall. Split it by a wall with one gap, then each half, until only corridors are left."""
    rows, cols, below = job.grid.rows, job.grid.cols, job.rng.below
    yield CARVE, 0, 0
    yield CARVE_ALL, *edges(job.grid.table)
    halls = [(0, rows, cols)]  # top left room, height, width
    built = reported = 0
    while halls:
        corner, height, width = halls.pop()
        if height == 1 or width == 1:
            continue
        if height > width or (height == width and below(2)):
            upper = 1 + below(height - 1)
            beyond, across = corner + upper * cols, cols
            wall = range(beyond, beyond + width)
            halls += (beyond, height - upper, width), (corner, upper, width)
        else:
            left = 1 + below(width - 1)
            beyond, across = corner + left, 1
            wall = range(beyond, beyond + height * cols, cols)
            halls += (beyond, height, width - left), (corner, height, left)
        gap = job.rng.pick(wall)
        for room in wall:
            if room != gap:
                yield CLOSE, room - across, room
        built += len(wall) - 1
        if built - reported > SLICE // 2:
            reported = built
            yield PROGRESS, built, (rows - 1) * (cols - 1)
