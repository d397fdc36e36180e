"""Carry a mask from one grid to another, so that it looks the same there.

A packed mask is a bitmap by row and column, which is a true picture only of squares: a round grid's rings
are unrolled in it, and triangles are squeezed. So it is carried over before it enters the new recipe.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from maze.base.arrays import Bools, Floats, Ints
from maze.base.graph import NONE
from maze.grids import Tiling, tiling_of
from maze.grids.masks import cells_of_mask, cells_of_picture, mask_of_cells, mask_size, mask_text
from maze.grids.periodic import Periodic
from maze.grids.polar import Polar

NUDGE = 1e-6  # a point on the line between two cells always falls the same way
BATCH = 50_000  # points looked up at a time, which bounds the memory
THUMBNAIL = 200  # pixels along its longer side


class Stencil(NamedTuple):
    """A mask that has no grid yet. A level takes its size from the thumbnail, and `on` then fits the mask."""

    thumbnail: str
    on: Callable[[Tiling], str]


def stencil_of_picture(picture: Bools) -> Stencil:
    step = -(-max(picture.shape) // THUMBNAIL)
    thumbnail = mask_text(picture[::step, ::step])
    return Stencil(thumbnail, lambda tiling: mask_of_cells(cells_of_picture(picture, tiling), tiling))


def stencil_of_mask(mask: str, before: Tiling) -> Stencil:
    width, height = (max(1, round(THUMBNAIL * side / max(before.extent))) for side in before.extent)
    thumbnail = refitted_mask(mask, before, tiling_of("square", height, width))
    return Stencil(thumbnail, lambda tiling: refitted_mask(mask, before, tiling))


def refitted_mask(mask: str, before: Tiling, after: Tiling) -> str:
    """The mask that shows on one tiling what this mask shows on another. An outline fits any as it is."""
    if not mask or (size := mask_size(mask)) is None:
        return mask
    if size != (before.rows, before.cols):
        before = tiling_of("square", *size)  # it was being scaled as a picture already
    return mask_of_cells(refitted(cells_of_mask(mask, before), before, after), after)


def refitted(inside: Bools, before: Tiling, after: Tiling) -> Bools:
    """The cells that these cover when their whole grid is centred on another, as large as fits."""
    if (before.name, before.rows, before.cols) == (after.name, after.rows, after.cols):
        return inside
    old_middle, new_middle = np.divide(before.extent, 2), np.divide(after.extent, 2)
    offsets = before.centres(before.all_cells()[inside]) - old_middle
    scale = min(new_middle / old_middle)
    if isinstance(after, Polar):
        corner = 0.5 if isinstance(before, Polar) else 0.7  # how far a cell reaches past its centre
        scale = min(scale, after.radius / (np.hypot(*offsets.T).max(initial=0) + corner))
    under = _cells_at(before, (after.centres(after.all_cells()) - new_middle) / scale + old_middle + NUDGE)
    covered: Bools = np.append(inside, False)[under]
    # Each old cell also marks the new one that it lands in, or a thin stroke could slip between centres.
    landed = _cells_at(after, offsets * scale + new_middle - NUDGE)
    covered[landed[landed != NONE]] = True
    return covered


def framed(picture: Bools, shape: str) -> Bools:
    """A picture with the margin that it needs on a shape: a round grid would cut off its corners."""
    if shape != "polar":
        return picture
    height, width = picture.shape
    rows, cols = np.nonzero(picture)
    diameter = np.hypot(abs(2 * rows + 1 - height) + 1, abs(2 * cols + 1 - width) + 1).max(initial=0)
    return np.pad(picture, [(max(0, round((diameter - side) / 2)),) * 2 for side in picture.shape])


def _cells_at(tiling: Tiling, points: Floats) -> Ints:
    """The cell under each point, or NONE."""
    if len(points) > BATCH:
        return np.concatenate(
            [_cells_at(tiling, points[at : at + BATCH]) for at in range(0, len(points), BATCH)]
        )
    if isinstance(tiling, Polar):
        return _ring_cells_at(tiling, points)
    assert isinstance(tiling, Periodic)
    cells, least = np.full(len(points), NONE, dtype=np.int32), np.full(len(points), np.inf)
    cols, rows = np.floor(points / tiling.pattern.pitch).astype(np.int32).T
    # A cell is the ground nearest its centre. Hexagons and triangles reach into the next row or column.
    for up, left in [(0, 0)] if tiling.name == "square" else [(0, 0), (0, 1), (1, 0), (1, 1)]:
        near = (rows - up).clip(0, tiling.rows - 1) * tiling.cols + (cols - left).clip(0, tiling.cols - 1)
        distance = np.hypot(*(tiling.centres(near) - points).T)
        np.copyto(cells, near, where=distance < least)
        np.minimum(least, distance, out=least)
    cells[((points < 0) | (points >= tiling.extent)).any(axis=1)] = NONE
    return cells


def _ring_cells_at(tiling: Polar, points: Floats) -> Ints:
    x, y = (points - tiling.radius).T
    away = np.rint(np.hypot(x, y)).astype(np.int32)
    rings = away.clip(max=tiling.rows - 1)
    sizes = tiling.sizes[rings]
    indices = np.floor(np.arctan2(x, -y) / (2 * np.pi) * sizes) % sizes
    return np.where(away == rings, tiling.firsts[rings] + indices, NONE).astype(np.int32)
