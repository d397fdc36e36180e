"""Ready-made masks. They use whole numbers only, so a name gives the same cells everywhere.

Each takes points whose x and y run from -1000 to 1000, y pointing down, and says which are inside.
"""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from maze.base.arrays import Bools, Longs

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
