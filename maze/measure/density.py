"""How near a block maze comes to having as many open cells as can be."""

from hashlib import shake_128

from maze.base.work import Work
from maze.carvers.block.optimal.narrow import count
from maze.carvers.block.optimum import bound, ceiling, has_bound, most_open
from maze.model.maze import Maze

NEAR = 2  # cells. Endpoints, and what `ceiling` does not know of an oblong, take no more than this off it.
THIN, TABULATED = 5, 12  # except that longer strips, this thin, fall ever further short
REMEMBERED = 256

_counts: dict[tuple[object, ...], int | None] = {}


def bound_of(maze: Maze) -> int | None:
    """No perfect maze on this grid has more open cells. Known for block mazes on whole square grids."""
    return bound(maze.rows, maze.cols) if maze.kind == "block" and has_bound(maze.grid) else None


def holds_for_any_endpoints(maze: Maze, limit: int) -> bool:
    """Whether a limit follows from the size alone. A counted one may be higher with other endpoints."""
    return has_bound(maze.grid) and limit == ceiling(maze.rows, maze.cols)


def limit_of(maze: Maze, open_cells: int) -> Work[int | None]:
    """No perfect maze with this grid and these endpoints has more open cells.

    On hexagons and rings, counting gives a limit too loose to say anything.
    """
    if maze.kind != "block" or maze.shape not in ("square", "triangle"):
        return None
    if not has_bound(maze.grid):
        return (yield from _counted_limit(maze)) or most_open(maze.grid, 0)
    limit, (short, long) = ceiling(maze.rows, maze.cols), sorted((maze.rows, maze.cols))
    # The count takes longer than the rest of a check, so it is made only where it could matter.
    if limit - NEAR <= open_cells < limit or (2 < short <= THIN and long > TABULATED):
        return min(limit, (yield from _counted_limit(maze)) or limit)
    return limit


def _counted_limit(maze: Maze) -> Work[int | None]:
    grid, ends = maze.grid, (maze.start_cell, maze.goal_cell)
    key = maze.shape, grid.cols, shake_128(grid.exists.tobytes()).digest(16), ends
    if key not in _counts:
        counted = yield from count(grid, *ends)
        if len(_counts) == REMEMBERED:
            _counts.clear()
        _counts[key] = counted.limit if counted else None
    return _counts[key]
