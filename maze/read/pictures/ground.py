"""The ground that a route is traced on: what each pixel costs, the outline, and the ways in."""

from dataclasses import dataclass
from math import ceil, dist

import numpy as np

from maze.base.arrays import Bools, Bytes
from maze.base.graph import regions_of
from maze.base.work import Work
from maze.read.hints import Pixel
from maze.read.pictures.bitmaps import Array, dilated, eroded, grown, pooled, usual
from maze.read.pictures.figure import Lines
from maze.read.pictures.ink import INK, WALL

# All that hinders a route is put as a darkness.
DOUBTFUL, REAL_WALL = 25, 80
_SLIT, _OUTSIDE, _COLOUR = 36, 38, 55
_NARROW = 0.12  # of a corridor: so near a line on both sides, a gap may be a flaw in it
_CORRIDOR = 9  # pixels: a picture is shrunk for as long as its corridors stay so wide
_BALL = 1.6  # corridors: the radius of a ball that rolls round the outside, and is too large to get in
_POCKET = 0.08  # of the largest part; less is a dent in the outline
_NEAR = 4  # corridors from an opening, within which a mark outside the maze points at it
_ROUND = 0.06  # how much the radius of a round maze may vary
_SHADES = 0.45, 0.17  # of the ink: as we draw the banks between corridors, and a bridge's shadow
_BANKS = 0.04  # of a maze with bridges, at least, is the shade between its corridors


@dataclass(frozen=True)
class Ground:
    hindrance: Bytes
    depth: Bytes  # 0 on a line, and 1 beside it
    hull: Bools  # no route leaves it
    inside: Bools  # the free pixels within the outline
    beyond: Bools  # those round it
    openings: list[Pixel]  # like all places here, in the picture's pixels
    width: float  # of a corridor, in the ground's
    step: int  # of the picture's pixels to one of the ground's
    origin: Array

    def own(self, pixel: Pixel) -> tuple[int, int]:
        x, y = ((pixel - self.origin) / self.step).round().clip(0, np.subtract(self.hull.shape[::-1], 1))
        return int(y), int(x)

    def place_of(self, pixel: Pixel) -> tuple[Pixel, bool] | None:
        """The nearest free place, and whether it is inside. What lies outside means the opening near it."""
        if not self.beyond[self.own(pixel)]:
            return self.nearest(pixel), True
        opening = min(self.openings, key=lambda opening: dist(opening, pixel), default=None)
        if opening and dist(opening, pixel) <= _NEAR * self.width * self.step:
            return opening, False
        if self.hull[self.own(pixel)]:
            return self.nearest(pixel), True
        is_near = (
            len(self.openings) < 2 and dist(self.nearest(pixel), pixel) <= 2 * _NEAR * self.width * self.step
        )
        return (self.nearest(pixel), False) if is_near else None

    def nearest(self, pixel: Pixel) -> Pixel:
        places = np.argwhere(self.inside)[:, ::-1] * self.step + self.origin
        x, y = places[((places - pixel) ** 2).sum(axis=1).argmin()].tolist()
        return x, y

    def centre(self) -> Pixel | None:
        """Of a round maze that has a room there."""
        rim = np.argwhere(self.hull & ~eroded(self.hull, 1))[:, ::-1] * self.step + self.origin
        x, y = middle = (rim.min(axis=0) + rim.max(axis=0)) / 2
        radii = np.hypot(*(rim - middle).T)
        is_room = self.depth[self.own((x, y))] >= 0.6 * self.width
        return (float(x), float(y)) if is_room and np.ptp(radii) < 2 * _ROUND * radii.mean() else None


