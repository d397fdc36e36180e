"""A whole grid as rows, for the carvers that work downwards. On a polar grid rows are rings; up is in."""

from collections.abc import Iterator
from itertools import pairwise

from maze.base.graph import NONE, Around
from maze.grids import Grid


def rows_of(grid: Grid) -> Iterator[range]:
    """The rooms of each row. Each lies beside the next."""
    firsts = [grid.tiling.cell_at(row, 0) or 0 for row in range(grid.rows)]
    return (range(first, end) for first, end in pairwise([*firsts, grid.size]))


def above(around: Around, room: int, row: range) -> list[int]:
    """A room's neighbours in the row before its own: one for a square, two for a hexagon, or none."""
    first = row.start
    return [cell for cell in around(room) if NONE < cell < first]
