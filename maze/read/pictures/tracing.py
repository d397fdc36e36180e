"""Solve a maze on its pixels: search its corridors, then ease the path to their middle."""

from dataclasses import dataclass

import numpy as np

from maze.base.arrays import Bools, Floats, where
from maze.base.errors import MazeError, Message
from maze.base.graph import NONE, distances, downhill
from maze.base.work import Work, span
from maze.read.hints import Pixel
from maze.read.pictures.bitmaps import Array
from maze.read.pictures.colours import Blot
from maze.read.pictures.corridors import Corridors, corridors_of
from maze.read.pictures.ends import chosen_ends
from maze.read.pictures.figure import Lines

NO_ROUTE = Message("trace-no-route")
_NEAR = 4  # corridors from an opening, within which a mark outside the maze points at it
_ROUNDS, _NUDGES = 6, 8


@dataclass(frozen=True)
class Trace:
    """In the file's own pixels. There are no points if there is no route."""

    points: Floats
    start: Pixel
    goal: Pixel
    line_width: float  # that suits the corridors
    notes: tuple[str, ...]


def trace_of(
    lines: Lines, marks: list[Blot], taps: tuple[Pixel | None, Pixel | None], scale: float
) -> Work[Trace]:
    """`scale` is the number of the file's pixels to one of the picture's."""
    corridors = yield from span(corridors_of(lines), 0, 0.3)
    ends, notes = _ends(corridors, marks, taps)
    points = np.zeros((0, 2))
    for clearance in corridors.clearances:
        if len(path := (yield from span(_path(corridors, clearance, ends), 0.3, 0.8))):
            points = yield from span(_eased(path, corridors), 0.8, 1)
            if clearance < 0.12 * corridors.width:
                notes[-1] = Message("trace-narrow-gap", route=notes[-1])
            break

    def in_file(own: Array) -> Floats:
        return np.asarray((own * corridors.step + corridors.origin + 0.5) * scale - 0.5).round(2)

    start, goal = map(tuple, in_file(np.array(ends)).tolist())
    notes = [Message("trace-on-pixels"), *notes]
    return Trace(in_file(points), start, goal, 0.3 * lines.corridor * scale, tuple(notes))


def _ends(
    corridors: Corridors, marks: list[Blot], taps: tuple[Pixel | None, Pixel | None]
) -> tuple[list[Pixel], list[str]]:
    ys, xs = np.nonzero(corridors.inside)
    if not len(ys):
        raise MazeError("picture-no-maze")

    def nearest_inside(x: float, y: float) -> Pixel:
        at = ((xs - x) ** 2 + (ys - y) ** 2).argmin()
        return float(xs[at]), float(ys[at])

    def place_of(pixel: Pixel, is_tap: bool) -> Pixel | None:
        x, y = corridors.own(pixel)
        height, width = corridors.depth.shape
        if not corridors.beyond[min(max(round(y), 0), height - 1), min(max(round(x), 0), width - 1)]:
            return nearest_inside(x, y)
        away, opening = min(
            ((np.hypot(x - a, y - b), (a, b)) for a, b in corridors.openings), default=(np.inf, None)
        )
        return opening if away <= _NEAR * corridors.width else nearest_inside(x, y) if is_tap else None

    start, goal, notes = chosen_ends(marks, taps, corridors.width * corridors.step, place_of)
    reasons = ["point" if tap else "mark" for tap in taps]
    ends, known = [start, goal], [end for end in (start, goal) if end]
    free = [
        o
        for o in corridors.openings
        if all(np.hypot(*np.subtract(o, end)) > 1.5 * corridors.width for end in known)
    ]
    spare = [(opening, "opening") for opening in free]
    if len(free) + len(known) == 1 == len(corridors.openings):
        middle = nearest_inside((xs.min() + xs.max()) / 2, (ys.min() + ys.max()) / 2)
        spare.append((middle, "centre"))
    if len(known) < 2 and len(spare) + len(known) != 2:
        raise MazeError("trace-ends-unknown", openings=len(corridors.openings))
    for index in range(2):
        if not ends[index]:
            ends[index], reasons[index] = spare.pop(0)
    first, last = reasons[0], "another" if reasons[1] == reasons[0] else reasons[1]
    return [end for end in ends if end], [*notes, Message("trace-ends", start=first, goal=last)]


def _path(corridors: Corridors, clearance: int, ends: list[Pixel]) -> Work[Floats]:
    """The shortest chain of pixels that keeps clear of the lines, but at its ends."""
    free: Bools = corridors.inside & (corridors.depth >= clearance)
    for x, y in ends:
        box = tuple(slice(max(0, int(at) - clearance), int(at) + clearance + 1) for at in (y, x))
        free[box] = corridors.inside[box]
    pixels, width = where(free), free.shape[1]
    index = np.full(free.size, NONE, dtype=np.int32)
    index[pixels] = np.arange(len(pixels), dtype=np.int32)
    table = np.stack([index[pixels + step] for step in (-width, 1, width, -1)], axis=1)
    start, goal = (int(index[int(y) * width + int(x)]) for x, y in ends)
    moves = yield from distances(table, [goal])
    nearer, path = downhill(table, moves).data, [] if moves[start] == NONE else [start]
    while path and path[-1] != goal:
        path.append(nearer[path[-1]])
    return np.stack(np.divmod(pixels[path], width)[::-1], axis=1).astype(np.float64)


def _eased(path: Floats, corridors: Corridors) -> Work[Floats]:
    """Like a stiff thread that the walls push away. A round that would cross a line is not kept."""
    height = np.minimum(corridors.depth, np.uint8(0.6 * corridors.width + 1)).astype(np.float32)
    for round in range(_ROUNDS if len(path) > 4 else 0):
        eased = _evenly(path)
        push = 0.35 if round < _ROUNDS - 1 else 0.05
        for _ in range(_NUDGES):
            middle = eased[1:-1]
            slope = [_at(height, middle + step) - _at(height, middle - step) for step in np.eye(2)]
            moved = (eased[:-2] + middle + eased[2:]) / 3 + push * np.stack(slope, axis=1) / 2
            is_clear = _at(height, moved) >= np.minimum(_at(height, middle), min(2, corridors.width / 3))
            middle[is_clear] = moved[is_clear]
        if corridors.inside[tuple(_evenly(eased, 0.25).round().astype(np.int32).T[::-1])].all():
            path = eased
        yield round / _ROUNDS
    return path


def _evenly(path: Floats, spacing: float = 1.5) -> Floats:
    along = np.append(0, np.hypot(*np.diff(path, axis=0).T).cumsum())
    places = np.linspace(0, along[-1], int(along[-1] / spacing) + 3)
    return np.stack([np.interp(places, along, axis) for axis in path.T], axis=1)


def _at(field: Array, points: Floats) -> Floats:
    """Between pixels, a blend of the four around."""
    whole = np.floor(points).astype(np.int32)
    (x, y), (right, down) = whole.T, (points - whole).T
    upper, lower = (field[row, x] * (1 - right) + field[row, x + 1] * right for row in (y, y + 1))
    return np.asarray(upper * (1 - down) + lower * down)
