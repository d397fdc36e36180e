"""Even out the light, so that a line is as dark in a shadow as under a lamp."""

import numpy as np

from maze.base.arrays import Bools, Bytes
from maze.base.graph import regions_of, runs_of
from maze.read.pictures.bitmaps import Array, dilated, eroded, pooled, scanlines, usual

WALL = 100  # the darkness of a wall. Paper has 0, and the darkest ink up to twice this
INK = 40  # from here on a pixel is part of a line
FAINT = 20  # and from here on it may be
_LIGHT_MAP = 256  # pixels along the longer side
_THINNEST_WALL, _BROADEST_WALL = 3, 16  # half of it, in those pixels; what is broader is shadow or solid
_DEEPEST_SHADOW = 0.45  # of the light beside it
_STEP = 0.75  # of the light close by: with less, a sheet has ended
_GLOOM = 28  # shades added to the paper's, so that grain in the dark is no ink
_FAINTEST_LINE = 0.06  # of the paper's light
_FADED = 0.55  # of the walls' darkness: what glare or a dry pen may leave of it in one part
_THIN, _THICK = 0.4, 0.7  # the light share of a maze with light lines, and of one with dark lines
_TILES = 12  # along the longer side, in which that share is taken
_LIT = 0.25  # of the most light in a row or a column: one with less lies beside the maze


def is_flat(grey: Bytes) -> bool:
    """Whether a few shades fill most of it, as they do in no photograph."""
    shades = scanlines(grey, 100)
    return bool(np.sort(np.bincount(shades.ravel()))[-4:].sum() > 0.5 * shades.size)


def has_light_lines(grey: Bytes, coloured: Bools) -> bool:
    """Whether the light strokes are the thin ones; or, among broad ones, the marks lie on a dark page."""
    size = max(2, min(*grey.shape, max(grey.shape) // _TILES))
    rows = scanlines(grey)[:, : grey.shape[1] // size * size]
    strips = rows.reshape(-1, min(size, rows.shape[1]) or 1).astype(np.float32)
    low, high = strips.min(axis=1, initial=255), strips.max(axis=1, initial=0)
    edges = abs(np.diff(strips)).sum(axis=1) * (high - low > usual(high - low, 0.98) / 3)
    weights = edges / (edges.sum() + 1)
    share = ((strips.mean(axis=1) - low) / (high - low + 1) * weights).sum()
    dark = grey < ((low + high) / 2 * weights).sum()
    page = np.concatenate([dark[0], dark[-1], dark[:, 0], dark[:, -1]]).mean()
    if page == 1 and _THIN < share < _THICK and is_flat(grey):
        rims = dilated(coloured, 2) & ~dilated(coloured, 1)
        lit = np.outer(*(light > _LIT * light.max() for light in ((~dark).sum(axis=1), (~dark).sum(axis=0))))
        beside = dark[rims & lit if (rims & lit).any() else rims]  # things on the table are no marks
        return bool(2 * np.count_nonzero(beside) > len(beside))
    return bool(0 < share <= (_THIN if page else _THIN / 2))


def darkness_of(grey: Bytes, coloured: Bools, fainter: float) -> Bytes:
    """How much darker each pixel is than the paper round it, where `WALL` is as dark as the walls.

    `fainter` is the share of all strokes, by their ink, that may be fainter than the walls.
    """
    step = -(-max(grey.shape) // _LIGHT_MAP)

    def enlarged(light_map: Array) -> Array:
        return light_map.repeat(step, 1)[:, : grey.shape[1]].repeat(step, 0)[: len(grey)]

    lightest, reach, shadow = pooled(grey, step), _BROADEST_WALL, _DEEPEST_SHADOW
    is_drawn = is_flat(grey)
    for is_rough in (True, False):  # once the lines' width is known, a shadow's edge can be followed closely
        paper = _paper(lightest, reach)
        solid = _solid(paper, shadow, is_drawn)
        paper = np.where(solid, paper.max(), paper)
        pick = scanlines if is_rough else np.asarray
        lost = (light := pick(enlarged(paper))) - np.minimum(light, pick(grey))
        lost = (lost * (np.float32(255) / (light + np.float32(_GLOOM)))).astype(np.uint8)
        if not (tones := _tones(scanlines(lost), scanlines(coloured | enlarged(solid)), fainter)):
            return np.zeros_like(grey)
        blank, wall = tones
        _, starts, stops = runs_of(scanlines(lost) > (blank + wall) / 2)
        reach = min(_BROADEST_WALL, _THINNEST_WALL + int(3 * usual(stops - starts) / step))
        if is_drawn:  # with no shadows, whatever is as dark as the walls is one
            shadow = max(shadow, 1 - 0.9 * wall / 255)
    nearby = dilated(pooled(lost * ~coloured, step), _BROADEST_WALL).astype(np.float32) - blank
    gain = WALL / nearby.clip(_FADED * (wall - blank), wall - blank)
    darkness = (np.maximum(lost, np.uint8(blank)) - np.uint8(blank)) * enlarged(gain)
    return np.asarray(np.minimum(darkness, 2 * WALL), dtype=np.uint8)


def _paper(lightest: Bytes, reach: int) -> Bytes:
    """The light with the lines closed over. Past the picture's edge it goes on as it was near there."""
    beyond = np.pad(dilated(lightest, _THINNEST_WALL + 2), reach + 1, "edge")
    beyond[inner := np.s_[reach + 1 : -reach - 1, reach + 1 : -reach - 1]] = lightest
    return eroded(dilated(beyond, reach), reach)[inner]


def _solid(paper: Bytes, shadow: float, is_drawn: bool) -> Bools:
    """A table, a dark page or a broad wall. Light fades gradually, but these have a sharp edge."""
    sharp = paper <= shadow * dilated(paper, 3)
    sheets = regions_of(paper > _STEP * dilated(paper, 2)).labels()  # the brightest may be dim in parts
    dark = (paper <= shadow * paper.max()) & (sheets != sheets.flat[paper.argmax()])
    areas = regions_of(dark)
    rim = dark & ~eroded(dark, 1)
    votes = np.bincount(areas.labels()[rim], np.where(sharp[rim], 1, -1), len(areas.areas))
    return areas.only(votes > 0) | (sharp & is_drawn)  # in a photograph, a mere edge would pass for a line


def _tones(lost: Bytes, unfit: Bools, fainter: float) -> tuple[int, float] | None:
    """The light that blank paper loses, and that a wall does: judged by the middle of each stroke."""
    blank = int(usual(lost[~unfit], 0.25))
    grain = usual(abs(np.diff(lost.astype(np.int16)))[~unfit[:, 1:]], 0.5)
    rows, starts, _ = runs_of(strokes := (lost > blank + max(255 * _FAINTEST_LINE, 6 * grain)) & ~unfit)
    if not len(rows):
        return (blank, 255.0) if (lost[unfit] > 128).any() else None
    peaks = np.sort(np.maximum.reduceat((lost * strokes).ravel(), rows * lost.shape[1] + starts))
    ink = (peaks - np.float64(blank)).cumsum()
    dark = int(peaks[np.searchsorted(ink, fainter * ink[-1])])
    wall = usual(peaks[peaks > blank + 0.6 * (dark - blank)])
    return int(usual(lost[~unfit & (lost <= (blank + wall) / 2)], 0.5)), wall
