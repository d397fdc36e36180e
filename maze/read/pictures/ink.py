"""From greys to ink: even out the light, and tell the lines from the paper."""

import numpy as np

from maze.base.arrays import Bools, Bytes, Ints
from maze.base.graph import runs_of
from maze.read.pictures.bitmaps import Array, dilated, pooled, scanlines

MIN_CONTRAST = 40
_LIGHT_MAP = 256  # pixels along the longer side
_BROADEST_WALL = 16  # half of it, in those pixels; what is broader is shadow, unless it is nearly black
_DEEPEST_SHADOW = 0.4
_FAINTEST_INK = 0.36  # of the way from paper to ink. Low, because a line that is missed would be crossed.


def has_light_lines(grey: Bytes) -> bool:
    """Whether the light strokes are the thinner ones, and are not narrow corridors between thick walls."""
    darkest, lightest = int(grey.min()), int(grey.max())
    middle, leeway = (darkest + lightest) / 2, (lightest - darkest) / 8
    lights, darks = [], []
    for lines in map(scanlines, (grey, grey.T)):
        # A shade near the middle continues the run before it, or a grainy shadow would be all thin strokes.
        is_clear = abs(lines - middle) > leeway
        last_clear = np.maximum.accumulate(is_clear * np.arange(lines.shape[1]), axis=1)
        light = np.take_along_axis(lines, last_clear, axis=1) > middle
        lights.append(_lengths_across(light))
        darks.append(_lengths_across(~light))
    ratio = usual(np.concatenate(lights), 0.4) / usual(np.concatenate(darks), 0.4)
    edge = (np.concatenate([grey[0], grey[-1], grey[:, 0], grey[:, -1]]) > middle).mean()
    return bool(ratio < 0.3 or (ratio < 0.75 and (edge == 0 or 0.7 < edge < 1)))


def ink_of(grey: Bytes, coloured: Bools) -> Bools:
    """Where a pixel is clearly darker than the paper round it."""
    step = -(-max(grey.shape) // _LIGHT_MAP)
    paper = ~dilated(~dilated(pooled(grey, step), _BROADEST_WALL), _BROADEST_WALL + 1)
    is_dark = paper <= _DEEPEST_SHADOW * paper.max()  # a table, a page or a broad wall, and all of it ink
    paper = np.where(is_dark, max(np.uint8(1), paper.max()), paper)

    def enlarged(light_map: Array) -> Array:
        return light_map.repeat(step, 1)[:, : grey.shape[1]].repeat(step, 0)[: len(grey)]

    shares = (scanlines(grey) / scanlines(enlarged(paper)))[~scanlines(coloured | enlarged(is_dark))]
    darkest = np.sort(shares)[len(shares) // 500] if len(shares) else 1
    if (1 - darkest) * int(paper.max()) < MIN_CONTRAST:
        return np.zeros_like(coloured)
    blank = min(1, usual(shares[shares > (1 + darkest) / 2], 0.5))
    ink = usual(shares[shares <= (blank + darkest) / 2], 0.4)
    threshold = paper * np.where(is_dark, _DEEPEST_SHADOW + 0.05, blank - _FAINTEST_INK * (blank - ink))
    if coloured.any():  # blurring drains the colour from a mark's edge, which is lighter than a line
        coloured = coloured | (dilated(coloured, 2) & (grey > ink * enlarged(paper) + MIN_CONTRAST / 2))
    return np.asarray((grey < enlarged(threshold.astype(np.uint8))) & ~coloured)


def stroke_width(grey: Bytes) -> float:
    """Measured halfway from paper to ink, where blurring neither widens nor narrows a line."""
    shades = scanlines(grey).ravel()
    return mean_short(run_lengths(grey < (usual(shades, 0.03) + usual(shades, 0.9)) / 2))


def mean_short(lengths: Ints) -> float:
    """The mean of the runs that cross a line, rather than follow it."""
    return float(lengths[lengths <= 1.5 * usual(lengths, 0.4) + 1].mean()) if len(lengths) else 1.0


def run_lengths(flags: Bools) -> Ints:
    """Of some runs across and down. Those that an edge of the picture cuts are left out."""
    return np.concatenate([_lengths_across(scanlines(lines)) for lines in (flags, flags.T)])


def _lengths_across(lines: Bools) -> Ints:
    _, starts, stops = runs_of(lines)
    return np.asarray((stops - starts)[(starts > 0) & (stops < lines.shape[1])])


def usual(values: Array, share: float) -> float:
    """The value that this share of them are under. Runs along a line are long, and so come last."""
    return float(np.sort(values)[int(share * len(values))]) if len(values) else 1.0
