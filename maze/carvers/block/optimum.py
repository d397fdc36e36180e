"""How many cells a perfect block maze on a whole square grid can have open. docs/density.md has the proof."""

import numpy as np

from maze.base.graph import degrees
from maze.grids import Grid

# Up to 12 x 12, the oblongs whose optimum is one short of the bound (OEIS A360920), by their shorter side.
ONE_SHORT = {3: (8, 11, 12), 5: (6, 12), 6: (8, 9, 11, 12), 8: (9, 11, 12), 9: (11,), 11: (12,)}


def has_bound(grid: Grid) -> bool:
    return grid.tiling.name == "square" and not grid.masked


def most_possible(grid: Grid) -> int:
    """On any grid, a number of open cells at which a search may as well stop."""
    return ceiling(grid.rows, grid.cols) if has_bound(grid) else grid.count


def most_open(grid: Grid, waste: int) -> int:
    """The open cells that a maze of squares or triangles has at most, if it has at least this much waste."""
    loops = int(degrees(grid.table).sum(dtype=np.int64)) // 2 - grid.count + 1
    return grid.count - _divided_up(loops + waste, grid.table.shape[1] - 1)


def bound(rows: int, cols: int) -> int:
    """What counting allows: each block breaks at most three loops, and one on the border at most two."""
    if min(rows, cols) == 1:
        return rows * cols
    return rows * cols - _divided_up((rows - 1) * (cols - 1) + 1, 3)


def ceiling(rows: int, cols: int) -> int:
    """The tightest limit that is proven. A maze that reaches it is optimal."""
    short, long = sorted((rows, cols))
    if short == 2:
        return 2 * long - long // 2  # a block breaks at most two of the long - 1 loops
    if short == long > 2:
        # Alkauskas's theorem (OEIS A354673) gives the fewest blocks that leave no loop.
        return long * long - _divided_up(2 * long * long - long + 8, 6) + _divided_up(long, 2)
    return bound(rows, cols) - (long in ONE_SHORT.get(short, ()))


def _divided_up(number: int, divisor: int) -> int:
    return -(-number // divisor)
