"""Ready-made masks. They use whole numbers only, so a name gives the same cells everywhere.

Each takes points whose x and y run from -1000 to 1000, y pointing down, and says which are inside.
"""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from maze.arrays import Bools, Longs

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
    return _circle(x, y) & ((x - 560) ** 2 + (y + 260) ** 2 >= 760**2)


def _mirrored(*corners: tuple[int, int]) -> Outline:
    """The polygon whose right half has these corners, from top to bottom."""

    def inside(x: Longs, y: Longs) -> Bools:
        odd = np.zeros(len(x), dtype=np.bool_)
        for (x0, y0), (x1, y1) in pairwise(corners):
            side = (x1 - x0) * (y - y0) - (y1 - y0) * (abs(x) - x0)
            odd ^= ((y0 > y) != (y1 > y)) & ((side >= 0) == (y1 > y0))
        return odd

    return inside


_POINT = _mirrored((0, -400), (880, -60), (0, 960))


def _heart(x: Longs, y: Longs) -> Bools:
    return ((abs(x) - 470) ** 2 + (y + 400) ** 2 <= 530**2) | _POINT(x, y)


OUTLINES: dict[str, Outline] = {
    "circle": _circle,
    "heart": _heart,
    "star": _mirrored((0, -980), (310, -370), (1000, -250), (500, 230), (620, 930), (0, 600)),
    "diamond": _diamond,
    "ring": _ring,
    "cross": _cross,
    "moon": _moon,
    "tree": _mirrored(
        (0, -1000), (520, -380), (320, -380), (760, 160), (520, 160), (1000, 720), (220, 720), (220, 1000)
    ),
}
