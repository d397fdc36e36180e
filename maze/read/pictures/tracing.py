"""Solve a maze on its pixels by the cheapest route. What it has to cross tells whether to trust it.

So a shadow, a pencil mark or a faint grid needs no rule.
"""

from dataclasses import dataclass, replace
from heapq import heappop, heappush
from math import ceil, dist, inf

import numpy as np

from maze.base.arrays import Bools, Bytes, Floats
from maze.base.errors import MazeError, Message
from maze.base.graph import regions_of
from maze.base.work import SLICE, Work, span
from maze.read.hints import Pixel, Taps
from maze.read.pictures.bitmaps import Array, dilated, eroded, grown, pooled, usual
from maze.read.pictures.ends import Unsure, ends_of
from maze.read.pictures.figure import Lines, corridor_width, stroke_width
from maze.read.pictures.light import INK, WALL

# All that hinders a route is put as a darkness.
DOUBTFUL, REAL_WALL = 25, 80
_SLIT, _OUTSIDE, _COLOUR = 36, 38, 55
_NARROW = 0.12  # of a corridor: so near a line on both sides, a gap may be a flaw in it
_CORRIDOR = 9  # pixels: a picture is shrunk for as long as its corridors stay so wide
_BALL = 1.6  # corridors: the radius of a ball that rolls round the outside, and is too large to get in
_POCKET = 0.08  # of the largest part; less is a dent in the outline
_NEAR = 4  # corridors from an opening, within which a mark outside the maze points at it
_ROUND = 0.06  # how much the radius of a round maze may vary
_SHADES = 0.47, 0.19  # of the ink, which pales in a hairline: our banks, and a bridge's shadow
_BANKS = 0.04  # of a maze with bridges, at least, is the shade between its corridors
_BANKED = 4  # times a bank's width, at most, is a corridor's; a thinner shade is a wall's own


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
        is_free = self.inside[own := self.own(pixel)]
        places = np.array([own]) if is_free else np.argwhere(self.inside)
        x, y = (places[((places - own) ** 2).sum(axis=1).argmin(), ::-1] * self.step + self.origin).tolist()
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
    parts = regions_of((pale := share < 0.3) | lines.coloured).areas > 2 * lines.corridor**2
    is_banked = corridor_width(~pale) < _BANKED * stroke_width(~pale)
    return is_banked and bool(shadows.sum() > lines.corridor or parts.sum() > 5)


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


NO_ROUTE = Message("trace-no-route")
# The cost of a pixel of each darkness, in powers of ten: any detour is cheaper than a darker line.
_COSTS = 10 ** np.interp(np.arange(256), (12, 30, 100, 200), (0, 3, 10, 12))
_BESIDE_A_LINE = 4  # what a pixel costs more there than in a corridor's middle
_MAX_SMOOTHING = 12  # rounds
_MAX_DOUBTS = 20
_AFIELD = 8  # corridors of route in the open: so the opening found is that of something beside the maze
_SHORTEST = 2  # corridors: ends that a shorter route joins were not rightly found
_THINNEST_ROUTE = 1 / 400  # of the picture's longer side


@dataclass(frozen=True)
class Trace:
    """There are no points if there is no route. The doubts then tell where a wall is in the way."""

    points: Floats
    start: Pixel
    goal: Pixel
    doubts: list[Pixel]
    line_width: float  # that suits the corridors
    notes: tuple[str, ...]

    def enlarged(self, scale: float, side: int) -> "Trace":
        """In the pixels of a file that is `scale` times the picture, whose longer side is given."""
        points = ((np.array([self.start, self.goal, *self.doubts, *self.points]) + 0.5) * scale - 0.5).round(
            2
        )
        start, goal, *doubts = map(tuple, points[: 2 + len(self.doubts)].tolist())
        width = scale * max(self.line_width, min(2 * self.line_width, _THINNEST_ROUTE * side))
        return replace(
            self, points=points[2 + len(doubts) :], start=start, goal=goal, doubts=doubts, line_width=width
        )


