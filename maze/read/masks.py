"""From a picture or a text to a mask: the cells of a grid that a maze may use."""

from collections.abc import Callable

import numpy as np

from maze.base import values
from maze.base.arrays import Bools, Bytes
from maze.base.errors import MazeError, Message
from maze.grids import Tiling
from maze.grids.masks import cells_of_picture, mask_of_cells, mask_text
from maze.read.pictures import decode
from maze.read.pictures.bitmaps import bounding_box
from maze.read.text.rows import lines_of, text_of
from maze.read.text.splitting import cells_of
from maze.read.tiles import check_size

THRESHOLD = 128  # pixels darker than this are inside


def mask_of_file(
    data: bytes, tiling: Callable[[], Tiling], threshold: int | None = None, invert: bool = False
) -> str:
    """A picture is fitted to the tiling. Text has a character for each cell, so it sets the size itself."""
    if decode.is_picture(data):
        return mask_of_grey(
            decode.grey_of(data), tiling(), THRESHOLD if threshold is None else threshold, invert
        )
    return mask_text(_inked(text_of(data)) != invert)


def mask_of_grey(grey: Bytes, tiling: Tiling, threshold: int = THRESHOLD, invert: bool = False) -> str:
    """The cells that a picture's dark parts cover, when those are fitted to the grid."""
    return mask_of_cells(cells_of_picture(inside_of_grey(grey, threshold, invert), tiling), tiling)


def inside_of_grey(grey: Bytes, threshold: int, invert: bool) -> Bools:
    """A picture's dark parts, without the margin around them."""
    threshold = values.whole(Message("name-threshold"), threshold, 0, 255)
    inside: Bools = (grey < threshold) != values.switch("invert", invert)
    if not inside.any():
        raise MazeError("mask-too-dark" if invert else "mask-too-light", threshold=threshold)
    return inside[bounding_box(inside)]


def _inked(text: str) -> Bools:
    """Any character but a space, a full stop or 0 is inside the mask."""
    if not (lines := lines_of(text)):
        raise MazeError("mask-empty")
    if "0" in text and set(text) <= set("01,; \t\n"):
        rows = [row.text for row in cells_of(lines)]
    else:
        rows = text.expandtabs().split("\n")[lines[0].number - 1 : lines[-1].number]
    width = max(len(row.rstrip()) for row in rows)
    check_size(len(rows), width)
    return np.array([[symbol not in " .0" for symbol in row[:width].ljust(width)] for row in rows])
