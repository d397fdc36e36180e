"""Kruskal's tree, found a whole array at a time by Borůvka's method."""

from typing import Any

import numpy as np

from maze.base.arrays import Bools, Ints, Words, where
from maze.base.graph import roots


def spanning_tree(size: int, lows: Ints, highs: Ints, weights: Words | None = None) -> Bools:
    """Which edges Kruskal's algorithm keeps, taking them by weight and then in the order given.

    In each round every part takes its first edge, and the parts so joined are renumbered as one.
    That at least halves their number. Where the edges do not join everything, the result is a forest.
    """
    kept = np.zeros(len(lows), dtype=np.bool_)
    ids = np.arange(len(lows), dtype=np.int32)
    while True:
        if not (apart := lows != highs).all():
            between = np.flatnonzero(apart)
            ids, lows, highs = ids.take(between), lows.take(between), highs.take(between)
            weights = None if weights is None else weights.take(between)
        if not len(ids):
            return kept
        choosers, chosen = _first_edges(size, lows, highs, weights)
        kept[ids.take(chosen)] = True
        size, label = _merged(size, choosers, lows.take(chosen) ^ highs.take(chosen) ^ choosers)
        lows, highs = label.take(lows), label.take(highs)


def _first_edges(size: int, lows: Ints, highs: Ints, weights: Words | None) -> tuple[Ints, Ints]:
    """The parts that have an edge, and the position of the first edge of each."""
    # A key is an edge's position, below its weight if it has one.
    keys: np.ndarray[Any, np.dtype[np.unsignedinteger[Any]]] = np.arange(len(lows), dtype=np.uint32)
    if weights is not None:
        keys = weights.astype(np.uint64) << np.uint64(32) | keys
    no_edge = np.iinfo(keys.dtype).max
    first = np.full(size, no_edge, dtype=keys.dtype)
    np.minimum.at(first, lows, keys)
    np.minimum.at(first, highs, keys)
    choosers = where(first != no_edge)
    return choosers, first.take(choosers).astype(np.uint32).view(np.int32)


def _merged(size: int, choosers: Ints, partners: Ints) -> tuple[int, Ints]:
    """How many parts there are once each chooser has joined its partner, and each old part's new number."""
    parents = np.arange(size, dtype=np.int32)
    parents[choosers] = partners
    # In each new part exactly two old ones chose each other. The lower is its root.
    leaders = choosers[(parents.take(partners) == choosers) & (choosers < partners)]
    parents[leaders] = leaders
    numbers = np.zeros(size, dtype=np.int32)
    numbers[leaders] = np.arange(len(leaders), dtype=np.int32)
    return len(leaders), numbers.take(roots(parents))
