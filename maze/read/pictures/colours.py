"""Part a picture into its greys, which hold the walls, and its colours, which are marks or a drawn route."""

from typing import NamedTuple

import numpy as np

from maze.base.arrays import Bools, Bytes, Ints
from maze.base.graph import regions_of
from maze.read.pictures.bitmaps import Array, dilated, scanlines, usual, usual_colour

MIN_CHROMA = 44  # how far a colour's tint lies from every blend of the paper and the walls
_BLENDS = np.linspace(0, 1.8, 13)  # past the walls' own tint, which blurring drains from thin lines
_MANY_COLOURS = 0.5  # of the lines: where more are unlike the rest, the walls are of many colours
_HUE_STEP = 5  # degrees
_MAX_HUES = 6
_MAX_MARK = 0.3  # of the picture's longer side
_MAX_BLOBS = 40


class Blot(NamedTuple):
    """A patch that may mark the start or the goal."""

    box: Ints  # top, left, bottom, right
    area: int
    colour: Array
    is_plain: bool = False  # in the walls' own colour, as a letter or a smudge may be
    glows: bool = False  # lighter than all round it, as sunlight is and paint on pale paper is not

    @property
    def middle(self) -> tuple[float, float]:
        return float(self.box[1] + self.box[3] - 1) / 2, float(self.box[0] + self.box[2] - 1) / 2


class Parted(NamedTuple):
    rgb: Bytes
    grey: Bytes
    coloured: Bools
    marks: list[Blot]


def parted(rgb: Bytes, wall: Array | None = None) -> Parted:
    """`wall` is the walls' colour, if one was named. It then becomes black."""
    red, green, blue = channels = [np.ascontiguousarray(rgb[..., channel]) for channel in range(3)]
    if wall is None:
        grey = ((red * np.uint16(77) + green * np.uint16(150) + blue * np.uint16(29)) >> 8).astype(np.uint8)
    else:
        apart = [np.maximum(c, aim) - np.minimum(c, aim) for c, aim in zip(channels, wall, strict=True)]
        grey = np.maximum(np.maximum(apart[0], apart[1]), apart[2])
    dark, light = _either_side(scanlines(rgb), scanlines(grey))
    usuals = (
        usual_colour(dark) if wall is None else wall,
        usual_colour(light),
        usual_colour(scanlines(rgb, 30)),
    )
    is_foreign = _are_foreign(*usuals)
    if wall is None and is_foreign[_keys(*dark.T)].mean() > _MANY_COLOURS:
        return Parted(rgb, np.minimum(np.minimum(red, green), blue), np.zeros(grey.shape, dtype=np.bool_), [])
    coloured = is_foreign[keys := _keys(red, green, blue)]
    if not coloured.any():
        return Parted(rgb, grey, coloured, [])
    count, family_of_key = _hue_families(np.bincount(keys[coloured], minlength=1 << 15))
    families = np.zeros(grey.shape, dtype=np.uint8)
    families[coloured] = family_of_key[keys[coloured]]
    blots = [blot for number in range(count) for blot in _blots(families == number + 1, rgb)]
    return Parted(rgb, grey, coloured, merged(blots))


def _keys(red: Bytes, green: Bytes, blue: Bytes) -> Array:
    """Each colour as a number, with five bits a channel."""
    return np.asarray((red >> 3).astype(np.uint16) << 10 | (green >> 3).astype(np.uint16) << 5 | blue >> 3)


