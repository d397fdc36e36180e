"""Narrow grids of squares, counted exactly: cell by cell, keep the least waste for every edge (see rows.py).

Waste is the sides that blocks share with each other or with the outside, and the least means the fewest
blocks. Where edges are too many the most wasteful are dropped, which limits what is proven.
Along a strip the same rows of edges soon come round again, so each is worked out once.
"""

from dataclasses import dataclass
from functools import cached_property
from hashlib import shake_128

import numpy as np

from maze.base.arrays import Bools, Bytes, Ints, where
from maze.base.graph import degrees
from maze.base.rng import Rng
from maze.base.work import SLICE, Work
from maze.carvers.block.optimal.rows import (
    FINISHED,
    MOST_COLUMNS,
    Edges,
    parts_at,
    with_block,
    with_open_cell,
)
from maze.carvers.block.optimum import most_open
from maze.grids import Grid

MOST_EDGES = 6000  # after any one cell
MOST_BEHIND = 200  # in waste, which has to fit a byte
MOST_WORK = 6_000_000  # edges in all
CELL_WORK = 400  # what a cell costs however few its edges
NEVER = 1 << 30

# What a cell is: the waste of its sides if it is a block, plus any of these.
SIDES, MUST_OPEN, MISSING, ABOVE_EXISTS, LEFT_EXISTS = 7, 8, 16, 32, 64


@dataclass(frozen=True)
class Choices:
    """The best ways to each edge after one cell: twice the index of an edge before it, plus 1 for a block."""

    ways: memoryview
    firsts: memoryview  # where the ways of each edge begin


@dataclass(frozen=True)
class Row:
    layers: list[Choices]
    edges: Edges
    wastes: Bytes  # beyond `least`
    least: int  # the waste that the row adds to the best edge
    dropped: int  # the least waste of a dropped edge, counted like `least`

    @cached_property
    def digest(self) -> bytes:
        return shake_128(self.edges.tobytes() + self.wastes.tobytes()).digest(16)


@dataclass(frozen=True)
class Count:
    cells: Ints  # in the order of counting, a row of these for each Row
    rows: list[Row]
    limit: int  # no maze has more open cells. Those counted have as many, unless dropped edges led to more.


def narrow_cells(grid: Grid) -> Ints | None:
    """The cells of the box around a grid, with its short side as the rows, if that is short enough."""
    if grid.tiling.name != "square":
        return None
    exists = grid.exists.reshape(grid.rows, grid.cols)
    down, across = (np.arange(at.min(), at.max() + 1, dtype=np.int32) for at in exists.nonzero())
    if min(len(down), len(across)) > MOST_COLUMNS:
        return None
    cells = down[:, None] * np.int32(grid.cols) + across
    return cells if len(across) <= len(down) else cells.T


def count(grid: Grid, start: int, goal: int) -> Work[Count | None]:
    """Count a narrow grid. There is no answer if it is wide, takes too long, or no way through is left."""
    if (cells := narrow_cells(grid)) is None:
        return None
    known: dict[tuple[bytes, bytes], Row] = {}
    row = Row([], np.zeros(1, dtype=np.uint64), np.zeros(1, dtype=np.uint8), 0, NEVER)
    rows, waste, dropped, work = [], 0, NEVER, 0
    for done, kinds in enumerate(_kinds(grid, cells, start, goal)):
        if (key := (row.digest, kinds.tobytes())) not in known:
            known[key] = row = _next_row(row, kinds.tobytes(), is_whole=not grid.masked and done < len(cells))
            work += sum(len(layer.firsts) + CELL_WORK for layer in row.layers)
            if work > MOST_WORK or not len(row.edges):
                return None
            yield done / len(cells)
        rows.append(row := known[key])
        dropped, waste = min(dropped, waste + row.dropped), waste + row.least
    if row.edges[-1] != FINISHED:
        return None
    return Count(cells, rows, most_open(grid, min(waste + int(row.wastes[-1]), dropped)))


def one_of_the_best(counted: Count, size: int, rng: Rng) -> Work[Bools]:
    """The open cells of a random maze among those counted, found from the last cell back to the first."""
    edge, is_block, below = len(counted.rows[-1].edges) - 1, bytearray(), rng.below
    for done, row in enumerate(reversed(counted.rows)):
        for layer in reversed(row.layers):
            first = layer.firsts[edge]
            way = layer.ways[first + below(layer.firsts[edge + 1] - first)]
            edge = way >> 1
            is_block.append(way & 1)
        if done % (SLICE // MOST_COLUMNS) == 0:
            yield done / len(counted.rows)
    is_open = np.zeros(size, dtype=np.bool_)
    is_open[counted.cells.ravel()] = np.frombuffer(is_block, dtype=np.uint8)[::-1][: counted.cells.size] == 0
    return is_open


def _kinds(grid: Grid, cells: Ints, start: int, goal: int) -> Bytes:
    """What each cell is. A last row of missing cells finishes every tree that can be finished."""
    exists = grid.exists[cells]
    kinds = np.where(exists, 4 - degrees(grid.table)[cells], MISSING).astype(np.uint8)
    kinds[(cells == start) | (cells == goal)] |= MUST_OPEN
    kinds[1:][exists[1:] & exists[:-1]] |= ABOVE_EXISTS
    kinds[:, 1:][exists[:, 1:] & exists[:, :-1]] |= LEFT_EXISTS
    return np.pad(kinds, ((0, 1), (0, 0)), constant_values=MISSING)


def _next_row(row: Row, kinds: bytes, *, is_whole: bool) -> Row:
    edges, wastes, layers, dropped = row.edges, row.wastes, [], NEVER
    for col, kind in enumerate(kinds):
        edges, wastes, ways = _next_cell(edges, wastes, col, kind)
        is_first = np.diff(edges, prepend=~edges[:1]) != 0
        keep = wastes == wastes[is_first][np.cumsum(is_first, dtype=np.int32) - 1]
        if is_whole and col == len(kinds) - 1:  # beside a row of blocks, one could always go
            keep &= (edges != 0) & (edges != FINISHED)
        too_much, best = MOST_BEHIND, wastes[keep & is_first]
        if len(best) > MOST_EDGES:
            too_much = min(too_much, int(np.partition(best, MOST_EDGES)[MOST_EDGES]))
        if best.max(initial=0) >= too_much:
            keep &= wastes < too_much
            dropped = min(dropped, too_much)
        firsts = where(np.append(is_first[keep], True))
        layers.append(Choices(ways[keep].data, firsts.data))
        edges, wastes = edges[keep & is_first], wastes[keep & is_first]
    least = int(wastes.min(initial=255))
    return Row(layers, edges, wastes - np.uint8(least), least, dropped)


def _next_cell(edges: Edges, wastes: Bytes, col: int, kind: int) -> tuple[Edges, Bytes, Ints]:
    """Every way to fill the next cell, in order of edge and then of waste."""
    (opened, may_open), (blocked, may_block) = with_open_cell(edges, col), with_block(edges, col)
    more = wastes + np.uint8(kind & SIDES)
    for exists, beside in ((ABOVE_EXISTS, col), (LEFT_EXISTS, col - 1)):
        if kind & exists:
            more += parts_at(edges, beside) == 0
    ways = where(np.stack([may_open & (not kind & MISSING), may_block & (not kind & MUST_OPEN)], axis=1))
    edges, wastes = (np.stack(pair, axis=1).ravel()[ways] for pair in ((opened, blocked), (wastes, more)))
    order = np.argsort(edges << np.uint64(8) | wastes, kind="stable")
    return edges[order], wastes[order], ways[order]
