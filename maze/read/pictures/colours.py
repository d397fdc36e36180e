"""Part a picture into its greys, which hold the walls, and its colours, which are marks or a drawn route."""

from typing import NamedTuple

import numpy as np

from maze.base.arrays import Bools, Bytes, Ints
from maze.base.graph import Regions, regions_of
from maze.read.pictures.bitmaps import Array, dilated, scanlines

MIN_CHROMA = 56  # from the strongest channel to the weakest; paper in lamplight has less
_HUE_STEP = 5  # degrees
_FRINGE = 25  # degrees, by which JPEG shifts the hue along an edge
_SPECKS = 0.005  # of what is coloured: so few pixels stray twice as far
_SAME_INK = 0.4  # of a colour's tint, which the lines must have too
_MAX_HUES = 6
_MAX_MARK = 0.3  # of the picture's longer side
_MAX_BLOBS = 40
_GREENS, _OUR_BLUES = range(75, 175), range(190, 213)


class Blot(NamedTuple):
    """A patch of one colour, which may mark the start or the goal."""

    x: float
    y: float
    hue: int
    area: int


class Parted(NamedTuple):
    grey: Bytes
    coloured: Bools
    marks: list[Blot]


def parted(rgb: Bytes, wall: Array | None = None) -> Parted:
    """`wall` is the walls' colour, if one was named. It then becomes black."""
    red, green, blue = (np.ascontiguousarray(rgb[..., channel]) for channel in range(3))
    if wall is None:
        grey = ((red * np.uint16(77) + green * np.uint16(150) + blue * np.uint16(29)) >> 8).astype(np.uint8)
    else:
        apart = [
            np.maximum(each, aim) - np.minimum(each, aim)
            for each, aim in zip((red, green, blue), wall, strict=True)
        ]
        grey = np.maximum(np.maximum(apart[0], apart[1]), apart[2])
    chroma = np.maximum(np.maximum(red, green), blue) - np.minimum(np.minimum(red, green), blue)
    coloured = chroma >= MIN_CHROMA
    if wall is not None:
        coloured &= grey >= MIN_CHROMA
    if not coloured.any():
        return Parted(grey, coloured, [])
    keys = (
        (red[coloured] >> 3).astype(np.uint16) << 10
        | (green[coloured] >> 3).astype(np.uint16) << 5
        | blue[coloured] >> 3
    )
    peaks, family_of_key = _hue_families(np.bincount(keys, minlength=1 << 15))
    families = np.zeros(grey.shape, dtype=np.uint8)
    families[coloured] = family_of_key[keys]
    blobs = []
    taken: list[int] = []
    for number, hue in enumerate(peaks, 1):
        family = families == number
        leeway = _FRINGE * (2 if np.count_nonzero(family) < _SPECKS * np.count_nonzero(families) else 1)
        is_fringe = any(abs((hue - other + 180) % 360 - 180) <= leeway for other in taken)
        if (
            is_fringe
            or _is_paper_or_walls(family, grey, wall is None)
            or (wall is None and _is_same_ink(family, coloured, rgb, grey))
        ):
            taken += [] if is_fringe else [hue]
            coloured &= ~family
        elif _is_blurred_walls(regions := regions_of(family, corners_join=True)) and number == 1:
            return Parted(grey, np.zeros_like(coloured), [])
        else:
            blobs += _blobs(regions, hue)
    return Parted(grey, coloured, _merged(blobs))


def start_first(marks: list[Blot]) -> list[Blot]:
    """Green starts, and so does the blue of our own pictures. Otherwise the upper mark does."""
    return sorted(marks, key=lambda mark: (not is_start_colour(mark), mark.y, mark.x))


def is_start_colour(mark: Blot) -> bool:
    return mark.hue in _GREENS or mark.hue in _OUR_BLUES


