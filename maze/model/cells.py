"""A cell's code is one byte, and only this module knows its bits. Links and files store it, so it is frozen.

    7        6      5 to 0
    MISSING  OPEN   bit k: a passage through side k to a higher-numbered cell

A block maze has no passage bits: open cells that lie side by side are joined. A square has no sides 4 and
5, so there those bits say that a tunnel runs under it. The tunnel's lower end holds the passage.
"""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from maze.base.arrays import Bools, Bytes, Ints, where
from maze.base.graph import NONE
from maze.grids import Grid, Tiling
from maze.grids.grid import EAST, NORTH, SOUTH, WEST

OPEN = 0x40
MISSING = 0x80  # outside the mask
TUNNEL_ACROSS, TUNNEL_DOWN = 0x10, 0x20


def blank_codes(grid: Grid) -> Bytes:
    """The codes of a grid in which nothing is open yet."""
    codes = (~grid.exists).astype(np.uint8) * np.uint8(MISSING)
    codes[grid.bridges] = np.where(grid.tunnel_sides == EAST, TUNNEL_ACROSS, TUNNEL_DOWN)
    return codes


def codes_of(is_open: Bools, passages: Mapping[int, Bools]) -> Bytes:
    """The codes of cells that all exist. `passages` says, by side, which cells have one."""
    codes: Bytes = is_open * np.uint8(OPEN)
    for side, flags in passages.items():
        codes |= flags * np.uint8(1 << side)
    return codes


def are_open(codes: Bytes) -> Bools:
    return (codes & np.uint8(OPEN)).astype(np.bool_)


def have_passage(codes: Bytes, side: int) -> Bools:
    """Which cells have a passage through this side to a higher-numbered cell."""
    return (codes & np.uint8(1 << side)).astype(np.bool_)


def missing_as_closed(codes: Bytes) -> Bytes:
    return codes & ~np.uint8(MISSING)


def grid_of(codes: Bytes, tiling: Tiling, has_walls: bool) -> Grid | None:
    """The grid that codes from outside describe; None unless they make sense on this tiling."""
    if len(codes) != tiling.size:
        return None
    grid, under = Grid(tiling, codes != MISSING), codes & np.uint8(TUNNEL_ACROSS | TUNNEL_DOWN)
    if has_walls and tiling.name == "square" and under.any():
        bridges = where(under > 0)
        arms = grid.table[bridges]
        if (arms == NONE).any() or under[arms].any():
            return None
        is_across = (under[bridges] == TUNNEL_ACROSS)[:, None]
        grid = Grid(tiling, grid.exists, np.where(is_across, arms[:, [WEST, EAST]], arms[:, [NORTH, SOUTH]]))
        add_passages(crossed := codes.copy(), grid.table, *grid.crossing_passages())
        if not np.array_equal(crossed, codes):
            return None
    return grid if grid.count and _are_coherent(codes, grid, has_walls) else None


def _are_coherent(codes: Bytes, grid: Grid, has_walls: bool) -> bool:
    """Whether a missing cell has no other bit, and every passage joins an open cell to a later open one."""
    is_open, cells = are_open(codes) & grid.exists, grid.tiling.all_cells()
    sides = enumerate(grid.table.T) if has_walls else ()
    passable = {side: is_open & is_open[beside] & (beside > cells) for side, beside in sides}
    return not (codes & ~(blank_codes(grid) | codes_of(is_open, passable))).any()


def passage_bit(around: Callable[[int], Sequence[int]], here: int, there: int) -> tuple[int, int]:
    """The cell whose code holds the passage between two neighbours, and the bit that it has there."""
    if here < there:
        return here, 1 << around(here).index(there)
    return there, 1 << around(there).index(here)


def add_passages(codes: Bytes, table: Ints, heres: Ints, theres: Ints) -> None:
    lows, highs = np.minimum(heres, theres), np.maximum(heres, theres)
    for side, beside in enumerate(table.take(lows, axis=0).T):
        codes[lows.compress(beside == highs)] |= np.uint8(1 << side)
