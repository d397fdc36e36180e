"""From a picture or a text to a mask: the cells of a grid that a maze may use."""

import numpy as np

from maze.base import values
from maze.base.arrays import Bools, Bytes
from maze.base.errors import MazeError, Message
from maze.grids.fitting import Stencil, framed, stencil_of_picture
from maze.grids.masks import mask_text
from maze.read.pictures.bitmaps import bounding_box
from maze.read.text.rows import lines_of, text_of
from maze.read.text.splitting import cells_of
from maze.read.tiles import check_size

THRESHOLD = 128  # pixels darker than this are inside


def ink_of(grey: Bytes, threshold: int = THRESHOLD, invert: bool = False) -> Bools:
    """A picture's dark parts, with no margin."""
    threshold = values.whole(Message("name-threshold"), threshold, 0, 255)
    inside: Bools = (grey < threshold) != values.switch("invert", invert)
    if not inside.any():
        raise MazeError("mask-too-dark" if invert else "mask-too-light", threshold=threshold)
    return inside[bounding_box(inside)]


def stencil_of_grey(grey: Bytes, shape: str, threshold: int = THRESHOLD, invert: bool = False) -> Stencil:
    """With no more margin than a grid of this shape needs."""
    picture = ink_of(grey, threshold, invert)
    return stencil_of_picture(picture if invert else framed(picture, shape))


def mask_of_text(data: bytes, invert: bool) -> str:
    """It has a character for each cell. Any but a space, a full stop or 0 is inside the mask."""
    text = text_of(data)
    if not (lines := lines_of(text)):
        raise MazeError("mask-empty")
    if "0" in text and set(text) <= set("01,; \t\n"):
        rows = [row.text for row in cells_of(lines)]
    else:
        rows = text.expandtabs().split("\n")[lines[0].number - 1 : lines[-1].number]
    width = max(len(row.rstrip()) for row in rows)
    check_size(len(rows), width)
    inked = np.array([[symbol not in " .0" for symbol in row[:width].ljust(width)] for row in rows])
    return mask_text(inked != invert)
