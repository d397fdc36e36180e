"""A shape at a size, and the grid of those of its cells that exist: a table of neighbours."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import Literal

import numpy as np

from maze.base.arrays import Bools, Floats, Ints, Longs, where
from maze.base.graph import NONE, Around, degrees, restricted, row_reader

Position = tuple[int, int]
Shape = Literal["square", "hex", "triangle", "polar"]
SPOTS_PER_UNIT = 64
NORTH, EAST, SOUTH, WEST = range(4)  # the sides of a square
NO_TUNNELS: Ints = np.zeros((0, 2), dtype=np.int32)


class Tiling(ABC):
    """Cells numbered row by row from 0, laid out in units of about one cell, y pointing down."""

    name: Shape
    rows: int
    cols: int  # of the longest row
    size: int
    extent: tuple[float, float]  # width and height

    @abstractmethod
    def table(self) -> Ints:
        """For each cell, its neighbour through each of its sides."""

    @abstractmethod
    def cell_at(self, row: int, col: int) -> int | None:
        """The number of a cell, or None outside the grid."""

    @abstractmethod
    def positions(self, cells: Ints) -> tuple[Ints, Ints]:
        """The rows and the columns of cells."""

    @abstractmethod
    def centres(self, cells: Ints) -> Floats:
        """One (x, y) for each cell."""

    @abstractmethod
    def side_counts(self, cells: Ints) -> Ints:
        """How many sides each cell has. They are the first entries of its row in the table."""

    def all_cells(self) -> Ints:
        return np.arange(self.size, dtype=np.int32)

    def listed(self, cells: Ints) -> list[Position]:
        """Cells as users know them."""
        rows, cols = self.positions(cells)
        return list(zip(rows.tolist(), cols.tolist(), strict=True))

    def position(self, cell: int) -> Position:
        return self.listed(np.array([cell], dtype=np.int32))[0]

    def spots(self, cells: Ints) -> Longs:
        """Centres as whole numbers, for whatever decides a maze and so must not depend on a float."""
        return np.rint(self.centres(cells) * SPOTS_PER_UNIT).astype(np.int64)

    def far_spot(self) -> tuple[int, int]:
        """The bottom right corner, in the units of `spots`."""
        width, height = self.extent
        return round(width * SPOTS_PER_UNIT), round(height * SPOTS_PER_UNIT)


class Grid:
    """The cells of a tiling that exist, and which of them are neighbours.

    A tunnel makes neighbours of two squares that lie two apart, and parts both from the bridge between them:

            N               N - B - S   over the bridge
        W   B   E           W - E       under it
            S
    """

    def __init__(self, tiling: Tiling, exists: Bools | None = None, tunnels: Ints = NO_TUNNELS) -> None:
        self.tiling = tiling
        self.tunnels = tunnels  # the lower end and the higher of each
        self.bridges: Ints = (tunnels[:, 0] + tunnels[:, 1]) // 2
        self.tunnel_sides = np.where(self.bridges - tunnels[:, 0] == 1, np.int32(EAST), np.int32(SOUTH))
        self.rows, self.cols, self.size = tiling.rows, tiling.cols, tiling.size
        self.exists = np.ones(self.size, dtype=np.bool_) if exists is None else exists
        self.count = int(np.count_nonzero(self.exists))
        self.masked = self.count < self.size

    @cached_property
    def table(self) -> Ints:
        table = self.tiling.table()
        table = restricted(table, self.exists) if self.masked else table
        (lows, highs), onward, back = self.tunnels.T, self.tunnel_sides, (self.tunnel_sides + 2) % 4
        table[lows, onward], table[highs, back] = highs, lows
        table[self.bridges, onward] = table[self.bridges, back] = NONE
        return table

    @property
    def flat(self) -> "Grid":
        """Without its tunnels, so that neighbours lie side by side."""
        return Grid(self.tiling, self.exists) if len(self.tunnels) else self

    def crossing_passages(self) -> tuple[Ints, Ints]:
        """The lower and higher ends of the three passages of each crossing: the tunnel, then the bridge."""
        reach = np.where(self.tunnel_sides == EAST, np.int32(self.cols), np.int32(1))
        lows = np.stack([self.tunnels[:, 0], self.bridges - reach, self.bridges], axis=1)
        highs = np.stack([self.tunnels[:, 1], self.bridges, self.bridges + reach], axis=1)
        return lows.ravel(), highs.ravel()

    @property
    def around(self) -> Around:
        """A function from a cell to its neighbours, NONE included. Keep it in a local before a loop."""
        return row_reader(self.table)

    def cells(self) -> Ints:
        return where(self.exists)

    def border(self) -> Ints:
        """The cells with a side that leads nowhere."""
        cells = self.cells()
        return cells[degrees(self.flat.table)[cells] < self.tiling.side_counts(cells)]

    def flags(self, *raised: int) -> bytearray:
        """A flag for each cell. NONE's is raised too, so a test for "not yet" also skips the outside."""
        flags = bytearray(self.size + 1)
        for cell in (NONE, *raised):
            flags[cell] = True
        return flags
