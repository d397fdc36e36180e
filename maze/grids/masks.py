"""Which cells exist. A mask is text: an outline's name, or `ROWSxCOLS.` and its packed bits."""

import re

import numpy as np

from maze.base.arrays import Bools, Longs
from maze.base.errors import MazeError, either, quoted
from maze.base.limits import MAX_READ_CELLS
from maze.base.packing import pack, unpack
from maze.grids.outlines import OUTLINES, REACH
from maze.grids.tiling import Tiling

PACKED = re.compile(r"([1-9][0-9]{0,5})x([1-9][0-9]{0,5})\.(.*)")


def mask_text(bitmap: Bools) -> str:
    rows, cols = bitmap.shape
    return f"{rows}x{cols}.{pack(np.packbits(bitmap).tobytes())}"


def mask_of_cells(exists: Bools, tiling: Tiling) -> str:
    """The mask that gives exactly these cells of this tiling."""
    bitmap = np.zeros((tiling.rows, tiling.cols), dtype=np.bool_)
    bitmap[tiling.positions(tiling.all_cells())] = exists
    return mask_text(bitmap)


def mask_size(mask: str) -> tuple[int, int] | None:
    """The rows and columns of a packed mask; None for an outline, which fits any size."""
    if mask in OUTLINES:
        return None
    if not (match := PACKED.fullmatch(mask)):
        raise MazeError(f"There is no mask called {quoted(mask)}: choose {either(OUTLINES)}.")
    rows, cols = int(match[1]), int(match[2])
    if rows * cols > MAX_READ_CELLS:
        raise MazeError(f"The mask has {rows * cols:,} cells, and the limit is {MAX_READ_CELLS:,}.")
    return rows, cols


def cells_of_mask(mask: str, tiling: Tiling) -> Bools:
    """For each cell, whether the mask holds it. A mask of another size is scaled to fit."""
    size = mask_size(mask)
    if size is None:
        return _outlined(mask, tiling)
    rows, cols = size
    length = (rows * cols + 7) // 8
    data = unpack(mask.partition(".")[2], length, "mask")
    if len(data) != length:
        raise MazeError(f"The mask does not hold {rows}x{cols} cells, as it says.")
    bitmap = np.unpackbits(np.frombuffer(data, dtype=np.uint8), count=rows * cols).reshape(size) == 1
    if size == (tiling.rows, tiling.cols):
        held: Bools = bitmap[tiling.positions(tiling.all_cells())]
        return held
    return cells_of_picture(bitmap, tiling)


def cells_of_picture(picture: Bools, tiling: Tiling) -> Bools:
    """The cells that a picture covers, when it is centred on the grid as large as fits."""
    height, width = picture.shape
    far_x, far_y = tiling.far_spot()
    pixels, spots = (width, far_x) if width * far_y > height * far_x else (height, far_y)
    x, y = tiling.spots(tiling.all_cells()).T
    cols = ((2 * x - far_x) * pixels + width * spots) // (2 * spots)
    rows = ((2 * y - far_y) * pixels + height * spots) // (2 * spots)
    inside = (rows >= 0) & (rows < height) & (cols >= 0) & (cols < width)
    covered: Bools = inside & picture[rows.clip(0, height - 1), cols.clip(0, width - 1)]
    return covered


def _outlined(name: str, tiling: Tiling) -> Bools:
    far_x, far_y = tiling.far_spot()
    x, y = tiling.spots(tiling.all_cells()).T

    def scaled(spots: Longs, far: int) -> Longs:
        offset = 2 * spots - far  # rounded towards the middle, which keeps an outline symmetric
        return np.asarray(np.sign(offset) * (abs(offset) * REACH // min(far_x, far_y)))

    return OUTLINES[name](scaled(x, far_x), scaled(y, far_y))
