"""Grids that repeat a pattern of two rows by two columns: squares, hexagons and triangles."""

from dataclasses import dataclass
from math import sqrt

import numpy as np

from maze.base.arrays import Floats, Ints
from maze.base.graph import NONE
from maze.grids.grid import Shape, Tiling

Point = tuple[float, float]


@dataclass(frozen=True)
class Tile:
    """One cell of a pattern. Side k runs clockwise from corner k to the next, and leads to `moves[k]`."""

    centre: Point  # from (col * pitch x, row * pitch y)
    corners: tuple[Point, ...]  # from the centre
    moves: tuple[tuple[int, int], ...]  # (rows, columns)


@dataclass(frozen=True)
class Pattern:
    """A shape as plain data, which the page's painter reads too."""

    name: Shape
    pitch: Point
    overhang: Point  # how far the last column and row reach past their pitch
    tiles: tuple[Tile, Tile, Tile, Tile]  # by 2 * (row % 2) + col % 2


class Periodic(Tiling):
    def __init__(self, pattern: Pattern, rows: int, cols: int) -> None:
        self.pattern = pattern
        self.name, self.rows, self.cols, self.size = pattern.name, rows, cols, rows * cols
        self.sides = len(pattern.tiles[0].moves)
        (across, down), (right, below) = pattern.pitch, pattern.overhang
        self.extent = cols * across + right, rows * down + below

    def table(self) -> Ints:
        rows, cols = self.rows, self.cols
        framed = np.full((rows + 2, cols + 2), NONE, dtype=np.int32)
        framed[1:-1, 1:-1] = self.all_cells().reshape(rows, cols)
        table = np.empty((rows, cols, self.sides), dtype=np.int32)
        for index, tile in enumerate(self.pattern.tiles):
            row, col = divmod(index, 2)
            for side, (down, right) in enumerate(tile.moves):
                shifted = framed[1 + down : 1 + down + rows, 1 + right : 1 + right + cols]
                table[row::2, col::2, side] = shifted[row::2, col::2]
        return table.reshape(self.size, self.sides)

    def cell_at(self, row: int, col: int) -> int | None:
        return row * self.cols + col if 0 <= row < self.rows and 0 <= col < self.cols else None

    def positions(self, cells: Ints) -> tuple[Ints, Ints]:
        return np.divmod(cells, np.int32(self.cols))

    def centres(self, cells: Ints) -> Floats:
        rows, cols = self.positions(cells)
        offsets = np.array([tile.centre for tile in self.pattern.tiles], dtype=np.float64)
        across, down = self.pattern.pitch
        return offsets[self._tiles_of(cells)] + np.stack([cols * float(across), rows * float(down)], axis=1)

    def corners(self, cells: Ints) -> Floats:
        """For each cell, an (x, y) for each of its corners."""
        offsets = np.array([tile.corners for tile in self.pattern.tiles], dtype=np.float64)
        return self.centres(cells)[:, None, :] + offsets[self._tiles_of(cells)]

    def side_counts(self, cells: Ints) -> Ints:
        return np.full(len(cells), self.sides, dtype=np.int32)

    def _tiles_of(self, cells: Ints) -> Ints:
        rows, cols = self.positions(cells)
        return 2 * (rows % 2) + cols % 2


_SQUARE = Tile(
    centre=(0.5, 0.5),
    corners=((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)),
    moves=((-1, 0), (0, 1), (1, 0), (0, -1)),
)
SQUARE = Pattern("square", pitch=(1, 1), overhang=(0, 0), tiles=(_SQUARE,) * 4)

# Hexagons stand on a corner, one unit across. Odd rows sit half a cell to the right.
_R = 1 / sqrt(3)
_HEXAGON = ((0, -_R), (0.5, -_R / 2), (0.5, _R / 2), (0, _R), (-0.5, _R / 2), (-0.5, -_R / 2))
_EVEN = Tile((0.5, _R), _HEXAGON, moves=((-1, 0), (0, 1), (1, 0), (1, -1), (0, -1), (-1, -1)))
_ODD = Tile((1.0, _R), _HEXAGON, moves=((-1, 1), (0, 1), (1, 1), (1, 0), (0, -1), (-1, 0)))
HEX = Pattern("hex", pitch=(1, 1.5 * _R), overhang=(0.5, _R / 2), tiles=(_EVEN, _EVEN, _ODD, _ODD))

# Triangles have sides of 1.5 units, which gives them about a square's area. The first points up.
_HALF, _THIRD = 0.75, sqrt(3) / 4
_UP = Tile(
    centre=(_HALF, 2 * _THIRD),
    corners=((0, -2 * _THIRD), (_HALF, _THIRD), (-_HALF, _THIRD)),
    moves=((0, 1), (1, 0), (0, -1)),
)
_DOWN = Tile(
    centre=(_HALF, _THIRD),
    corners=((-_HALF, -_THIRD), (_HALF, -_THIRD), (0, 2 * _THIRD)),
    moves=((-1, 0), (0, 1), (0, -1)),
)
TRIANGLE = Pattern("triangle", pitch=(_HALF, 3 * _THIRD), overhang=(_HALF, 0), tiles=(_UP, _DOWN, _DOWN, _UP))

PATTERNS: dict[str, Pattern] = {pattern.name: pattern for pattern in (SQUARE, HEX, TRIANGLE)}
