"""Round grids: a disc, then rings one unit thick, each numbered clockwise from twelve o'clock."""

import numpy as np

from maze.base.arrays import Floats, Ints
from maze.base.graph import NONE
from maze.grids.grid import Tiling

# The sides of a cell in a ring. It has the last only where the next ring has twice the cells.
INWARD, CLOCKWISE, ANTICLOCKWISE, OUTWARD, OUTWARD_SECOND = range(5)
FIRST_RING = 6  # cells, and so the disc's number of sides


def ring_sizes(rings: int) -> list[int]:
    """The cells in each ring. A ring doubles them where they would be wider than √2 units."""
    sizes = [1, FIRST_RING][:rings]
    for ring in range(2, rings):
        too_wide = 4443 * ring > 1000 * sizes[-1]  # 2π / √2 is 4.443
        sizes.append(sizes[-1] * 2 if too_wide else sizes[-1])
    return sizes


class Polar(Tiling):
    """Ring r lies between the radii r - 0.5 and r + 0.5."""

    name = "polar"

    def __init__(self, rings: int) -> None:
        sizes = ring_sizes(rings)
        self.rows, self.cols, self.size = rings, sizes[-1], sum(sizes)
        self.sizes = np.array(sizes, dtype=np.int32)
        self.firsts = np.cumsum([0, *sizes], dtype=np.int64)
        self.radius = rings - 0.5
        self.extent = 2 * self.radius, 2 * self.radius

    def table(self) -> Ints:
        table = np.full((self.size, FIRST_RING), NONE, dtype=np.int32)
        for ring in range(1, self.rows):
            size, first = int(self.sizes[ring]), int(self.firsts[ring])
            split = size // int(self.sizes[ring - 1])
            cells = np.arange(first, first + size, dtype=np.int32)
            inner = np.arange(self.firsts[ring - 1], first, dtype=np.int32)
            table[cells, INWARD] = np.repeat(inner, split)
            table[cells, CLOCKWISE] = np.roll(cells, -1)
            table[cells, ANTICLOCKWISE] = np.roll(cells, 1)
            outward = OUTWARD if ring > 1 else 0
            table[inner, outward : outward + split] = cells.reshape(-1, split)
        return table

    def cell_at(self, row: int, col: int) -> int | None:
        inside = 0 <= row < self.rows and 0 <= col < int(self.sizes[row])
        return int(self.firsts[row]) + col if inside else None

    def positions(self, cells: Ints) -> tuple[Ints, Ints]:
        rings = (np.searchsorted(self.firsts, cells, side="right") - 1).astype(np.int32)
        return rings, (cells - self.firsts[rings]).astype(np.int32)

    def centres(self, cells: Ints) -> Floats:
        rings, indices = self.positions(cells)
        angles = 2 * np.pi * (indices + 0.5) / self.sizes[rings]
        offsets: Floats = np.stack([rings * np.sin(angles), -rings * np.cos(angles)], axis=1)
        return offsets + self.radius

    def side_counts(self, cells: Ints) -> Ints:
        counts = OUTWARD + np.append(self.sizes[1:] // self.sizes[:-1], 1).astype(np.int32)
        counts[0] = FIRST_RING
        return counts[self.positions(cells)[0]]
