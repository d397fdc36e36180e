"""Find the grid in a picture of equal dark and light squares."""

from math import gcd

import numpy as np

from maze.arrays import Bools, Ints, where

MIN_FIT = 0.6  # the mean cosine of the edges' phases: 1 on a perfect grid, about 0 on none
MAX_STRETCH = 1.1
_SCANLINES = 200
_CANDIDATES = 600


def grid_size(dark: Bools) -> tuple[int, int]:
    """The rows and columns of squares. Where no larger squares fit, each pixel is one."""
    height, width = dark.shape
    if (pitch := exact_pitch(dark)) > 1:
        return height // pitch, width // pitch
    if (rough := shortest_runs(dark)) >= 2:
        rows, cols = _best_count(_edges(dark.T), rough), _best_count(_edges(dark), rough)
        if rows and cols and 1 / MAX_STRETCH < (height / rows) / (width / cols) < MAX_STRETCH:
            return rows, cols
    return height, width


def exact_pitch(dark: Bools) -> int:
    """The largest whole number of pixels that every edge is a multiple of."""
    places = (where(_edges(lines) > 0) for lines in (dark, dark.T))
    return gcd(*dark.shape, *(int(np.gcd.reduce(edges, initial=0)) for edges in places))


def sample_points(length: int, count: int, quarter: int = 2) -> Ints:
    """The pixel that lies so many quarters into each of `count` squares."""
    return ((4 * np.arange(count, dtype=np.int64) + quarter) * length // (4 * count)).astype(np.int32)


def _edges(dark: Bools) -> Ints:
    """For each column of pixels, in how many rows it differs from the one before."""
    counts = np.zeros(dark.shape[1], dtype=np.int32)
    counts[1:] = (dark[:, 1:] != dark[:, :-1]).sum(axis=0, dtype=np.int32)
    return counts


def shortest_runs(dark: Bools) -> float:
    """The mean of the shortest runs of one colour that are common: about one square."""
    runs = []
    for lines in (dark, dark.T):
        some = lines[sample_points(len(lines), min(len(lines), _SCANLINES))]
        begins = np.ones(some.shape, dtype=np.bool_)
        begins[:, 1:] = some[:, 1:] != some[:, :-1]
        runs.append(np.diff(np.flatnonzero(begins), append=some.size))
    lengths = np.sort(np.concatenate(runs))
    short = int(lengths[len(lengths) // 10])
    return 1.0 if short == 1 else float(lengths[(2 * lengths > short) & (2 * lengths <= 3 * short)].mean())


def _best_count(edges: Ints, rough_pitch: float) -> int:
    """How many squares put the edges nearest to their borders; 0 if no number puts them near."""
    about, places = len(edges) / rough_pitch, where(edges > 0)
    if not len(places):
        return max(1, round(about))
    reach = min(about / 6 + 0.6, _CANDIDATES / 2)
    phases, weights = 2 * np.pi * places / len(edges), edges[places] / edges.sum(dtype=np.int64)
    counts = range(max(1, round(about - reach)), min(round(about + reach), len(edges) // 2) + 1)
    fit, count = max(((float((np.cos(phases * n) * weights).sum()), n) for n in counts), default=(0, 0))
    return count if fit >= MIN_FIT else 0
