"""Kruskal's tree, found a whole array at a time by Borůvka's method."""

import numpy as np

from maze.base.arrays import Bools, Ints, Longs, Words, at, where
from maze.base.graph import NONE, roots

PLACES = 28  # a key has an edge's position in this many bits, and above them its weight in up to 35
NO_EDGE = np.iinfo(np.int64).max


def spanning_tree(size: int, lows: Ints, highs: Ints, weights: Words | Longs | None = None) -> Bools:
    """Which edges Kruskal's algorithm keeps, taking them by weight and then in the order given.

    In each round every part takes its first edge, and the parts so joined are renumbered as one.
    That at least halves their number. Where the edges do not join everything, the result is a forest.
    """
    kept = np.zeros(len(lows), dtype=np.bool_)
    if len(lows) and (lows != highs).all():
        chosen = _first_edges(size, lows, highs, weights)
        kept[chosen[chosen != NONE]] = True
        size, label = _merged(chosen, lows ^ highs)
        lows, highs = at(label, lows), at(label, highs)
    if len(apart := where(lows != highs)):
        lows, highs, weights = (
            at(lows, apart),
            at(highs, apart),
            None if weights is None else at(weights, apart),
        )
        kept[at(apart, where(spanning_tree(size, lows, highs, weights)))] = True
    return kept


def _first_edges(size: int, lows: Ints, highs: Ints, weights: Words | Longs | None) -> Ints:
    """The position of each part's first edge, or NONE."""
    keys = np.arange(len(lows), dtype=np.int64)
    if weights is not None:
        keys |= np.left_shift(weights, PLACES, dtype=np.int64)
    first = np.full(size, NO_EDGE, dtype=np.int64)
    np.minimum.at(first, lows, keys)
    np.minimum.at(first, highs, keys)
    return np.where(first == NO_EDGE, np.int32(NONE), first.astype(np.int32) & np.int32((1 << PLACES) - 1))


def _merged(chosen: Ints, both_ends: Ints) -> tuple[int, Ints]:
    """How many numbers the parts need once each has joined its partner, and each old part's new one."""
    parts = np.arange(len(chosen), dtype=np.int32)
    partners = np.where(chosen == NONE, parts, at(both_ends, chosen) ^ parts)
    # In each new part exactly two old ones chose each other. The lower is its root.
    beyond = at(partners, partners)
    is_mutual = beyond == parts
    numbers = np.cumsum(is_mutual & (parts < partners), dtype=np.int32)
    parents = np.where(is_mutual, np.minimum(parts, partners), beyond)
    return int(numbers[-1]) + 1, at(numbers, roots(parents))
