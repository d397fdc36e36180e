"""The growth rule on a whole grid of squares at once. Here `is_open` has a row for each row of the grid."""

from collections.abc import Iterator

import numpy as np

from maze.base.arrays import Bools, Bytes, where
from maze.model.steps import CARVE_ALL, Batch


def count_beside(flags: Bools) -> Bytes:
    """For each square, how many of its four neighbours are set."""
    ones, count = flags.view(np.uint8), np.zeros(flags.shape, dtype=np.uint8)
    count[1:] += ones[:-1]
    count[:-1] += ones[1:]
    count[:, 1:] += ones[:, :-1]
    count[:, :-1] += ones[:, 1:]
    return count


def chessboard(rows: int, cols: int, colour: int) -> Bools:
    """The squares of one colour: 0 is that of the top left."""
    board = np.zeros((rows, cols), dtype=np.bool_)
    board[::2, colour::2] = board[1::2, 1 - colour :: 2] = True
    return board


def open_the_rest(is_open: Bools) -> Iterator[Batch]:
    """Open every block with one open neighbour, a colour at a time: squares of one colour never touch."""
    rows, cols = is_open.shape
    turn = chessboard(rows, cols, 0)
    while (ready := ~is_open & (count_beside(is_open) == 1)).any():
        ready &= turn
        turn = ~turn
        if len(cells := where(ready)):
            is_open |= ready
            yield CARVE_ALL, cells, cells
