"""A maze as the tiles of a game map: which lies where, and where each is solid.

A tile of floor has a bit for each thin wall along its sides, and for each post in its corners.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from maze.base import values
from maze.base.arrays import Bools, Bytes, Ints
from maze.base.errors import MazeError, Message
from maze.base.limits import MAX_READ_CELLS
from maze.draw.style import given_in
from maze.grids import Position
from maze.model.clashes import require
from maze.model.maze import Maze

# Where each bit lies in the tile, as (row, column) of three by three. Corners and sides take turns.
PARTS = ((0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0))
SIDES = {"north": 1, "east": 3, "south": 5, "west": 7}
FLOOR, SOLID = 0, 256


Box = tuple[int, int, int, int]  # x, y, width, height

WALLS = {"thin": "Thin, on the edges of tiles", "solid": "Solid tiles"}
DEFAULTS = {"border": 0, "corridor": 1, "tile_size": 32, "walls": "thin"}
MAX_BORDER = MAX_CORRIDOR = 32
MIN_TILE_SIZE, MAX_TILE_SIZE = 4, 256
FIRST_GID = 1  # a map holds each tile's place in TILES plus this; 0 is no tile
MAX_TILES = MAX_READ_CELLS


def _has(code: int, part: int) -> bool:
    return bool(code >> part % 8 & 1)


def _possible(code: int) -> bool:
    """A wall reaches into both its corners."""
    return all(_has(code, side - 1) and _has(code, side + 1) for side in SIDES.values() if _has(code, side))


# By tile id. The order is promised, so that a game's own art fits every map.
TILES = (FLOOR, SOLID, *filter(_possible, range(1, SOLID)))


def walled_sides(code: int) -> dict[str, bool]:
    return {name: _has(code, side) for name, side in SIDES.items()}


def boxes_of(code: int, size: int) -> Iterator[Box]:
    """The solid parts of a tile, in pixels."""
    if code == SOLID:
        yield 0, 0, size, size
    thin = max(size // 8, 1)
    spans = (0, thin), (0, size), (size - thin, thin)
    for part, (row, col) in enumerate(PARTS):
        within_wall = part not in SIDES.values() and (_has(code, part - 1) or _has(code, part + 1))
        if _has(code, part) and not within_wall:
            (x, width), (y, height) = spans[col], spans[row]
            yield x, y, width, height


@dataclass(frozen=True)
class TileMap:
    """A maze with checked options; make one with `tile_map_of`."""

    maze: Maze
    border: int  # solid tiles on every side
    corridor: int  # tiles across a cell
    tile_size: int
    walls: str  # how a wall maze's walls are shown

    @property
    def thin_walls(self) -> bool:
        return self.maze.kind == "wall" and self.walls == "thin"

    @property
    def between(self) -> int:
        """The tiles between one cell and the next, and round the outermost."""
        return int(self.maze.kind == "wall" and self.walls == "solid")

    @property
    def size(self) -> tuple[int, int]:
        """Rows and columns of tiles."""
        return self._offset(self.maze.rows) + self.border, self._offset(self.maze.cols) + self.border

    def centre(self, cell: Position) -> tuple[float, float]:
        """The middle of a cell as (x, y) in pixels."""
        y, x = ((self._offset(index) + self.corridor / 2) * self.tile_size for index in cell)
        return x, y

    def objects(self) -> list[tuple[str, tuple[float, float, float, float]]]:
        """By name, the x, y, width and height of each room, and the point of each gem, key and door."""
        at, side = self.maze.grid.tiling.position, self.corridor * self.tile_size
        objects = [(name, (*self.centre(at(cell)), 0.0, 0.0)) for name, cell in self.maze.items.named()]
        for number, room in enumerate(self.maze.items.rooms, 1):
            (x, y), (right, bottom) = (self.centre(at(corner)) for corner in room)
            objects.append(
                (f"room-{number}", (x - side / 2, y - side / 2, right - x + side, bottom - y + side))
            )
        return objects

    def ids(self) -> Bytes:
        """For each row and column, a place in TILES."""
        blocked = self.maze.to_array() == 1
        if self.thin_walls:
            ids = self._edged(blocked)
        else:
            ids = np.where(blocked, np.uint8(TILES.index(SOLID)), np.uint8(TILES.index(FLOOR)))
            for axis, length in enumerate(ids.shape):
                widths = np.full(length, self.corridor, dtype=np.int32)
                if self.between:
                    widths[::2] = 1
                ids = np.repeat(ids, widths, axis)
        return np.pad(ids, self.border, constant_values=TILES.index(SOLID))

    def _offset(self, cells: int) -> int:
        return self.border + self.between + cells * (self.corridor + self.between)

    def _edged(self, blocked: Bools) -> Bytes:
        """Each tile looks at the three by three entries of the maze's array that lie round it."""
        # A post with no wall on it, which only a loop leaves, would stand in the open.
        blocked[2:-1:2, 2:-1:2] = (
            blocked[1:-2:2, 2:-1:2] | blocked[3::2, 2:-1:2] | blocked[2:-1:2, 1:-2:2] | blocked[2:-1:2, 3::2]
        )
        downs, acrosses = self._thirds(self.maze.rows), self._thirds(self.maze.cols)
        codes = np.zeros((len(downs[1]), len(acrosses[1])), dtype=np.uint16)
        for part, (row, col) in enumerate(PARTS):
            codes |= blocked[downs[row]][:, acrosses[col]] * np.uint16(1 << part)
        codes[blocked[downs[1]][:, acrosses[1]]] = SOLID
        ids = np.zeros(SOLID + 1, dtype=np.uint8)
        ids[list(TILES)] = range(len(TILES))
        return ids[codes]

    def _thirds(self, cells: int) -> tuple[Ints, Ints, Ints]:
        """Along one axis of the array: what lies before each tile, under it, and after it."""
        cell, within = np.divmod(np.arange(cells * self.corridor, dtype=np.int32), self.corridor)
        room = 2 * cell + 1
        return room - (within == 0), room, room + (within == self.corridor - 1)


def tile_map_of(maze: Maze, options: Mapping[str, object]) -> TileMap:
    require("format=tmj", maze.choices)
    given = DEFAULTS | given_in(options)
    border = given["border"]
    tile_map = TileMap(
        maze,
        border=values.whole("border", int(border) if isinstance(border, bool) else border, 0, MAX_BORDER),
        corridor=values.whole(Message("name-corridor-width"), given["corridor"], 1, MAX_CORRIDOR),
        tile_size=values.whole(Message("name-tile-size"), given["tile_size"], MIN_TILE_SIZE, MAX_TILE_SIZE),
        walls=values.choice("walls", given["walls"], WALLS),
    )
    rows, cols = tile_map.size
    if rows * cols > MAX_TILES:
        raise MazeError("tilemap-too-large", tiles=rows * cols, limit=MAX_TILES)
    return tile_map
