"""Which cells exist. A mask is text: an outline's name, or `ROWSxCOLS.` and its packed bits.

An outline takes points whose x and y run from -1000 to 1000, y pointing down, and says which are inside.
"""

import re
from collections.abc import Callable
from itertools import pairwise

import numpy as np

from maze.base.arrays import Bools, Ints, Longs, where
from maze.base.errors import MazeError, Message
from maze.base.graph import components, distances, downhill, edges, find, restricted, roots
from maze.base.limits import MAX_READ_CELLS
from maze.base.packing import pack, unpack
from maze.base.work import SLICE, Work, span
from maze.grids.grid import Grid, Tiling

REACH = 1000
Outline = Callable[[Longs, Longs], Bools]


def _circle(x: Longs, y: Longs) -> Bools:
    return x * x + y * y <= REACH**2


def _ring(x: Longs, y: Longs) -> Bools:
    return _circle(x, y) & (x * x + y * y >= 420**2)


def _diamond(x: Longs, y: Longs) -> Bools:
    return abs(x) + abs(y) <= REACH


def _cross(x: Longs, y: Longs) -> Bools:
    return (np.minimum(abs(x), abs(y)) <= 400) & (np.maximum(abs(x), abs(y)) <= REACH)


def _moon(x: Longs, y: Longs) -> Bools:
    """A crescent on its back, its horns cut before they are too thin to hold a corridor."""
    return _circle(x, y) & ((x - 400) ** 2 + (y + 400) ** 2 >= 700**2) & (y >= -970) & (x <= 970)


def _mirrored(*corners: tuple[int, int]) -> Outline:
    """The polygon whose right half has these corners, from top to bottom."""

    def inside(x: Longs, y: Longs) -> Bools:
        odd = np.zeros(len(x), dtype=np.bool_)
        for (x0, y0), (x1, y1) in pairwise(corners):
            side = (x1 - x0) * (y - y0) - (y1 - y0) * (abs(x) - x0)
            odd ^= ((y0 > y) != (y1 > y)) & ((side >= 0) == (y1 > y0))
        return odd

    return inside


# The lobes are discs. Below them the sides swell a little, and draw in to the point.
_HEART_POINT = _mirrored((0, -400), (960, -205), (850, 40), (650, 310), (380, 580), (170, 780), (0, 980))


def _heart(x: Longs, y: Longs) -> Bools:
    return ((abs(x) - 480) ** 2 + (y + 400) ** 2 <= 520**2) | _HEART_POINT(x, y)


# Tips are blunt, because a sharp one sheds cells that touch the rest only at a corner.
_STAR = _mirrored(
    (60, -1000), (320, -380), (1000, -330), (1000, -210), (530, 230), (680, 880), (560, 960), (0, 600)
)
_TREE = _mirrored(
    *((40, -1000), (500, -480), (500, -380), (300, -380)),
    *((730, 60), (730, 170), (490, 170)),
    *((960, 620), (960, 740), (190, 740), (190, 1000)),
)

OUTLINES: dict[str, Outline] = {
    "circle": _circle,
    "heart": _heart,
    "star": _STAR,
    "diamond": _diamond,
    "ring": _ring,
    "cross": _cross,
    "moon": _moon,
    "tree": _TREE,
}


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
        raise MazeError("mask-unknown", mask=mask, outlines=list(OUTLINES))
    rows, cols = int(match[1]), int(match[2])
    if rows * cols > MAX_READ_CELLS:
        raise MazeError("mask-too-large", cells=rows * cols, limit=MAX_READ_CELLS)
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
        raise MazeError("mask-size-disagrees", rows=rows, cols=cols)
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


PIECES = {"bridge": "Join them with strips", "largest": "Keep the largest"}


def one_piece(tiling: Tiling, exists: Bools, remedy: str) -> Work[tuple[Grid, list[str]]]:
    """A connected grid from the cells of a mask, and a note for the user if that changed them."""
    if not exists.any():
        raise MazeError("mask-empty")
    table = tiling.table()
    within = restricted(table, exists)
    yield 0
    piece = components(within)
    yield 0
    sizes = np.bincount(piece[exists])
    if (count := int(np.count_nonzero(sizes))) == 1:
        return Grid(tiling, exists), []
    if remedy == "largest":
        return Grid(tiling, piece == sizes.argmax()), [Message("mask-largest-kept", pieces=count)]
    exists = yield from _joined(table, exists, piece, count - 1)
    return Grid(tiling, exists), [Message("mask-pieces-joined", pieces=count, strips=count - 1)]


def _joined(table: Ints, exists: Bools, piece: Ints, strips: int) -> Work[Bools]:
    """Let every piece claim the ground nearest to it, then cross the borders where they are narrowest."""
    distance = yield from span(distances(table, where(exists)), 0, 0.1)
    homeward = downhill(table, distance)
    yield 0.1
    owner = piece[roots(homeward)]
    yield 0.1
    borders = np.stack(edges(table), axis=1)
    borders = borders[owner[borders[:, 0]] != owner[borders[:, 1]]]
    yield 0.1
    shortest_first = np.argsort(distance[borders[:, 0]] + distance[borders[:, 1]], kind="stable")

    joined, group, built = exists.copy(), np.arange(len(table), dtype=np.int32).data, 0
    for begin in range(0, len(borders), SLICE):
        yield 0.1 + 0.9 * built / strips
        batch = borders[shortest_first[begin : begin + SLICE]]
        for ends, (one, other) in zip(batch.tolist(), owner[batch].tolist(), strict=True):
            if (first := find(group, one)) != (second := find(group, other)):
                group[first] = second
                built += 1
                for cell in ends:
                    while not joined[cell]:
                        joined[cell] = True
                        cell = homeward[cell]
        if built == strips:
            break
    return joined
