"""A grid that was found in a picture: it must prove itself, and then marks and taps can name its cells."""

from dataclasses import dataclass, replace

import numpy as np

from maze.base.arrays import Bools, Floats
from maze.base.errors import Message
from maze.base.graph import regions_of
from maze.grids import Position
from maze.model.maze import Maze
from maze.read.hints import Pixel, Taps
from maze.read.pictures.bitmaps import Array
from maze.read.pictures.colours import Blot
from maze.read.pictures.ends import Ends, Unsure, ends_of
from maze.read.tiles import border_gaps, check_size, maze_of_tiles

_NEAR = 3  # cells from a gap, within which a mark outside the maze points at it
_CORE = 0.2  # of a square, from its middle: smoothing rounds off the rest
_SWAY = 0.17  # of a corridor, by which a line may stray from its place
_UNEXPLAINED = 0.02  # of the ink, or of the squares' cores


@dataclass(frozen=True)
class Cells:
    kind: str
    tiles: Bools
    ys: Floats  # the middle of each row of cells, in pixels
    xs: Floats
    meaning: str
    entrances: tuple[Position, ...] | None = None  # where the outline is not the grid's own border
    notes: tuple[str, ...] = ()

    def moved(self, top: int, left: int) -> "Cells":
        return replace(self, ys=self.ys + top, xs=self.xs + left)

    def agrees_with(self, ink: Bools, line: float = 0) -> bool:
        """Draw the maze that was read, with walls `line` pixels wide, and compare it with the ink."""
        (rows, down), (cols, across) = _nearest(self.ys, len(ink)), _nearest(self.xs, ink.shape[1])
        if self.kind == "block":
            reach = max(0.5, int(_CORE * self._pitch))
            rows_in, cols_in = abs(down) <= reach, abs(across) <= reach
            unlike = self.tiles[rows[rows_in]][:, cols[cols_in]] != ink[rows_in][:, cols_in]
            return bool(np.count_nonzero(unlike) <= _UNEXPLAINED / 2 * unlike.size)
        tiles = []
        for cells, offsets, places in ((rows, down, self.ys), (cols, across, self.xs)):
            room = (np.diff(places).mean() if len(places) > 1 else self._pitch) - line
            is_line = abs(offsets) > max(0.5, room / 2 - max(1.5, _SWAY * room))
            tiles.append(2 * cells + 1 + np.sign(offsets).astype(np.int32) * is_line)
        drawn = self.tiles[tiles[0]][:, tiles[1]]
        return bool(np.count_nonzero(ink & ~drawn) <= _UNEXPLAINED * np.count_nonzero(ink))

    def maze(self, marks: list[Blot], taps: Taps) -> Maze | Unsure:
        check_size(*self.tiles.shape)
        openings = [self._middle(cell) for cell in self._gaps()]
        ends = ends_of(taps, marks, openings, self._pitch, self.place_of)
        note = Message("read-cells", kind=self.kind, rows=len(self.ys), cols=len(self.xs), how=self.meaning)
        notes = [note, *self.notes, *(ends.notes if isinstance(ends, Ends) else ())]
        places = ends.places if isinstance(ends, Ends) else taps
        start, goal = (place and self._cell_at((self.place_of(place) or [place])[0]) for place in places)
        if isinstance(ends, Ends) and ends.reasons == ["opening"] * 2 and self.entrances is None:
            start = goal = None  # the tiles tell as much, and the note then says so
        maze = maze_of_tiles(self.kind, self.tiles, notes, start, np.array([goal]) if goal else None)
        if isinstance(ends, Ends):
            return maze if maze.start != maze.goal else Unsure(openings, maze)
        if not ends.candidates and self._runs_between_corners(maze):
            return maze
        return replace(ends, maze=maze)

    def _runs_between_corners(self, maze: Maze) -> bool:
        """A block maze with no border does, by custom, unless its corners are a margin or lie apart."""
        if self.kind == "wall" or border_gaps(self.tiles) is not None:
            return False
        labels = (parts := regions_of(~self.tiles)).labels()
        return len(parts.areas) > 0 and bool(labels[maze.start] == labels[maze.goal] == parts.areas.argmax())

    @property
    def _pitch(self) -> float:
        return float(max(np.diff(self.ys).max(initial=1), np.diff(self.xs).max(initial=1)))

    def _middle(self, cell: Position) -> Pixel:
        return float(self.xs[cell[1]]), float(self.ys[cell[0]])

    def _cell_at(self, pixel: Pixel) -> Position:
        return int(abs(self.ys - pixel[1]).argmin()), int(abs(self.xs - pixel[0]).argmin())

    def place_of(self, pixel: Pixel) -> tuple[Pixel, bool] | None:
        """The middle of the open cell under a pixel, or beside it. One outside means the gap near it."""

        def away(cell: Position) -> float:
            return float(abs(np.subtract(self._middle(cell), pixel)).max() / self._pitch)

        row, col = self._cell_at(pixel)
        rooms = self.tiles[1::2, 1::2] if self.kind == "wall" else self.tiles
        top, left = max(0, row - 1), max(0, col - 1)
        beside = [(top + r, left + c) for r, c in np.argwhere(~rooms[top : row + 2, left : col + 2]).tolist()]
        is_inside = away((row, col)) <= 0.6 and bool(beside)
        nearest = min(beside if is_inside else self._gaps(), key=away, default=None)
        return (self._middle(nearest), is_inside) if nearest and away(nearest) <= _NEAR else None

    def _gaps(self) -> list[Position]:
        gaps = sorted(border_gaps(self.tiles) or [])
        if self.kind == "wall":
            gaps = [(min(row // 2, len(self.ys) - 1), min(col // 2, len(self.xs) - 1)) for row, col in gaps]
        return gaps if self.entrances is None else list(self.entrances)


def _nearest(places: Floats, length: int) -> tuple[Array, Array]:
    """For each pixel along an axis, the nearest cell, and how far from its middle the pixel lies."""
    cells = np.searchsorted((places[1:] + places[:-1]) / 2, np.arange(length))
    return cells, np.arange(length) - places[cells]
