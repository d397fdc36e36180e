"""A grid that was found in a picture, with where its cells lie, so that marks and taps can name one."""

from dataclasses import dataclass, replace

import numpy as np

from maze.base.arrays import Bools, Floats
from maze.base.errors import Message
from maze.grids import Position
from maze.model.maze import Maze
from maze.read.hints import Pixel
from maze.read.pictures.colours import Blot
from maze.read.pictures.ends import chosen_ends
from maze.read.tiles import border_gaps, check_size, maze_of_tiles

_NEAR = 3  # cells from a gap, within which a mark outside the maze points at it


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

    def maze(self, marks: list[Blot], taps: tuple[Pixel | None, Pixel | None]) -> Maze:
        check_size(*self.tiles.shape)
        start, goal, notes = chosen_ends(marks, taps, self._pitch, self._cell_at)
        if self.entrances and len(self.entrances) == 2:
            others = [cell for cell in self.entrances if cell not in (start, goal)]
            start, goal = start or others[0], goal or others[-1]
        note = Message("read-cells", kind=self.kind, rows=len(self.ys), cols=len(self.xs), how=self.meaning)
        goals = np.array([goal] if goal else [], dtype=np.int32).reshape(-1, 2)
        return maze_of_tiles(self.kind, self.tiles, [note, *self.notes, *notes], start, goals)

    @property
    def _pitch(self) -> float:
        return float(max(np.diff(self.ys).max(initial=1), np.diff(self.xs).max(initial=1)))

    def _cell_at(self, pixel: Pixel, is_tap: bool) -> Position | None:
        """The cell under a pixel. One outside the maze means the gap that is near it."""
        x, y = pixel
        row, col = int(abs(self.ys - y).argmin()), int(abs(self.xs - x).argmin())

        def away(cell: Position) -> float:
            return float(max(abs(self.ys[cell[0]] - y), abs(self.xs[cell[1]] - x)) / self._pitch)

        rooms = self.tiles[1::2, 1::2] if self.kind == "wall" else self.tiles
        if away((row, col)) <= 0.6 and not rooms[row, col]:
            return row, col
        beside = np.argwhere(~rooms[max(0, row - 1) : row + 2, max(0, col - 1) : col + 2])
        cells = [(max(0, row - 1) + int(down), max(0, col - 1) + int(across)) for down, across in beside]
        cells = cells if away((row, col)) <= 0.6 and is_tap else self._gaps()
        nearest = min(cells, key=away, default=None)
        if nearest and away(nearest) <= _NEAR:
            return nearest
        return (row, col) if is_tap else None

    def _gaps(self) -> list[Position]:
        gaps = border_gaps(self.tiles) or []
        if self.kind == "wall":
            gaps = [(min(row // 2, len(self.ys) - 1), min(col // 2, len(self.xs) - 1)) for row, col in gaps]
        return list(self.entrances or gaps)
