"""Solve a maze on its pixels, by the cheapest route: dark costs more than pale, and nothing is forbidden.

So a shadow, a pencil mark or a faint grid needs no rule. What the route crosses tells whether to trust it.
"""

from dataclasses import dataclass, replace
from heapq import heappop, heappush
from math import dist, inf

import numpy as np

from maze.base.arrays import Floats
from maze.base.errors import MazeError, Message
from maze.base.work import SLICE, Work, span
from maze.read.hints import Pixel, Taps
from maze.read.pictures.bitmaps import Array
from maze.read.pictures.ends import Unsure, ends_of
from maze.read.pictures.figure import Lines
from maze.read.pictures.ground import DOUBTFUL, REAL_WALL, Ground, ground_of
from maze.read.pictures.ink import INK

NO_ROUTE = Message("trace-no-route")
# The cost of a pixel of each darkness, in powers of ten: any detour is cheaper than a darker line.
_COSTS = 10 ** np.interp(np.arange(256), (12, 30, 100, 200), (0, 3, 10, 12))
_BESIDE_A_LINE = 4  # what a pixel costs more there than in a corridor's middle
_MAX_SMOOTHING = 12  # rounds
_MAX_DOUBTS = 20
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
    crossed = ground.hindrance[path[:, 1], path[:, 0]]
    crossed[[0, -1]] = 0  # the ends are given
    is_walled = crossed.max() >= REAL_WALL
    spots = _crossings(path, crossed, REAL_WALL if is_walled else DOUBTFUL, ground.width)
    doubts = [(x, y) for x, y in (spots * ground.step + ground.origin).tolist()]
    doubts += ends.guessed + [at for at, is_inside in placed if not is_inside and at not in ground.openings]
    first, last = ends.reasons
    notes = [
        *ends.notes,
        Message("trace-ends", start=first, goal="another" if last == first != "point" else last),
    ]
    points = np.zeros((0, 2)) if is_walled else _eased(path, ground) * ground.step + ground.origin
    if doubts and not is_walled:
        notes.append(Message("trace-doubts", count=len(doubts)))
    return Trace(points, start, goal, doubts[:_MAX_DOUBTS], 0.35 * lines.corridor, tuple(notes))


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
