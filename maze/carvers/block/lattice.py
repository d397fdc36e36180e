"""Block `lattice`: a wall maze drawn in blocks, then thinned, a whole array at a time.

R d R d R      Rooms are open and pillars are blocks. Doors are opened to make a tree of the rooms.
d # d # d      A room with one open door is then closed: that costs one cell and frees three doors.
R d R d R
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from maze.base.arrays import Bools, Ints, Longs, where
from maze.base.rng import Rng
from maze.carvers.block.squares import count_beside, open_the_rest
from maze.carvers.carver import Job
from maze.carvers.spanning import spanning_tree
from maze.model.steps import CARVE_ALL, CLOSE_ALL, Batch


def lattice(job: Job) -> Iterator[Batch]:
    """Join a lattice of rooms by a spanning tree, close the rooms it can spare, and open what that frees."""
    shape = job.grid.rows, job.grid.cols
    is_end = np.zeros(shape, dtype=np.bool_)
    is_end.flat[[job.start, job.goal]] = True
    at_rooms = _place_rooms(is_end, job.rng)
    rooms = np.arange(job.grid.size, dtype=np.int32).reshape(shape)[at_rooms].copy()
    spare = _scattered(~(is_end | (count_beside(is_end) > 0))[at_rooms], job.rng)

    is_open = is_end.copy()
    is_open[at_rooms] = True
    is_open.reshape(-1)[_tree_doors(rooms, spare, is_end, job.rng)] = True
    cells = where(is_open)
    yield CARVE_ALL, cells, cells

    closed = spare & (count_beside(is_open)[at_rooms] == 1)
    is_open[at_rooms] = ~closed
    yield CLOSE_ALL, rooms[closed], rooms[closed]
    yield from open_the_rest(is_open)


def _place_rooms(is_end: Bools, rng: Rng) -> tuple[slice, slice]:
    """The rows and columns of the rooms: as many as can be, with neither endpoint on a pillar."""
    counts = {
        (top, left): is_end[top::2, left::2].size
        for top in (0, 1)
        for left in (0, 1)
        if not is_end[1 - top :: 2, 1 - left :: 2].any()
    }
    top, left = rng.pick([offset for offset, count in counts.items() if count == max(counts.values())])
    return slice(top, None, 2), slice(left, None, 2)


def _scattered(allowed: Bools, rng: Rng) -> Bools:
    """A random choice of the allowed places: no two lie side by side, and no more can be added."""
    chosen = np.zeros_like(allowed)
    rank = rng.words(allowed.size).reshape(allowed.shape)
    while allowed.any():
        # A place wins if it outranks every neighbour still in the running. A tie goes to the later one.
        wins = allowed.copy()
        for first, second in ((np.s_[:-1], np.s_[1:]), (np.s_[:, :-1], np.s_[:, 1:])):
            ahead = rank[first] > rank[second]
            wins[first] &= ahead | ~allowed[second]
            wins[second] &= ~(ahead & allowed[first])
        chosen |= wins
        allowed = allowed & ~wins & (count_beside(wins) == 0)
    return chosen


def _tree_doors(rooms: Ints, spare: Bools, is_end: Bools, rng: Rng) -> Ints:
    """The doors of a spanning tree that holds the endpoints and passes through few of the spare rooms."""
    lows, highs = _pairs(np.arange(rooms.size, dtype=np.int32).reshape(rooms.shape))
    doors: Ints = np.add(*_pairs(rooms)) >> 1
    # The endpoints come first, then the plain doors. Each spare room's come last and together, so that one
    # room does all the joining that it can.
    ranks = (rng.words(rooms.size).reshape(rooms.shape) + np.int64(2 << 32)) * spare
    weights = np.add(*_pairs(ranks))
    plain = where((weights == 0) & ~is_end.reshape(-1)[doors])
    weights[plain] = rng.words(len(plain)) + np.int64(1 << 32)
    return doors[where(spanning_tree(rooms.size, lows, highs, weights))]


def _pairs(values: Ints | Longs) -> list[Any]:
    """The values of the rooms before each door, and of those after it."""
    sides = (values[:, :-1], values[:-1]), (values[:, 1:], values[1:])
    return [np.concatenate(side, axis=None) for side in sides]
