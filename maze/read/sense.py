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
    if _is_bordered(blocked):
        return False
    is_bordered = _is_bordered(swapped) and (min(swapped.shape) >= 5 or border_gaps(swapped) != [])
    ends = [(row, col) for row, col in stated if row < len(blocked) and col < blocked.shape[1]]
    if not ends and np.array_equal(blocked, ~swapped):  # nothing is marked
        ends = [(0, 0), (len(blocked) - 1, blocked.shape[1] - 1)]
    are_blocked = len(ends) == 2 and blocked.size > _FEW_CELLS and all(blocked[end] for end in ends)
    if swapped.all() or not (is_bordered or are_blocked):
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


def _is_bordered(blocked: Bools) -> bool:
    gaps = border_gaps(blocked)
    ring = int(np.count_nonzero(~blocked)) - int(np.count_nonzero(~blocked[1:-1, 1:-1]))
    return gaps is not None and len(gaps) in (0, 2) and ring <= 2
