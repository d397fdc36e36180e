"""The connected regions of a bitmap, found from its runs, which are far fewer than its pixels."""

from dataclasses import dataclass

import numpy as np

from maze.base.arrays import Bools, Ints, where
from maze.base.graph import NONE, roots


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
    rows, starts, stops = runs = runs_of(flags)
    stride, reach = np.int32(flags.shape[1] + 2), np.int32(corners_join)
    begins, ends = rows * stride + starts, rows * stride + stops
    # The runs that one touches in the next row lie side by side in the list.
    first = np.searchsorted(ends, begins + stride - reach, side="right")
    count = np.maximum(np.searchsorted(begins, ends + stride + reach) - first, 0)
    label = np.arange(len(rows), dtype=np.int32)
    lows = np.repeat(label, count)
    highs = (np.arange(len(lows)) + np.repeat(first - (count.cumsum() - count), count)).astype(np.int32)
    while len(lows):
        np.minimum.at(label, highs, lows)
        label = roots(label)
        one, other = label[lows], label[highs]
        lows, highs = np.minimum(one, other)[one != other], np.maximum(one, other)[one != other]
    is_root = label == np.arange(len(label))
    of_run = (is_root.cumsum(dtype=np.int32) - np.int32(1))[label]
    boxes = [each[is_root] for each in (rows, starts, rows, stops)]
    np.minimum.at(boxes[1], of_run, starts)
    np.maximum.at(boxes[2], of_run, rows + np.int32(1))
    np.maximum.at(boxes[3], of_run, stops)
    areas = np.bincount(of_run, weights=stops - starts).astype(np.int32)
    return Regions(flags.shape, runs, of_run, areas, np.stack(boxes, axis=1))
