"""Bridges, for any carver that goes by the grid's table.

The crossings are chosen first, and become part of the grid. Their passages open before all others. Then the
carver runs as usual, but a door that would now close a loop stays shut, as in Kruskal's algorithm.
"""

from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np

from maze.base.arrays import Bools, where
from maze.base.graph import find
from maze.base.rng import Rng
from maze.base.values import SHARE_STEPS
from maze.base.work import Work
from maze.carvers.spanning import spanning_tree
from maze.grids import Grid
from maze.model.steps import ADVANCE, CARVE_ALL, Steps


def with_tunnels(grid: Grid, share: float, rng: Rng) -> Work[Grid]:
    """A square grid with that share of the crossings that it has room for."""
    sites = where((yield from _sites(grid, rng)))
    count = -(-len(sites) * round(share * SHARE_STEPS) // SHARE_STEPS)
    bridges = np.sort(sites[rng.permutation(len(sites))[:count]])
    reach = np.where(rng.words(count) % np.uint32(2), np.int32(1), np.int32(grid.cols))
    return Grid(grid.tiling, grid.exists, np.stack([bridges - reach, bridges + reach], axis=1))


def _sites(grid: Grid, rng: Rng) -> Work[Bools]:
    """Cells taken in random order, if eight plain cells surround them. That ring keeps the grid joined."""
    shape = grid.rows, grid.cols
    rank = (rng.permutation(grid.size) + np.int32(1)).reshape(shape)
    rank *= ~_greatest_near(np.pad(~grid.exists.reshape(shape), 1, constant_values=True))
    taken = np.zeros(shape, dtype=np.bool_)
    while rank.any():
        taken |= (rank > 0) & (rank == _greatest_near(np.pad(rank, 1)))
        rank *= ~_greatest_near(np.pad(taken, 1))
        yield 0
    return taken.ravel()


def _greatest_near(framed: Any) -> Any:
    """The greatest of each three by three."""
    rows, cols = framed.shape
    greatest = framed[1:-1, 1:-1].copy()
    for down, across in product(range(3), repeat=2):
        np.maximum(greatest, framed[down : rows - 2 + down, across : cols - 2 + across], out=greatest)
    return greatest


def crossings_first(grid: Grid, steps: Iterator[tuple[int, Any, Any]]) -> Steps:
    lows, highs = grid.crossing_passages()
    yield CARVE_ALL, lows, highs
    parents = grid.tiling.all_cells()
    parents[highs] = lows  # they form straight lines, so no cell gets two parents
    group = parents.data
    for action, here, there in steps:
        if action == CARVE_ALL:
            kept = spanning_tree(grid.size, np.append(lows, here), np.append(highs, there))[len(lows) :]
            here, there = here[kept], there[kept]
        elif action <= ADVANCE:
            one, other = find(group, here), find(group, there)
            group[other] = one
            here = there if one == other else here
        yield action, here, there
