"""Text as pixels: for PNG, and for what a PDF cannot hold as a font."""

from dataclasses import dataclass
from math import ceil

import numpy as np

from maze.base.arrays import Bytes

ABOVE, BELOW, BESIDE = 1.4, 0.7, 0.4  # ems of room round a line's start and end, on its baseline


@dataclass(frozen=True, eq=False)
class Stamp:
    pixels: Bytes  # rows by columns by RGBA
    left: int  # pixels from where the baseline starts
    top: int


def blank_stamp(width: float, size: float) -> Stamp:
    """Room for text that is `width` ems long, at `size` pixels to an em."""
    above, beside = ceil(ABOVE * size), ceil(BESIDE * size)
    shape = above + ceil(BELOW * size), ceil(width * size) + 2 * beside, 4
    return Stamp(np.zeros(shape, dtype=np.uint8), -beside, -above)


def trimmed(stamp: Stamp) -> Stamp:
    rows, cols = (np.flatnonzero(stamp.pixels[..., 3].any(axis=axis)).tolist() or [0] for axis in (1, 0))
    pixels = stamp.pixels[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1]
    return Stamp(pixels, stamp.left + cols[0], stamp.top + rows[0])
