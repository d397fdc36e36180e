"""The wrong turns along a route, as seen by an eye that rules out a short dead end without entering it.

The ways must have no loops. `tricky` chooses among its drafts by this, so it is frozen.
"""

from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from maze.base.arrays import Floats, Ints, Longs, where
from maze.base.graph import NONE, components, degrees, restricted

SIGHT = 8  # cells
Gaps = TypeVar("Gaps", Floats, Longs)


@dataclass(frozen=True)
class WrongTurns:
    """An entry for each that is too deep to see through, short of where the route's end comes in sight."""

    forks: Ints
    costs: Ints
    # The cells at the limit of sight, and for each the way that it lies on: turn i, or i + len(forks) for
    # the right way at the same fork.
    seen: Ints
    seen_along: Ints

    @property
    def choices(self) -> int:
        return len(set(self.forks.tolist()))

    def nearest(self, gaps: Gaps) -> tuple[Gaps, Gaps]:
        """Given a gap for each seen cell: the least along each wrong turn, and along each right way."""
        least = np.full(2 * len(self.forks), gaps.max(initial=0), dtype=gaps.dtype)
        np.minimum.at(least, self.seen_along, gaps)
        return least[: len(self.forks)], least[len(self.forks) :]


def costs_of(ways: Ints, route: Ints, sight: int = SIGHT) -> Ints:
    """At the first cell of a wrong turn, how many of its cells must be walked to rule it out."""
    exits = np.append(degrees(ways), np.int32(0))
    exits[route] = 0
    for _ in range(sight):  # wear every dead end down by a cell
        ends = where(exits == 1)
        np.subtract.at(exits, ways[ends].ravel(), np.int32(1))
        exits[ends] = 0
    unseen = exits[:-1] > 0
    turn = components(restricted(ways, unseen))
    return np.append(np.bincount(turn[unseen], minlength=len(ways))[turn], 0).astype(np.int32)


def wrong_turns(ways: Ints, route: Ints, costs: Ints, sight: int = SIGHT) -> WrongTurns:
    beside = ways[route[: -sight - 1]]
    places, sides = np.nonzero(costs[beside])
    forks, wrong = route[places], beside[places, sides]
    behind, cells = np.append(forks, forks), np.append(wrong, route[places + 1])
    along = np.arange(len(cells), dtype=np.int32)
    for _ in range(sight - 1):
        beside = ways[cells]
        kept, sides = np.nonzero((beside != NONE) & (beside != behind[:, None]))
        along, behind, cells = along[kept], cells[kept], beside[kept, sides]
    return WrongTurns(forks, costs[wrong], cells, along)