def _either_side(rgb: Bytes, grey: Bytes) -> tuple[Array, Array]:
    """The colours on the dark side and on the light side of some edges: the walls' and the paper's."""
    shades, colours = grey.ravel().astype(np.int16), rgb.reshape(-1, 3)
    steps = abs(np.diff(shades, append=shades[-1]))
    edges = np.flatnonzero(steps >= usual(steps, 0.999) / 3)[:, None]
    near = (edges[:: 1 + len(edges) // 5000] + np.arange(-2, 4)).clip(0, len(shades) - 1)
    darkest, lightest = (near[np.arange(len(near)), pick(shades[near], 1)] for pick in (np.argmin, np.argmax))
    return colours[darkest], colours[lightest]


def _are_foreign(dark: Array, light: Array, commonest: Array) -> Bools:
    """For each key, whether its tint is no blend of these, in any shade."""
    tints = _tint(*(8 * level + 4 for level in np.unravel_index(np.arange(1 << 15), (32, 32, 32))))
    weak, strong = sorted((_tint(*dark.astype(float)), _tint(*light.astype(float))), key=abs)
    blends = [*(weak + _BLENDS * (strong - weak)), weak / 2, strong / 2, _tint(*commonest)]
    return np.asarray(np.min([abs(tints - blend) for blend in blends], axis=0) >= MIN_CHROMA)


def _tint(red: Array, green: Array, blue: Array) -> Array:
    """A colour without its brightness, as a complex number: its size is the chroma, and its angle the hue."""
    return np.asarray(red - (green + blue) / 2 + 0.75**0.5 * 1j * (green - blue))


def hue_of(colour: Array) -> Array:
    return np.asarray(np.degrees(np.angle(_tint(*colour))) % 360)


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


def _hue_families(counts: Array) -> tuple[int, Bytes]:
    """How many hues are common, and for each colour of five bits a channel the nearest of them, from 1."""
    hues = hue_of(np.array(np.unravel_index(np.arange(1 << 15), (32, 32, 32))))
    bins = np.bincount((hues // _HUE_STEP).astype(np.int32), counts, 360 // _HUE_STEP)
    is_peak = (bins > 0) & np.all([bins >= np.roll(bins, shift) for shift in (-2, -1, 1, 2)], axis=0)
    tops = sorted(np.flatnonzero(is_peak), key=lambda top: -bins[top])[:_MAX_HUES]
    peaks = [int(top) * _HUE_STEP + _HUE_STEP // 2 for top in tops]
    apart = abs((hues[:, None] - np.array(peaks) + 180) % 360 - 180)
    return len(peaks), (apart.argmin(axis=1) + 1).astype(np.uint8)


def _blots(family: Bools, rgb: Bytes) -> list[Blot]:
    """The patches of one hue that are too small to be a route, and no sliver of a route's edge."""
    regions = regions_of(family, corners_join=True)
    sizes = (regions.boxes[:, 2:] - regions.boxes[:, :2]).max(axis=1, initial=0)
    is_small = sizes <= max(1, _MAX_MARK * max(regions.shape))
    is_small &= regions.areas >= np.minimum(sizes * sizes / 8, 3 * sizes)
    largest = np.argsort(-regions.areas, kind="stable")[:_MAX_BLOBS]
    return [blot_of(regions.boxes[index], family, rgb) for index in largest if is_small[index]]


def blot_of(box: Ints, flags: Bools, rgb: Bytes) -> Blot:
    top, left, bottom, right = box.tolist()
    own, reach = flags[top:bottom, left:right], max(bottom - top, right - left)
    near = np.s_[max(0, top - reach) : bottom + reach, max(0, left - reach) : right + reach]
    around = usual_colour(scanlines(rgb[near], 30)[~scanlines(dilated(flags[near], 1), 30)], 0.85)
    pixels = rgb[top:bottom, left:right][own]
    strengths = abs(pixels - around).sum(axis=1)
    colour = usual_colour(pixels[strengths >= usual(strengths)])  # its edge is blended with the paper
    return Blot(box, int(np.count_nonzero(own)), colour, glows=bool((colour > 0.9 * around).all()))


def merged(blots: list[Blot]) -> list[Blot]:
    """A ring and its dot are one mark, as are a word's letters."""
    marks: list[Blot] = []
    for blot in sorted(blots, key=lambda blot: -blot.area):
        for index, mark in enumerate(marks):
            gap = np.maximum(blot.box[:2] - mark.box[2:], mark.box[:2] - blot.box[2:]).max()
            is_alike = abs(blot.colour - mark.colour).max() < MIN_CHROMA
            if gap < is_alike * (mark.box[2:] - mark.box[:2]).min() / 2:
                box = np.append(np.minimum(blot.box, mark.box)[:2], np.maximum(blot.box, mark.box)[2:])
                marks[index] = mark._replace(box=box, area=mark.area + blot.area)
                break
        else:
            marks.append(blot)
    return marks[:_MAX_BLOBS]