def trace_of(lines: Lines, taps: Taps) -> Work[Trace | Unsure]:
    ground = yield from span(ground_of(lines), 0, 0.3)
    if not ground.inside.any():
        raise MazeError("picture-no-maze")
    ends = ends_of(taps, lines.marks, ground.openings, lines.corridor, ground.place_of)
    if isinstance(ends, Unsure):
        if len(ends.candidates) != 1 or len(ground.openings) != 1 or not (centre := ground.centre()):
            return ends
        ends = ends_of(taps, [], [*ground.openings, centre], lines.corridor, ground.place_of)
        assert not isinstance(ends, Unsure)
        ends = replace(ends, reasons=[ends.reasons[0], "point" if taps[1] else "centre"])
    placed = [ground.place_of(end) or (ground.nearest(end), False) for end in ends.places]
    start, goal = (at if tap else end for (at, _), tap, end in zip(placed, taps, ends.places, strict=True))
    if ground.own(start) == ground.own(goal):
        return Unsure(ground.openings)
    for mark in lines.marks:  # one that is no end may be an obstacle
        if min(dist(mark.middle, end) for end in (start, goal)) > lines.corridor + mark.area**0.5:
            (top, left), (bottom, right) = (
                ground.own(tuple(at[::-1])) for at in (mark.box[:2], mark.box[2:])
            )
            patch = ground.hindrance[top:bottom, left:right]
            np.maximum(patch, DOUBTFUL, out=patch)
    path = yield from span(_cheapest(ground, ground.own(start), ground.own(goal)), 0.3, 0.9)
    is_afield = "opening" in ends.reasons and _in_the_open(ground, path) > _AFIELD * ground.width
    if is_afield or (len(path) < _SHORTEST * ground.width and not all(taps)):
        return Unsure(ground.openings)
    crossed = ground.hindrance[path[:, 1], path[:, 0]]
    crossed[[0, -1]] = 0  # the ends are given
    is_walled = crossed.max() >= REAL_WALL
    spots = _crossings(path, crossed, REAL_WALL if is_walled else DOUBTFUL, ground.width)
    doubts = [(x, y) for x, y in (spots * ground.step + ground.origin).tolist()]
    doubts += ends.guessed
    for (at, is_inside), end in zip(placed, ends.places, strict=True):
        if at not in ground.openings and (not is_inside or dist(at, end) > lines.corridor):
            doubts.append(at)
    first, last = ends.reasons
    notes = [
        *ends.notes,
        Message("trace-ends", start=first, goal="another" if last == first != "point" else last),
    ]
    points = np.zeros((0, 2)) if is_walled else _eased(path, ground) * ground.step + ground.origin
    if doubts and not is_walled:
        notes.append(Message("trace-doubts", count=len(doubts)))
    return Trace(points, start, goal, doubts[:_MAX_DOUBTS], 0.35 * lines.corridor, tuple(notes))


def _in_the_open(ground: Ground, path: Array) -> int:
    """How many pixels of a path lie where the ball can roll, though they are within the outline."""
    radius = ceil(_BALL * ground.width)
    is_open = dilated((ground.depth > radius) & ground.inside, radius)
    return int(np.count_nonzero(is_open[path[:, 1], path[:, 0]]))


def _cheapest(ground: Ground, start: tuple[int, int], goal: tuple[int, int]) -> Work[Array]:
    """Dijkstra's search. The path is a chain of x and y."""
    nearness = (1 - ground.depth / np.float32(ground.width / 2 + 1)).clip(0)
    costs = (_COSTS[ground.hindrance] + _BESIDE_A_LINE * nearness**2).ravel()
    costs[~ground.hull.ravel()] = inf
    width, area = ground.hull.shape[1], np.count_nonzero(ground.inside)
    first, last = (row * width + col for row, col in (start, goal))
    # A pixel costs the same from every side, so the first way to reach it is the cheapest.
    cost, came_from = costs.data, np.where(costs == inf, 0, -1).astype(np.int32).data
    came_from[last], heap, done = last, [(0.0, last)], 0
    while heap and came_from[first] < 0:
        total, here = heappop(heap)
        for there in (here - width, here + 1, here + width, here - 1):
            if came_from[there] < 0:
                came_from[there] = here
                heappush(heap, (total + cost[there], there))
        if (done := done + 1) % SLICE == 0:
            yield min(1, done / area)
    if came_from[first] <= 0:
        raise MazeError("picture-no-maze")
    path = [first]
    while path[-1] != last:
        path.append(came_from[path[-1]])
    return np.stack(np.divmod(path, width)[::-1], axis=1)


def _crossings(path: Array, crossed: Array, least: int, width: float) -> Array:
    """The darkest point of each place where the path meets so much. Its ends may lie close to a wall."""
    found: list[Array] = []
    for at in np.argsort(-crossed.astype(np.int32), kind="stable")[: np.count_nonzero(crossed >= least)]:
        is_at_end = min(at, len(path) - 1 - at) < width / 2 and crossed[at] < INK
        if not is_at_end and len(found) < _MAX_DOUBTS and all(dist(path[at], p) > 2 * width for p in found):
            found.append(path[at])
    return np.array(found).reshape(-1, 2)


def _eased(path: Array, ground: Ground) -> Floats:
    """Like a thread that is pulled smooth, but never nearer a line than a third of a corridor."""
    points = path.astype(np.float64)

    def room(places: Floats) -> Array:
        x, y = places.round().astype(np.int32).T
        return np.asarray(ground.depth[y, x] * (ground.hindrance[y, x] < DOUBTFUL))

    least = np.minimum(room(points), max(1, ground.width // 3))[1:-1].clip(1)
    for _ in range(round(min(ground.width, _MAX_SMOOTHING))):
        moved = (points[:-2] + points[1:-1] + points[2:]) / 3
        points[1:-1] = np.where((room(moved) >= least)[:, None], moved, points[1:-1])
    return points
