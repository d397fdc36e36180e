"""From a picture of text to a mask that can be read: a grid that it fills, and letters joined at the foot."""

from dataclasses import dataclass
from math import ceil

import numpy as np

from maze.base.arrays import Bools
from maze.base.errors import MazeError
from maze.base.graph import components, edges, restricted
from maze.base.work import Work
from maze.grids import Tiling, tiling_of
from maze.grids.fitting import framed
from maze.grids.masks import cells_of_picture, one_piece
from maze.grids.periodic import PATTERNS
from maze.read.pictures.bitmaps import bounding_box

# The fewest cells across a stroke and to the em at which letters keep their forms. Triangles and rings
# have ragged edges, and so need more.
STROKE_CELLS = {"square": 3.3, "hex": 3.3, "triangle": 4.2, "polar": 4.2}
EM_CELLS = 18
# The thinnest band, across or down, that holds an unbroken line of cells.
LINK_WIDTH = {"square": 1.0, "hex": 1.0, "triangle": 1.74, "polar": 1.7}
# A block maze needs room for its blocks beside its corridors, or it leaves whole letters uncarved.
BLOCK_FINER, BLOCK_LINKS = 1.25, 2


@dataclass(frozen=True)
class LetteredMask:
    """Text in pixels, framed for a shape. `invert` makes the letters holes in the grid."""

    shape: str
    ink: Bools
    guides: list[
        list[int]
    ]  # lines across or down, as left, top, right, bottom, along which pieces are joined
    largest_cell: float  # in pixels, for the text to be read
    link_lines: int  # of cells, on the baseline
    invert: bool

    @property
    def least_rows(self) -> int:
        height = len(self.ink) / self.largest_cell
        return ceil(height / 2 + 0.5 if self.shape == "polar" else height / PATTERNS[self.shape].pitch[1])

    def tiling(self, rows: int) -> Tiling:
        """The grid of so many rows that the text fills."""
        if self.shape == "polar":
            return tiling_of("polar", rows, 1)
        (across, down), (right, below) = PATTERNS[self.shape].pitch, PATTERNS[self.shape].overhang
        width = (rows * down + below) * self.ink.shape[1] / self.ink.shape[0]
        return tiling_of(self.shape, rows, max(2, ceil((width - right) / across)))

    def cells(self, tiling: Tiling) -> Work[Bools]:
        """The mask, in one piece: what no guide joins hangs on by the shortest strips."""
        letters = cells_of_picture(self.ink, tiling)
        inside = ~letters if self.invert else letters | _links(letters, self._guide_cells(tiling), tiling)
        grid, _ = yield from one_piece(tiling, inside, "bridge")
        return grid.exists

    def _guide_cells(self, tiling: Tiling) -> Bools:
        width = ceil(max(np.divide(self.ink.shape, tiling.extent[::-1])) * LINK_WIDTH[self.shape])
        reach = [-width // 2, -width * self.link_lines, width // 2, 0]
        band = np.zeros_like(self.ink)
        for guide in self.guides:
            left, top, right, bottom = np.maximum(np.add(guide, reach), 0)
            band[top:bottom, left:right] = True
        return cells_of_picture(band, tiling)


def lettering_of(
    ink: Bools, guides: list[list[int]], em: int, kind: str, shape: str, invert: bool
) -> LetteredMask:
    """`em` is the font's size in pixels."""
    if not ink.any():
        raise MazeError("mask-text-blank")
    box = bounding_box(ink)
    outline = sum(np.count_nonzero(np.diff(ink, axis=axis, prepend=False, append=False)) for axis in (0, 1))
    stroke = 2 * np.count_nonzero(ink) / outline
    finer, links = (BLOCK_FINER, BLOCK_LINKS) if kind == "block" else (1, 1)
    cell = float(min(stroke / STROKE_CELLS[shape], em / EM_CELLS)) / finer
    picture = np.pad(framed(ink[box], shape), round(3 * cell) if invert else 0)
    down, across = np.subtract(picture.shape, ink[box].shape) // 2 - [side.start for side in box]
    moved = [np.add(guide, [across, down] * 2).tolist() for guide in guides]
    return LetteredMask(shape, picture, moved, cell, links, invert)


def _links(letters: Bools, guides: Bools, tiling: Tiling) -> Bools:
    """The stretches of the guides that run from one piece to another, and so close no letter's foot."""
    table, gaps = tiling.table(), guides & ~letters
    letter, gap = (components(restricted(table, cells)) for cells in (letters, gaps))
    lows, highs = edges(table)
    here, there = np.concatenate([lows, highs]), np.concatenate([highs, lows])
    touching = gaps[here] & letters[there]
    touches = set(zip(gap[here[touching]].tolist(), letter[there[touching]].tolist(), strict=True))
    letters_touched = np.bincount([stretch for stretch, _ in touches], minlength=tiling.size)
    linking: Bools = gaps & (letters_touched[gap] > 1)
    return linking
