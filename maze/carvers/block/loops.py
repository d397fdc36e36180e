"""Cut the few loops in a joined set of open squares, with as few blocks as a greedy choice needs.

Blocks that touch, even at a corner, make a wall, and so does the frame. A corner that no block touches
counts as a wall by itself. Every wall but the frame's has a loop round it. So closing a cell cuts as many
loops as it joins walls, less one. It cuts no cell off if it joins as many walls as it has open neighbours.
"""

from collections.abc import Iterator

import numpy as np

from maze.base.arrays import Bools, Ints, where
from maze.base.graph import NONE, components
from maze.base.rng import Rng
from maze.carvers.block.squares import count_beside
from maze.model.steps import CLOSE, Step


def cut_loops(is_open: Bools, keep: list[int], rng: Rng) -> Iterator[Step]:
    """Close cells, each time one that cuts the most loops, until none is left or no cell can go."""
    walls = _walls(is_open)
    a, b, c, d = walls[:-1, :-1], walls[:-1, 1:], walls[1:, :-1], walls[1:, 1:]  # each cell's corners
    while True:
        joins = np.uint8(1) + (b != a) + ((c != a) & (c != b)) + ((d != a) & (d != b) & (d != c))
        joins *= is_open & (joins == count_beside(is_open))
        joins.flat[keep] = 0
        if (most := joins.max()) < 2:
            return
        options = where(joins == most)
        cell = int(options[rng.below(len(options))])
        row, col = divmod(cell, is_open.shape[1])
        is_open[row, col] = False
        first, *others = walls[row : row + 2, col : col + 2].ravel().tolist()
        for other in others:
            walls[walls == other] = first
        yield CLOSE, cell, cell


def has_loop(is_open: Bools) -> bool:
    """For open cells that are all joined: whether they have more passages than a tree has."""
    passages = np.count_nonzero(is_open[1:] & is_open[:-1]) + np.count_nonzero(
        is_open[:, 1:] & is_open[:, :-1]
    )
    return bool(passages >= np.count_nonzero(is_open))


def _walls(is_open: Bools) -> Ints:
    """For each corner, a number that it shares with the rest of its wall."""
    solid = np.pad(~is_open, 1, constant_values=True)
    rows, cols = is_open.shape
    corners = np.arange((rows + 1) * (cols + 1), dtype=np.int32).reshape(rows + 1, cols + 1)
    onward = np.full((*corners.shape, 2), NONE, dtype=np.int32)  # the next corner along a block's side
    np.copyto(onward[:, :-1, 0], corners[:, 1:], where=solid[:-1, 1:-1] | solid[1:, 1:-1])
    np.copyto(onward[:-1, :, 1], corners[1:], where=solid[1:-1, :-1] | solid[1:-1, 1:])
    return components(onward.reshape(-1, 2)).reshape(corners.shape)
