"""The picture of a Tiled map's tiles."""

import numpy as np

from maze.base.arrays import Bytes
from maze.base.work import finish
from maze.draw.tiles import TILES, boxes_of
from maze.write.png import encoded

COLUMNS = 8
FLOOR_COLOR, FLOOR_EDGE, WALL_COLOR = (238, 232, 218), (226, 219, 202), (52, 60, 82)


def tile_picture(count: int, size: int) -> tuple[bytes, int, int]:
    """A PNG of the first tiles, and its columns and rows."""
    columns = min(count, COLUMNS)
    rows = [
        np.concatenate([_painted(code, size) for code in TILES[first : first + columns]], axis=1)
        for first in range(0, count, columns)
    ]
    return finish(encoded(rows, len(rows) * size)), columns, len(rows)


def _painted(code: int, size: int) -> Bytes:
    pixels = np.full((size, size, 3), FLOOR_COLOR, dtype=np.uint8)
    pixels[-1] = pixels[:, -1] = FLOOR_EDGE
    for x, y, width, height in boxes_of(code, size):
        pixels[y : y + height, x : x + width] = WALL_COLOR
    return pixels
