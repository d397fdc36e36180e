"""Tell a reading that makes a maze from one that is absurd."""

from collections.abc import Sequence

import numpy as np

from maze.base.arrays import Bools
from maze.grids import Position
from maze.read.regions import regions_of
from maze.read.tiles import border_gaps

_MOST = 0.9
_FEW_CELLS = 12  # among so few, blocks join the endpoints by chance


def is_inverted(blocked: Bools, swapped: Bools, stated: Sequence[Position] = ()) -> bool:
    """Whether only with wall and ground swapped is there a proper border, or a way between the endpoints."""
    if is_bordered(blocked):
        return False
    is_marked, side = not np.array_equal(blocked, ~swapped), min(blocked.shape)
    # Round few cells a border may be chance, the more so where a mark makes one of its gaps.
    has_border = is_bordered(swapped) and (side >= 5 or (side > 2 + is_marked and border_gaps(swapped) != []))
    ends = [(row, col) for row, col in stated if row < len(blocked) and col < blocked.shape[1]]
    if not ends and not is_marked:
        ends = [(0, 0), (len(blocked) - 1, blocked.shape[1] - 1)]
    are_blocked = len(ends) == 2 and blocked.size > _FEW_CELLS and all(blocked[end] for end in ends)
    if swapped.all() or not (has_border or are_blocked):
        return False
    parts = regions_of(~swapped)
    if are_blocked:
        labels = parts.labels()
        return bool(labels[ends[0]] == labels[ends[1]])
    return bool(parts.areas.max() >= _MOST * parts.areas.sum())


def broad_share(flags: Bools) -> float:
    """The share of the tiles that begin a square of four. In a maze of blocks, few open ones do."""
    fours = flags[1:, 1:] & flags[1:, :-1] & flags[:-1, 1:] & flags[:-1, :-1]
    return int(np.count_nonzero(fours)) / max(1, int(np.count_nonzero(flags)))


def is_in_pieces(blocked: Bools) -> bool:
    """Whether no part of the open ground is even half of it."""
    areas = regions_of(~blocked).areas
    return bool(2 * areas.max(initial=0) <= areas.sum())


def is_bordered(blocked: Bools) -> bool:
    """Whether a wall runs all round, with no gap or with two."""
    gaps = border_gaps(blocked)
    ring = int(np.count_nonzero(~blocked)) - int(np.count_nonzero(~blocked[1:-1, 1:-1]))
    return gaps is not None and len(gaps) in (0, 2) and ring <= 2
