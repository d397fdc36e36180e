"""Questions about any neighbour table, a whole grid or the ways through a maze, and about a bitmap's regions.

A table has a row of neighbours for each cell, padded with NONE. An array with one spare entry at its end
can be indexed by a whole row with no test, since NONE lands on the spare.
"""

import struct
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from maze.base.arrays import Bools, Ints, at, where
from maze.base.work import SLICE, Work

NONE = -1
WIDE = 48  # from this many cells in a level, numpy beats a plain loop

Around = Callable[[int], tuple[int, ...]]


def row_reader(table: Ints) -> Around:
    """A function from a cell to its row of the table, several times quicker than indexing numpy."""
    row = struct.Struct(f"{table.shape[1]}i")
    unpack, stride, data = row.unpack_from, row.size, np.ascontiguousarray(table).data
    return lambda cell: unpack(data, cell * stride)


def restricted(table: Ints, keep: Bools) -> Ints:
    """The table with only the kept cells in it."""
    return np.where(np.append(keep, False)[table] & keep[:, None], table, np.int32(NONE))


def of_tree(table: Ints, parents: Ints) -> Ints:
    """The table with only the ways between a cell and its parent."""
    cells = np.arange(len(table), dtype=np.int32)[:, None]
    return np.where((table == parents[:, None]) | (parents[table] == cells), table, np.int32(NONE))


def degrees(table: Ints) -> Ints:
    """How many neighbours each cell has."""
    total = np.zeros(len(table), dtype=np.int32)
    for side in table.T:
        total += side != NONE
    return total


def edges(table: Ints) -> tuple[Ints, Ints]:
    """Each pair of neighbours once, as the lower cells and the higher ones, side by side of the table."""
    cells = np.arange(len(table), dtype=np.int32)
    lows = [where(side > cells) for side in table.T]
    highs = [side[low] for side, low in zip(table.T, lows, strict=True)]
    return np.concatenate(lows), np.concatenate(highs)


def distances(table: Ints, sources: Sequence[int] | Ints) -> Work[Ints]:
    """Moves from the nearest source to each cell, or NONE where there is no way."""
    found = np.full(len(table) + 1, NONE, dtype=np.int32)
    found[NONE] = 0
    level: list[int] | Ints = np.asarray(sources, dtype=np.int32)
    found[level] = 0
    known, around = found.data, row_reader(table)
    moves = done = reported = 0
    while len(level):
        if len(level) >= WIDE:
            moves, done = moves + 1, done + len(level)
            beside = table[level].ravel()
            beside = np.sort(beside[found[beside] == NONE])
            level = beside[np.diff(beside, prepend=np.int32(NONE)) != 0]
            found[level] = moves
        else:
            # A corridor has as many levels as cells, so a plain queue runs on through them until one is wide.
            queue, taken = level if isinstance(level, list) else level.tolist(), 0
            for here in queue:
                if known[here] > moves:
                    moves += 1
                    if len(queue) - taken >= WIDE or taken > SLICE:
                        break
                taken += 1
                for there in around(here):
                    if known[there] == NONE:
                        known[there] = moves + 1
                        queue.append(there)
            level, done = queue[taken:], done + taken
        if done - reported > SLICE:
            reported = done
            yield done / len(table)
    return found[:-1]


def downhill(table: Ints, distance: Ints) -> Ints:
    """For each cell its first neighbour that is nearer a source; the cell itself where there is none."""
    padded = np.append(distance, np.int32(NONE))
    nearer = np.arange(len(table), dtype=np.int32)
    for side in table.T[::-1]:
        np.copyto(nearer, side, where=(distance > 0) & (padded[side] == distance - 1))
    return nearer


def roots(parents: Ints) -> Ints:
    """Where each chain of parents ends. A root is its own parent."""
    while ((grandparents := at(parents, parents)) != parents).any():
        parents = grandparents
    return parents


def components(table: Ints) -> Ints:
    """For each cell, the lowest cell that is joined to it."""
    return _lowest_joined(len(table), *edges(table))


def _lowest_joined(count: int, lows: Ints, highs: Ints) -> Ints:
    label = np.arange(count, dtype=np.int32)
    while len(lows):
        np.minimum.at(label, highs, lows)
        label = roots(label)
        first, second = label[lows], label[highs]
        apart = first != second
        first, second = first[apart], second[apart]
        lows, highs = np.minimum(first, second), np.maximum(first, second)
    return label


def find(group: memoryview, cell: int) -> int:
    """The root of one cell's chain, which is halved on the way: the "find" of union-find."""
    while (above := group[cell]) != cell:
        group[cell] = cell = group[above]
    return cell


@dataclass(frozen=True)
class Regions:
    shape: tuple[int, ...]
    runs: tuple[Ints, Ints, Ints]  # the row, the first column and the column after the last
    of_run: Ints
    areas: Ints
    boxes: Ints  # top, left, bottom, right; the last two lie outside

    def labels(self) -> Ints:
        """The region of each pixel, or NONE."""
        return self._painted(self.of_run + np.int32(1)) + np.int32(NONE)

    def only(self, chosen: Bools) -> Bools:
        """The pixels of some regions."""
        return self._painted(chosen[self.of_run].astype(np.int8)) > 0

    def _painted(self, values: Ints) -> Ints:
        rows, starts, stops = self.runs
        steps = np.zeros((self.shape[0], self.shape[1] + 1), dtype=values.dtype)
        steps[rows, starts], steps[rows, stops] = values, -values
        return steps.cumsum(axis=1, dtype=values.dtype)[:, :-1]


def runs_of(flags: Bools) -> tuple[Ints, Ints, Ints]:
    padded = np.pad(flags, ((0, 0), (1, 1)))
    rows, cols = np.divmod(where(padded[:, 1:] != padded[:, :-1]), np.int32(flags.shape[1] + 1))
    return rows[::2], cols[::2], cols[1::2]


def regions_of(flags: Bools, corners_join: bool = False) -> Regions:
    """The components of a bitmap, found from its runs, which are far fewer than its pixels."""
    rows, starts, stops = runs = runs_of(flags)
    stride, reach = np.int32(flags.shape[1] + 2), np.int32(corners_join)
    begins, ends = rows * stride + starts, rows * stride + stops
    # The runs that one touches in the next row lie side by side in the list.
    first = np.searchsorted(ends, begins + stride - reach, side="right")
    count = np.maximum(np.searchsorted(begins, ends + stride + reach) - first, 0)
    lows = np.repeat(np.arange(len(rows), dtype=np.int32), count)
    highs = (np.arange(len(lows)) + np.repeat(first - (count.cumsum() - count), count)).astype(np.int32)
    label = _lowest_joined(len(rows), lows, highs)
    is_root = label == np.arange(len(label))
    of_run = (is_root.cumsum(dtype=np.int32) - np.int32(1))[label]
    boxes = [each[is_root] for each in (rows, starts, rows, stops)]
    np.minimum.at(boxes[1], of_run, starts)
    np.maximum.at(boxes[2], of_run, rows + np.int32(1))
    np.maximum.at(boxes[3], of_run, stops)
    areas = np.bincount(of_run, weights=stops - starts).astype(np.int32)
    return Regions(flags.shape, runs, of_run, areas, np.stack(boxes, axis=1))
