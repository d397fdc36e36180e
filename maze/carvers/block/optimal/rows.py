"""The edge of a maze that is being filled in row by row, for many mazes at once.

An edge is the last cell so far of each column, packed into one number with four bits to a column. They are
0 for a block. For an open cell they name its part, the open cells that it is joined to so far, by that part's
first column counted from 1. Mazes with the same edge can be finished in the same ways.
"""

from typing import Any

import numpy as np

from maze.base.arrays import Bools

Edges = np.ndarray[Any, np.dtype[np.uint64]]

BITS = 4
MOST_COLUMNS = 13
PART = np.uint64(2**BITS - 1)
EVERY_COLUMN = np.uint64(int("1" * MOST_COLUMNS, 16))
FINISHED = np.uint64(1 << BITS * MOST_COLUMNS)  # the tree is complete, and only blocks may follow


def parts_at(edges: Edges, col: int) -> Edges:
    return edges >> np.uint64(BITS * col) & PART if col >= 0 else np.zeros_like(edges)


def with_open_cell(edges: Edges, col: int) -> tuple[Edges, Bools]:
    """The edges once a column's next cell is open, and which of them that leaves without a loop."""
    above, left = parts_at(edges, col), parts_at(edges, col - 1)
    joined = _columns_of(edges, above) | _columns_of(edges, left) | np.uint64(1 << BITS * col)
    return _as_one_part(edges, joined), ((above != left) | (above == 0)) & (edges != FINISHED)


def with_block(edges: Edges, col: int) -> tuple[Edges, Bools]:
    """The edges once a column's next cell is a block, and which of them that leaves with no part shut in."""
    above, rest = parts_at(edges, col), edges & ~(PART << np.uint64(BITS * col))
    others = _columns_of(rest, above)
    shuts_in = (above != 0) & (others == 0)
    return np.where(shuts_in, FINISHED, _as_one_part(rest, others)), ~shuts_in | (rest == 0)


def _columns_of(edges: Edges, parts: Edges) -> Edges:
    """The lowest bit of each column that holds the part."""
    differ = edges ^ parts * EVERY_COLUMN
    differ |= differ >> np.uint64(2)
    differ |= differ >> np.uint64(1)
    return np.where(parts != 0, ~differ & EVERY_COLUMN, np.uint64(0))


def _as_one_part(edges: Edges, columns: Edges) -> Edges:
    first = np.bitwise_count((columns ^ columns - np.uint64(1)) & EVERY_COLUMN)
    renamed: Edges = edges & ~(columns * PART) | columns * first
    return renamed
