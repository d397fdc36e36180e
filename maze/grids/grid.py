"""A grid is a table of neighbours, so an algorithm written once runs on every shape and mask."""

from functools import cached_property

import numpy as np

from maze.base.arrays import Bools, Ints, where
from maze.base.graph import NONE, Around, degrees, restricted, row_reader
from maze.grids.tiling import Tiling


class Grid:
    """The cells of a tiling that exist, and which of them lie side by side."""

    def __init__(self, tiling: Tiling, exists: Bools | None = None) -> None:
        self.tiling = tiling
        self.rows, self.cols, self.size = tiling.rows, tiling.cols, tiling.size
        self.exists = np.ones(self.size, dtype=np.bool_) if exists is None else exists
        self.count = int(np.count_nonzero(self.exists))
        self.masked = self.count < self.size

    @cached_property
    def table(self) -> Ints:
        table = self.tiling.table()
        return restricted(table, self.exists) if self.masked else table

    @property
    def around(self) -> Around:
        """A function from a cell to its neighbours, NONE included. Keep it in a local before a loop."""
        return row_reader(self.table)

    def cells(self) -> Ints:
        return where(self.exists)

    def border(self) -> Ints:
        """The cells with a side that leads nowhere."""
        cells = self.cells()
        return cells[degrees(self.table)[cells] < self.tiling.side_counts(cells)]

    def flags(self, *raised: int) -> bytearray:
        """A flag for each cell. NONE's is raised too, so a test for "not yet" also skips the outside."""
        flags = bytearray(self.size + 1)
        for cell in (NONE, *raised):
            flags[cell] = True
        return flags
