"""Find the grid in a picture of equal dark and light squares."""

from math import gcd

import numpy as np

from maze.base.arrays import Bools, Ints, where

# The least mean cosine of the edges' phases, which is 1 on a perfect grid and about 0 on none.
CRISP_FIT, SMOOTH_FIT = 0.6, 0.4
MAX_STRETCH = 1.1
MIN_PITCH = 1.2  # pixels a square; below this, a few doubled lines are as likely to be the maze's own
_SCANLINES = 200
_CANDIDATES = 600


def grid_size(dark: Bools, min_fit: float = SMOOTH_FIT) -> tuple[int, int]:
    """The rows and columns of squares. Where no larger squares fit, each pixel is one."""
    height, width = dark.shape
    if (pitch := exact_pitch(dark)) > 1:
        return height // pitch, width // pitch
    if bands := _even_bands(dark):
        return len(bands[0]), len(bands[1])
    if (rough := shortest_runs(dark)) >= 2:
        rows, cols = (_best_count(_edges(lines), rough, min_fit) for lines in (dark.T, dark))
        if rows and cols and _is_square(height / rows, width / cols):
            return rows, cols
    return height, width


def square_centres(dark: Bools, is_crisp: bool) -> tuple[Ints, Ints]:
    """A row of pixels for each row of squares, and a column for each column."""
    (height, width), (rows, cols) = dark.shape, grid_size(dark, CRISP_FIT if is_crisp else SMOOTH_FIT)
    # Under two pixels a square, its middle may have been rounded into the next.
    bands = _even_bands(dark) if rows < height < 2 * rows else None
    return bands or (_sample_points(height, rows), _sample_points(width, cols))


def exact_pitch(dark: Bools) -> int:
    """The largest whole number of pixels that every edge is a multiple of."""
    places = (where(_edges(lines) > 0) for lines in (dark, dark.T))
    return gcd(*dark.shape, *(int(np.gcd.reduce(edges, initial=0)) for edges in places))


def _even_bands(dark: Bools) -> tuple[Ints, Ints] | None:
    """Where each run of equal rows and of equal columns begins, if those are the squares.

    In a crisp enlargement by any factor they nearly always are: a maze seldom has two equal lines in a row.
    """
    starts = []
    for lines in (dark.T, dark):
        begins = np.append(np.int32(0), where(_edges(lines) > 0))
        count, length = len(begins), lines.shape[1]
        even = np.arange(count, dtype=np.int64) * length / count
        widths = np.diff(begins, append=np.int32(length))
        is_enlarged = count >= 3 and length >= max(count + 2, count * MIN_PITCH)
        if not is_enlarged or widths.max() - widths.min() > 1 or abs(begins - even).max() > 1.5:
            return None
        starts.append(begins)
    rows, cols = starts
    return (rows, cols) if _is_square(dark.shape[0] / len(rows), dark.shape[1] / len(cols)) else None


def _is_square(height: float, width: float) -> bool:
    return 1 / MAX_STRETCH < height / width < MAX_STRETCH


def _sample_points(length: int, count: int) -> Ints:
    """The pixel in the middle of each of `count` equal parts."""
    return ((2 * np.arange(count, dtype=np.int64) + 1) * length // (2 * count)).astype(np.int32)


def _edges(dark: Bools) -> Ints:
    """For each column of pixels, in how many rows it differs from the one before."""
    counts = np.zeros(dark.shape[1], dtype=np.int32)
    counts[1:] = (dark[:, 1:] != dark[:, :-1]).sum(axis=0, dtype=np.int32)
    return counts


def shortest_runs(dark: Bools) -> float:
    """The mean of the shortest runs of one colour that are common: about one square."""
    runs = []
    for lines in (dark, dark.T):
        some = lines[_sample_points(len(lines), min(len(lines), _SCANLINES))]
        begins = np.ones(some.shape, dtype=np.bool_)
        begins[:, 1:] = some[:, 1:] != some[:, :-1]
        runs.append(np.diff(np.flatnonzero(begins), append=some.size))
    lengths = np.sort(np.concatenate(runs))
    short = int(lengths[len(lengths) // 10])
    return 1.0 if short == 1 else float(lengths[(2 * lengths > short) & (2 * lengths <= 3 * short)].mean())


def _best_count(edges: Ints, rough_pitch: float, min_fit: float) -> int:
    """How many squares put the edges nearest to their borders; 0 if no number puts them near."""
    about, places = len(edges) / rough_pitch, where(edges > 0)
    if not len(places):
        return max(1, round(about))
    reach = min(about / 6 + 0.6, _CANDIDATES / 2)
    phases, weights = 2 * np.pi * places / len(edges), edges[places] / edges.sum(dtype=np.int64)
    counts = range(max(1, round(about - reach)), min(round(about + reach), len(edges) // 2) + 1)
    fit, count = max(((float((np.cos(phases * n) * weights).sum()), n) for n in counts), default=(0, 0))
    return count if fit >= min_fit else 0