def ground_of(lines: Lines) -> Work[Ground]:
    step = max(1, int(lines.corridor // _CORRIDOR))
    width = (lines.corridor - step + 1) / step
    radius = ceil(_BALL * width) + 1

    def shrunk(pixels: Array) -> Array:
        return np.pad(pooled(pixels, step), radius + 2)

    darkness = shrunk(_hindrance(lines))
    stains = dilated(eroded(darkness, reach := ceil(lines.width / step + width / 4)), reach)
    darkness -= np.where(stains < REAL_WALL, stains, np.uint8(0))  # what is broad and pale is no line
    darkness -= np.minimum(darkness, np.uint8(min(DOUBTFUL, usual(darkness[darkness < INK]))))
    walls = shrunk(lines.ink) & (darkness >= INK)
    depth = yield from _depths(walls, radius)
    to_outline = yield from _depths(long := shrunk(lines.long), radius)
    far = regions_of(to_outline > radius)
    outside = far.only(np.arange(len(far.areas)) == 0)
    for turn in range(radius):
        outside = grown(outside, turn)
    hull = _hull(long)
    outside |= ~hull
    free = ~walls & ~outside
    loose = regions_of(free & ~_large_parts(free) | outside)
    beyond = loose.only(np.arange(len(loose.areas)) == 0)
    rooms = regions_of(free & ~beyond)
    inside = rooms.only(rooms.areas >= width**2 / 3)  # not the eye of a letter
    is_slit = depth <= round(_NARROW * width)
    mouths = _large_parts(inside & ~is_slit) & grown(outside, 1)
    origin = np.array([part.start for part in lines.box[::-1]]) - (radius + 2) * step + (step - 1) / 2
    openings = [(x, y) for x, y in (_deepest(mouths, depth, width) * step + origin).tolist()]
    hindrance = np.maximum(darkness, np.maximum(is_slit * np.uint8(_SLIT), outside * np.uint8(_OUTSIDE)))
    return Ground(hindrance, depth, hull, inside, beyond, openings, width, step, origin)


def has_bridges(lines: Lines) -> bool:
    """Whether shade lies between outlined corridors, and others cast a shadow on them or cut them apart."""
    share = lines.darkness / np.float32(usual(lines.darkness[lines.long], 0.98))
    banks, shadows = (eroded((abs(share - tone) < tone / 3) & ~lines.coloured, 1) for tone in _SHADES)
    if banks.mean() < _BANKS or usual(share[dilated(banks, 3) & ~banks], 0.75) < 0.65:
        return False
    parts = regions_of((share < 0.3) | lines.coloured).areas > 2 * lines.corridor**2
    return bool(shadows.sum() > lines.corridor or parts.sum() > 5)


def _hindrance(lines: Lines) -> Bytes:
    """A colour may be a wall or a drawn route, so it is doubtful. A mark is free."""
    tinted = np.minimum(lines.darkness, WALL) * np.float32(_COLOUR / WALL)
    darkness = np.where(lines.coloured, tinted.astype(np.uint8), lines.darkness)
    corner = np.tile([part.start for part in lines.box], 2)
    for mark in lines.marks:
        top, left, bottom, right = (mark.box - corner + (-2, -2, 2, 2)).clip(0)
        if max(bottom - top, right - left) < 3 * lines.corridor or mark.area > lines.corridor**2:
            darkness[top:bottom, left:right] *= lines.long[top:bottom, left:right]
    return darkness


def _depths(near: Bools, radius: int) -> Work[Bytes]:
    depth = np.zeros(near.shape, dtype=np.uint8)
    for turn in range(radius + 1):
        depth += ~near
        near = grown(near, turn)
        yield 0.5
    return depth


def _hull(flags: Bools) -> Bools:
    """The convex hull: in each row, what lies within the figure's reach in every direction."""
    rows, sides = np.flatnonzero(flags.any(axis=1)), []
    slopes = np.tan(np.linspace(-1.57, 1.57, 181))[:, None]
    for side in (flags, flags[:, ::-1]):
        reach = (side[rows].argmax(axis=1) - slopes * rows).min(axis=1, keepdims=True)
        first = (reach + slopes * np.arange(len(flags))).max(axis=0)
        sides.append(np.arange(flags.shape[1]) >= first[:, None] - 0.01)
    return np.asarray(sides[0] & sides[1][:, ::-1])


def _large_parts(flags: Bools) -> Bools:
    parts = regions_of(flags)
    return parts.only(parts.areas >= _POCKET * parts.areas.max(initial=0))


def _deepest(mouths: Bools, depth: Bytes, width: float) -> Array:
    """The deepest point of each stretch where the inside meets the outside, from the top down."""
    ys, xs = np.nonzero(mouths)
    stretches = regions_of(dilated(mouths, ceil(width / 3))).labels()[ys, xs]
    found = []
    for stretch in sorted(set(stretches.tolist()))[:100]:
        depths = np.where(stretches == stretch, depth[ys, xs], 0)
        deepest = np.flatnonzero(depths == depths.max())
        found.append((xs[at := deepest[len(deepest) // 2]], ys[at]))
    return np.array(found).reshape(-1, 2)
