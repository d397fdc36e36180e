"""What a difficulty or a level stands for. Stored stocks and books rely on it, so it is frozen.

Every level is carved depth first and ends at the cell farthest from its start, which makes its solution
wind. Levels differ in size alone.
"""

from collections.abc import Mapping
from functools import lru_cache
from math import isqrt

import numpy as np

from maze.grids import tiling_of
from maze.grids.masks import cells_of_mask, mask_size

_CORNERS = {"start": "top-left", "goal": "bottom-right"}

PRESETS: dict[str, dict[str, object]] = {
    "easy": {"kind": "wall", "algorithm": "prim", "rows": 10, "cols": 10, **_CORNERS},
    "medium": {"kind": "wall", "algorithm": "kruskal", "rows": 18, "cols": 18, **_CORNERS},
    "hard": {"kind": "wall", "algorithm": "hunt-and-kill", "rows": 32, "cols": 32, **_CORNERS},
    "expert": {"kind": "wall", "algorithm": "dfs", "rows": 50, "cols": 50, **_CORNERS, "goal": "farthest"},
}
_BLOCK_ALGORITHMS = {"easy": "frontier", "medium": "frontier", "hard": "dfs", "expert": "dfs"}


def preset_for(difficulty: str, given: Mapping[str, object]) -> dict[str, object]:
    """A preset, bent to suit the settings that were given with it."""
    preset = dict(PRESETS[difficulty])
    if _is(given.get("kind"), "block"):
        preset["algorithm"] = _BLOCK_ALGORITHMS[difficulty]
    if _is(given.get("shape"), "polar") and preset["goal"] == _CORNERS["goal"]:
        preset["goal"] = "center"
    if not isinstance(given.get("mask", ""), str):  # an array, which sets the size
        del preset["rows"], preset["cols"]
    return preset


def _is(value: object, name: str) -> bool:
    return isinstance(value, str) and value.strip().lower() == name


LEVELS = range(1, 31)
# With any of these it is still that level.
BESIDE_A_LEVEL = "kind", "shape", "mask", "pieces", "reach", "bridges", "gems", "locks", "rooms"
FOR_PLAY = "tricky"  # the page gives this with every level
LEVEL_SETS = "algorithm", "rows", "cols", "start", "goal"

# The rows of the first level and of the last, fitted so that a level scores the same on each.
ROWS = {
    "wall": {"square": (5, 60), "hex": (6, 62), "triangle": (4, 46), "polar": (4, 33)},
    "block": {"square": (6, 68), "hex": (9, 89), "triangle": (4, 47), "polar": (4, 38)},
}
COLS_PER_1000_ROWS = {"square": 1000, "hex": 866, "triangle": 1732, "polar": 1000}  # as wide as it is high
SAMPLE = 64  # rows of the grid on which a mask's share of the cells is measured
MOST_ENLARGED = 25  # times the cells, however little of the grid a mask holds
WIDEST = 16  # times its height, and the other way round


def level_settings(level: int, kind: str, shape: str, mask: str) -> dict[str, object]:
    first, last = ROWS[kind][shape]
    steps = len(LEVELS) - 1
    hundredths = 100 * (first * steps + (last - first) * (level - 1)) // steps
    hundredths = isqrt(hundredths**2 * _enlargement(shape, mask) // 1000)
    rows, cols = _size(hundredths, shape, mask)
    start = "center" if shape == "polar" else "top-left"
    return dict(zip(LEVEL_SETS, ("dfs", rows, cols, start, "farthest"), strict=True))


def _size(hundredths: int, shape: str, mask: str) -> tuple[int, int]:
    """A grid in the mask's proportions, with the area of a square one of so many hundredths of a row."""
    height, width = (mask and shape != "polar" and mask_size(mask)) or (1, 1)
    height, width = min(height, WIDEST * width), min(width, WIDEST * height)
    rows = (isqrt(hundredths**2 * height // width) + 50) // 100
    cols = (isqrt(hundredths**2 * width // height) * COLS_PER_1000_ROWS[shape] + 50_000) // 100_000
    return max(rows, 2), max(cols, 2)


@lru_cache(maxsize=4)
def _enlargement(shape: str, mask: str) -> int:
    """How many cells a grid needs for a thousand of them to lie inside the mask."""
    if not mask:
        return 1000
    tiling = tiling_of(shape, *_size(100 * SAMPLE, shape, mask))
    inside = int(np.count_nonzero(cells_of_mask(mask, tiling)))
    return min(1000 * tiling.size // max(inside, 1), 1000 * MOST_ENLARGED)
