"""From a text, an outline or a picture to the settings that hide it: its cells, their grid, and the ends.

The route is drawn on rooms. In a block maze those are every other cell, so a picture takes twice the side.
"""

from collections.abc import Callable, Mapping
from functools import partial
from math import isqrt

import numpy as np

from maze.base import values
from maze.base.arrays import Bools, Longs
from maze.base.errors import MazeError, terms
from maze.base.limits import MAX_HIDING_CELLS, MAX_SIDE
from maze.grids import Position, tiling_of
from maze.grids.fitting import refitted
from maze.grids.masks import OUTLINES, PACKED, cells_of_mask, mask_size, mask_text

MARGIN = 3  # rooms round a picture, for the wrong turns
OUTLINE_SIDES = {1: 15, 2: 13}  # rooms, by their pitch: a heart is then 150 to 200 moves
PICTURE_ROOMS = 400  # that any other picture covers, if it is free to choose
LONGEST_SIDE = 60  # rooms, however little of a picture is ink
SET_BY_A_PICTURE = "hidden", "hidden_text", "rows", "cols", "start", "goal"

Settings = dict[str, object]
Given = Mapping[str, object]
Size = tuple[int, int]
Painter = Callable[[int, int], Bools]  # the picture, as large as fits so many rows and columns of rooms


def cells_of_hidden(hidden: str) -> Bools:
    """A packed picture, by row and column."""
    if not PACKED.fullmatch(hidden) or not (size := mask_size(hidden)):
        raise MazeError("hidden-unknown", hidden=hidden, outlines=terms(OUTLINES))
    return cells_of_mask(hidden, tiling_of("square", *size)).reshape(size)


def hiding(hidden: str, given: Given) -> Settings:
    """Complete the settings, for an outline's name or packed cells. Those are kept, if the grid is theirs."""
    if hidden in OUTLINES:
        return _framed(partial(_outline, hidden), (OUTLINE_SIDES[_pitch(given)],) * 2, given)
    cells, asked = cells_of_hidden(hidden), _asked(given)
    is_resized = ((asked > 0) & (asked != cells.shape)).any()
    return hiding_picture(cells, given) if is_resized else _settings(cells, hidden, given)


