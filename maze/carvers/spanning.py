"""Kruskal's tree, found a whole array at a time by Borůvka's method."""

import numpy as np

from maze.arrays import Bools, Ints, where
from maze.graph import roots


def spanning_tree(size: int, lows: Ints, highs: Ints) -> Bools:
    """Which edges Kruskal's algorithm keeps, taking them in the order given. Cells run from 0 to size - 1.

    In each round every part takes its first edge, and the parts so joined are renumbered as one.
    That at least halves their number. Where the edges do not join everything, the result is a forest.
    """
    kept = np.zeros(len(lows), dtype=np.bool_)
    ids = np.arange(len(lows), dtype=np.int32)
    while True:
        if not (apart := lows != highs).all():
            between = np.flatnonzero(apart)
            ids, lows, highs = ids.take(between), lows.take(between), highs.take(between)
        if not len(ids):
            return kept
        choosers, chosen = _first_edges(size, lows, highs)
        kept[ids.take(chosen)] = True
        size, label = _merged(size, choosers, lows.take(chosen) ^ highs.take(chosen) ^ choosers)
        lows, highs = label.take(lows), label.take(highs)


def _first_edges(size: int, lows: Ints, highs: Ints) -> tuple[Ints, Ints]:
    """The parts that have an edge, and the position of the first edge of each."""
    positions = np.arange(len(lows), dtype=np.int32)
    first = np.full(size, len(lows), dtype=np.int32)
    np.minimum.at(first, lows, positions)
    np.minimum.at(first, highs, positions)
    choosers = where(first < len(lows))
    return choosers, first.take(choosers)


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