def main_colours(rgb: Bytes) -> list[str]:
    """The few colours that a picture is mostly made of, for a user to choose the wall from."""
    pixels = scanlines(rgb, 60).reshape(-1, 3)[:: 1 + rgb.shape[1] // 1500].astype(np.int32)
    least = len(pixels) / 200
    found: list[str] = []
    while len(pixels) > least and len(found) < 5:
        keys = (pixels >> 5) @ np.array([64, 8, 1], dtype=np.int32)
        colour = pixels[keys == np.bincount(keys).argmax()].mean(axis=0).round().astype(np.int32)
        found.append("#{:02x}{:02x}{:02x}".format(*colour))
        pixels = pixels[abs(pixels - colour).max(axis=1) > 70]
    return found


def _hue_families(counts: Array) -> tuple[list[int], Bytes]:
    """The commonest hues, and for each colour of five bits a channel the nearest of them, from 1."""
    hues = _hues(*np.unravel_index(np.arange(1 << 15), (32, 32, 32)))
    bins = np.bincount((hues // _HUE_STEP).astype(np.int32), counts, 360 // _HUE_STEP)
    is_peak = (bins > 0) & np.all([bins >= np.roll(bins, shift) for shift in (-2, -1, 1, 2)], axis=0)
    tops = sorted(np.flatnonzero(is_peak), key=lambda top: -bins[top])[:_MAX_HUES]
    peaks = [int(top) * _HUE_STEP + _HUE_STEP // 2 for top in tops]
    apart = abs((hues[:, None] - np.array(peaks) + 180) % 360 - 180)
    return peaks, (apart.argmin(axis=1) + 1).astype(np.uint8)


def _is_paper_or_walls(family: Bools, grey: Bytes, may_be_walls: bool) -> bool:
    """Paper covers much. Walls have more edges than all else, which a route between them cannot have."""
    flags, shades = scanlines(family), scanlines(grey)
    if flags.mean() > 0.3:
        return True
    others = shades[~dilated(flags.ravel()[None], 1).reshape(flags.shape)]
    dark = others < (int(shades.min()) + int(shades.max())) // 2
    edges, other_edges = (np.count_nonzero(each[1:] != each[:-1]) for each in (flags.ravel(), dark))
    return may_be_walls and bool(edges > 1.5 * other_edges + 8)


def _is_same_ink(family: Bools, coloured: Bools, rgb: Bytes, grey: Bytes) -> bool:
    """Whether thin strokes are only the strongest parts of lines that are too faint to count as coloured."""
    if 10 * np.count_nonzero(~dilated(~family, 1)) > np.count_nonzero(family):
        return False
    pixels, shades = scanlines(rgb).reshape(-1, 3), scanlines(grey).ravel().astype(np.int16)
    contrast = abs(shades - np.sort(shades)[len(shades) // 2])
    is_line = (contrast > contrast.max() / 2) & ~scanlines(coloured).ravel()
    if not is_line.any():
        return False
    paper = pixels[contrast == 0].mean(axis=0)
    strong, faint = (each.mean(axis=0) - paper for each in (rgb[family], pixels[is_line]))
    tint = strong - strong.mean()
    return bool((faint * tint).sum() > _SAME_INK * (tint * tint).sum())


def _is_blurred_walls(family: Regions) -> bool:
    """Thin coloured walls keep their colour only here and there: in many slivers, which no mark is."""
    _, starts, stops = family.runs
    return (
        len(family.areas) > 10
        and bool((stops - starts <= 4).mean() > 0.6)
        and family.areas.max() < family.areas.sum() / 3
    )


def _hues(red: Array, green: Array, blue: Array) -> Array:
    return np.asarray(np.degrees(np.arctan2(3**0.5 * (green - blue), 2 * red - green - blue)) % 360)


def _blobs(regions: Regions, hue: int) -> list[tuple[Ints, int, int]]:
    """The box, the hue and the area of each patch that is too small to be a route."""
    sizes = (regions.boxes[:, 2:] - regions.boxes[:, :2]).max(axis=1, initial=0)
    is_small = sizes <= max(1, _MAX_MARK * max(regions.shape))
    is_small &= regions.areas >= np.minimum(sizes * sizes / 8, 3 * sizes)  # and no sliver of a route's edge
    largest = np.argsort(-regions.areas, kind="stable")[:_MAX_BLOBS]
    return [(regions.boxes[i], hue, int(regions.areas[i])) for i in largest if is_small[i]]


def _merged(blobs: list[tuple[Ints, int, int]]) -> list[Blot]:
    """A ring and its dot are one mark, as are a word's letters. What is far smaller than a mark is noise."""
    merged: list[tuple[Ints, int, int]] = []
    for box, hue, area in sorted(blobs, key=lambda blob: -blob[2]):
        for index, (other, other_hue, other_area) in enumerate(merged):
            gap = np.maximum(box[:2] - other[2:], other[:2] - box[2:]).max()
            if gap < (0.5 * (other[2:] - other[:2]).min() if hue == other_hue else 0):
                both = np.concatenate([np.minimum(box, other)[:2], np.maximum(box, other)[2:]])
                merged[index] = both, other_hue, area + other_area
                break
        else:
            merged.append((box, hue, area))
    areas = [*sorted((area for _, _, area in merged), reverse=True), 0, 0, 0]
    least = max(areas[0] / 8, areas[1] / 2)
    return [
        Blot(float(box[1] + box[3] - 1) / 2, float(box[0] + box[2] - 1) / 2, hue, area)
        for box, hue, area in merged
        if area >= least
    ]
