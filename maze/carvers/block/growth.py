"""The growth rule: a block may open only while it has exactly one open neighbour."""

from maze.base.graph import NONE
from maze.grids import Grid

SPENT = 2  # no count falls, so from here a cell can never open


class Growth:
    """For each cell, how many open neighbours it has; at least SPENT once it is open itself."""

    def __init__(self, grid: Grid) -> None:
        self.around = grid.around
        self.touching = bytearray(grid.size + 1)
        self.touching[NONE] = SPENT

    def open(self, cell: int) -> list[int]:
        """Open a cell. Returns the blocks beside it that this makes openable."""
        touching, openable = self.touching, []
        touching[cell] = SPENT
        for other in self.around(cell):
            if (count := touching[other]) < SPENT:
                touching[other] = count + 1
                if not count:
                    openable.append(other)
        return openable
