"""The free space of a maze of any shape: its distance from the lines, its outside, and the ways in."""

from dataclasses import dataclass
from math import ceil

import numpy as np

from maze.base.arrays import Bools, Bytes
from maze.base.graph import regions_of
from maze.base.work import Work
from maze.read.hints import Pixel
from maze.read.pictures.bitmaps import dilated, grown, pooled
from maze.read.pictures.figure import Lines

_CORRIDOR = 12  # pixels: a picture is shrunk for as long as its corridors stay so wide
_BALL = 1.6  # corridors: the radius of a ball that rolls round the outside, and is too large to get in
_POCKET = 0.08  # of the largest part; less is a dent in the outline


@dataclass(frozen=True)
class Corridors:
    depth: Bytes  # 0 on a line, and 1 beside it
    inside: Bools
    beyond: Bools
    openings: list[Pixel]
    width: float
    step: int  # of the picture's pixels to one of these
    origin: Pixel

    @property
    def clearances(self) -> list[int]:
        """The depths to keep to, best first. The last is for want of any wider way."""
        return sorted({*_clearances(self.width), max(1, round(0.08 * self.width))}, reverse=True)

    def own(self, pixel: Pixel) -> Pixel:
        return (pixel[0] - self.origin[0]) / self.step, (pixel[1] - self.origin[1]) / self.step


def corridors_of(lines: Lines) -> Work[Corridors]:
    step = max(1, int(lines.corridor // _CORRIDOR))
    width = (lines.corridor - step + 1) / step
    radius = ceil(_BALL * width) + 1
    near = np.pad(pooled(lines.ink, step), radius + 2)
    depth = np.zeros(near.shape, dtype=np.uint8)
    for turn in range(radius + 1):
        depth += ~near
        near = grown(near, turn)
        yield 0.4 * turn / radius
    far = regions_of(depth > radius)
    outside = far.only(np.arange(len(far.areas)) == 0)
    for turn in range(radius):
        outside = grown(outside, turn)
        yield 0.4 + 0.4 * turn / radius
    rim = grown(outside, 1) & ~outside
    inside = (depth > 0) & ~outside
    for clearance in _clearances(width):
        body = _large_parts(inside & (depth >= clearance))
        if len(openings := _openings(body & rim, depth, width)) >= 2:
            break
        yield 0.9
    loose = regions_of(inside & ~_large_parts(inside) | outside)
    origin = [edge - (radius + 2) * step + (step - 1) / 2 for edge in (lines.left, lines.top)]
    beyond = loose.only(np.arange(len(loose.areas)) == 0)
    return Corridors(depth, inside & ~beyond, beyond, openings, width, step, (origin[0], origin[1]))


def _clearances(width: float) -> list[int]:
    return sorted({max(1, round(share * width)) for share in (0.27, 0.16)}, reverse=True)


def _large_parts(flags: Bools) -> Bools:
    parts = regions_of(flags)
    return parts.only(parts.areas >= _POCKET * parts.areas.max(initial=0))


def _openings(mouths: Bools, depth: Bytes, width: float) -> list[Pixel]:
    """The deepest point of each stretch where the inside meets the outside, from the top down."""
    ys, xs = np.nonzero(mouths)
    stretches = regions_of(dilated(mouths, ceil(width / 3))).labels()[ys, xs]
    found = []
    for stretch in sorted(set(stretches.tolist()))[:100]:
        depths = np.where(stretches == stretch, depth[ys, xs], 0)
        deepest = np.flatnonzero(depths == depths.max())
        found.append((float(xs[at := deepest[len(deepest) // 2]]), float(ys[at])))
    return found
