"""A frame is a trellis (see trellis.py) whose corners are mended, so that only its switches are left to set.

The zigzags lie in the middle, with a wave along some of their sides. That wastes nothing, but leaves a
few loops. Corner pieces cut them with the least waste that the size allows. The pattern repeats every six
cells, so one design serves every size with the same remainders.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_lowercase, ascii_uppercase

import numpy as np

from maze.base.arrays import Bools
from maze.carvers.block.optimal.corners import CORNERS, SPARES
from maze.carvers.block.trellis import PERIOD, PITCH, wave, zigzags

# A row or column as a letter: a, b, c count from the first, and A, B, C back from the last.
PLACES = {letter: at for at, letter in enumerate(ascii_lowercase)} | {
    letter: -1 - at for at, letter in enumerate(ascii_uppercase)
}


@dataclass(frozen=True)
class Frame:
    is_open: Bools
    switches: Bools  # those that are free to turn. Each has its blocks on two opposite sides.
    needs_breach: bool  # whether one switch has to join three corridors, not two

    def turned(self, transpose: bool, down: int, across: int) -> "Frame":
        """Mirrored in its diagonal if asked, then each way whose step is -1."""
        is_open, switches = (
            np.ascontiguousarray((cells.T if transpose else cells)[::down, ::across])
            for cells in (self.is_open, self.switches)
        )
        return Frame(is_open, switches, self.needs_breach)


@dataclass(frozen=True)
class Design:
    colour: int  # of the zigzags, on the chessboard
    depths: tuple[int, ...]  # of the waves below, to the right, above and to the left; 0 for none
    phases: tuple[int, ...]
    needs_breach: bool
    changes: tuple[str, ...]  # the corner pieces: the cells that differ from the pattern, as two PLACES each

    @staticmethod
    def parse(line: str) -> "Design":
        """From the form that corners.py has: the fields in their order."""
        colour, depths, phases, breach, *changes = line.split()
        return Design(
            int(colour), tuple(map(int, depths)), tuple(map(int, phases)), breach == "+", tuple(changes)
        )

    def fits(self, rows: int, cols: int) -> bool:
        return min(rows - sum(self.depths[::2]), cols - sum(self.depths[1::2])) > PITCH

    def frame(self, rows: int, cols: int) -> Frame:
        below, right, above, left = self.depths
        blocks = zigzags(rows - above - below, cols - left - right, self.colour, _level_but_at_the_sides)
        switches = np.zeros_like(blocks)
        inner = np.s_[PITCH:-1:PITCH, PITCH:-1:PITCH]
        switches[inner] = blocks[1:][inner]
        switches = np.pad(switches, ((above, below), (left, right)))
        for depth, phase in zip(self.depths, self.phases, strict=True):
            if depth:
                blocks = np.concatenate([blocks[:-1], wave(depth, blocks.shape[1], phase)])
            blocks = np.rot90(blocks, -1)
        for change in self.changes:
            row, col = PLACES[change[0]] % rows, PLACES[change[1]] % cols
            blocks[row, col] ^= True
            pin(switches, row, col)
        return Frame(~blocks, switches, self.needs_breach)


def pin(switches: Bools, row: int, col: int) -> None:
    """Keep the switches around a cell from turning."""
    switches[max(0, row - 2) : row + 3, max(0, col - 2) : col + 3] = False


def _level_but_at_the_sides(is_switch: Bools) -> Bools:
    """A corridor runs all round the zigzags."""
    level = is_switch.copy()
    level[1:-1, [0, -1]] = False
    return level


Variant = tuple[Design, bool, int, int]  # a design, and the arguments of `Frame.turned`


def variants(rows: int, cols: int, *, spare: bool) -> Iterator[Variant]:
    """Every design for a size, in every position."""
    table = SPARES if spare else CORNERS
    for transpose, (height, width) in ((False, (rows, cols)), (True, (cols, rows))):
        for design in map(Design.parse, table.get((height % PERIOD, width % PERIOD), ())):
            if design.fits(height, width):
                yield from ((design, transpose, down, across) for down in (1, -1) for across in (1, -1))


def frame_of(variant: Variant, rows: int, cols: int) -> Frame:
    design, transpose, down, across = variant
    return (design.frame(cols, rows) if transpose else design.frame(rows, cols)).turned(
        transpose, down, across
    )