def hiding_picture(picture: Bools, given: Given) -> Settings:
    """For a picture of any size. It is cropped, and then scaled."""
    if not picture.any():
        raise MazeError("hidden-empty")
    rows, cols = np.nonzero(picture)
    picture = picture[rows.min() : rows.max() + 1, cols.min() : cols.max() + 1]
    longest = max(picture.shape)
    side = min(isqrt(PICTURE_ROOMS * longest**2 // len(rows)), LONGEST_SIDE)
    height, width = (max(1, length * side // longest) for length in picture.shape)

    def paint(height: int, width: int) -> Bools:
        before, after = tiling_of("square", *picture.shape), tiling_of("square", height, width)
        ink = refitted(picture.ravel(), before, after).reshape(height, width)
        is_thin = 3 * _squares(ink).sum() < ink.sum()  # too thin for the route to go out and back
        return ~_squares(~np.pad(ink, (1, 0))) if is_thin else ink

    return _framed(paint, (height, width), given)


def hiding_text(text: str, given: Given) -> Settings:
    from maze.grids.capitals import UNIT, wrappings, written  # late, since a link holds cells

    ways = [(lines, written(lines).shape) for lines in wrappings(text)]
    squarest = min((size for _, size in ways), key=max)

    def paint(height: int, width: int) -> Bools:
        scales = [min(UNIT * height // rows, UNIT * width // cols) for _, (rows, cols) in ways]
        for scale in range(max(scales), UNIT - 1, -1):
            ink = written(ways[scales.index(max(scales))][0], scale)
            if ink.shape[0] <= height and ink.shape[1] <= width:
                return ink
        rows, cols = (_pitch(given) * (side + 1) + 1 for side in squarest)
        raise MazeError("hidden-text-needs-room", rows=rows, cols=cols)

    return _framed(paint, squarest, given, least=squarest)


def _framed(paint: Painter, usual: Size, given: Given, least: Size = (1, 1)) -> Settings:
    """Centre a picture on its grid. A side that is not given follows from the picture's proportions."""
    pitch, asked = _pitch(given), _asked(given)
    rooms = (asked + pitch - 1) // pitch
    margins = np.maximum(MARGIN, rooms // 8)  # which give way before the picture does
    inner = np.maximum.reduce([rooms - 2 * margins, np.minimum(rooms - 2, least), (rooms + 1) // 2])
    zoomed = -(-inner[::-1] * usual // usual[::-1]) if inner.any() else usual
    inner = np.where(inner, inner, zoomed)
    rows, cols = np.where(asked, asked, pitch * (inner + 2 * MARGIN - 1) + 1).tolist()
    _check_size(rows * cols)
    ink = paint(*inner.tolist()).repeat(pitch, axis=0).repeat(pitch, axis=1)
    ink = _squares(ink) if pitch > 1 else ink  # a cell between rooms is ink if they all are
    spare = np.subtract((rows, cols), ink.shape)
    before = spare // (2 * pitch) * pitch
    cells = np.pad(ink, np.transpose([before, spare - before]))
    return _settings(cells, mask_text(cells), given)


def _squares(ink: Bools) -> Bools:
    return ink[:-1, :-1] & ink[1:, :-1] & ink[:-1, 1:] & ink[1:, 1:]


def _pitch(given: Given) -> int:
    return 2 if str(given.get("kind")).strip().lower() == "block" else 1


def _asked(given: Given) -> Longs:
    """The rows and the columns, with 0 for what is not given."""
    sides = {name: values.whole(name, given[name], 1, MAX_SIDE) for name in ("rows", "cols") if name in given}
    return np.array([sides.get("rows", 0), sides.get("cols", 0)], dtype=np.int64)


def _check_size(cells: int) -> None:
    if cells > MAX_HIDING_CELLS:
        raise MazeError("hidden-too-large", cells=cells, limit=MAX_HIDING_CELLS)


def _outline(name: str, height: int, width: int) -> Bools:
    side = min(height, width)
    ink = cells_of_mask(name, tiling_of("square", side, side)).reshape(side, side)
    rows, cols = np.indices(ink.shape)
    cleft = 2 * rows + abs(2 * cols + 1 - side) <= min(side // 2, 8)  # at so few cells a heart's own is lost
    return ink & ~cleft if name == "heart" else ink


def _settings(cells: Bools, hidden: str, given: Given) -> Settings:
    """The ends lie on opposite sides, next to where the route enters the picture and leaves it."""
    _check_size(cells.size)
    if not (stops := stops_in(cells)):
        raise MazeError("hidden-empty")
    rows, cols = cells.shape
    (first_row, first_col), (last_row, last_col) = stops[0], stops[-1]
    last_row = first_row if abs(last_row - first_row) == 1 else last_row  # which blocks cannot have
    last_col = first_col if abs(last_col - first_col) == 1 else last_col
    across = {"start": (first_row, 0), "goal": (last_row, cols - 1)}
    ends = across if len(stops) % 4 else {"start": (0, first_col), "goal": (rows - 1, last_col)}
    # Walls are the usual kind, since they make the walk half as long.
    return {"kind": "wall", "rows": rows, "cols": cols, **ends, **given, "hidden": hidden}


def lines_in(ink: Bools) -> list[tuple[int, int]]:
    """The first row of each line of a picture, and the row after its last. A row of accents is no line."""
    bounds = np.flatnonzero(np.diff(np.pad(ink.any(axis=1), 1))).reshape(-1, 2).tolist()
    tallest = max((bottom - top for top, bottom in bounds), default=0)
    return [(top, bottom) for top, bottom in bounds if 2 * (bottom - top) > tallest]


def stops_in(ink: Bools) -> list[Position]:
    """The two ends of each line of a picture, as an ox would plough them."""
    stops: list[Position] = []
    for top, bottom in lines_in(ink):
        cols, rows = np.nonzero(ink[top:bottom].T)
        ends = [(top + int(rows[cols == col].max()), col) for col in (int(cols[0]), int(cols[-1]))]
        stops += ends[::-1] if len(stops) % 4 else ends
    return stops
