"""Gems, keys and doors, and the numbers that give their order in a solution.

Each is a list of parts in the manner of pictures.py. A key and its door share a shape as well as a colour:
it is the key's head, and the hole in the door. static/viewer/items.js paints the same parts.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from maze.base.arrays import Floats, Ints
from maze.draw.colors import BLACK, WHITE, is_dark, visible
from maze.draw.pictures import outline_of, path_of
from maze.draw.primitives import Layer
from maze.draw.strokes import Strokes, straight
from maze.draw.style import Style
from maze.model.items import LOCKS
from maze.model.maze import Maze

# On light paper and on dark. None is like the usual start, goal or solution.
ITEM_COLORS = {
    "gem": ("#0a9bb8", "#4fd8ee"),
    "circle": ("#b01f75", "#ff8fcb"),
    "triangle": ("#1b7f3b", "#6fdc8c"),
    "square": ("#5b3fc4", "#b7a4ff"),
    "star": ("#8a5a00", "#f2d45c"),
}
ITEM_UNIT = {"square": 0.04, "hex": 0.04, "triangle": 0.032, "polar": 0.039}  # cells to a unit of a picture
ITEM_ROOMY = 1.2  # times as large between blocks, where they hide no thin wall
ROOM_SHADE = 0.08  # the opacity of the ink on a room's floor, in a wall maze
ITEM_PEN, ITEM_RIM = 1.2, 2.8  # round pens: of its own colour, and of the paper that sets it off
MIN_ITEM_SCALE = 16  # with fewer pixels to a cell, items shrink no further
BADGE, BADGE_AT, BADGE_PEN = 0.03, 0.42, 2.2  # a number's unit, how far up and right it stands, and its pen

_SHAPES = {
    "circle": "-4.8 0 180, 4.8 0 180",
    "triangle": "0 -5.4, 5.6 4.2, -5.6 4.2",
    "square": "-4.2 -4.2, 4.2 -4.2, 4.2 4.2, -4.2 4.2",
    "star": "0 -6, 1.6 -1.8, 6 -1.6, 2.6 1.2, 3.7 5.4, 0 3, -3.7 5.4, -2.6 1.2, -6 -1.6, -1.6 -1.8",
}
_SHAFT = "-.8 -2, 7.9 6.8, 4.7 10, 4.1 9.5, 6.2 7.4, 4.2 5.4, 2.4 7.2, 1.8 6.6, 3.7 4.8, -2 -.8"
_HEAD, _HEAD_SIZE = -3, 1.2  # how far up and left it lies, and how much larger it is than the hole
_DOOR = "-8.4 9.2, -8.4 -3.2 90, -2.4 -9.2, 2.4 -9.2 90, 8.4 -3.2, 8.4 9.2"
_GEM = (
    "-5 -7.4, 5 -7.4, 9.2 -2.2, 0 9, -9.2 -2.2",
    *("-8 -2.2, 8 -2.2", "-2.2 -6, -3.4 -2.2, 0 6.6, -3.4 -2.2", "2.2 -6, 3.4 -2.2, 0 6.6, 3.4 -2.2"),
)
_DIGITS = (  # open lines
    "-2.2 -3, .8 -5, .8 5",
    "-3 -2.4 215, 2.2 0, -3 5, 3.2 5",
    "-2.6 -3.4 240, -.2 -.3 250, -2.9 3",
    "1.6 5, 1.6 -5, -3.6 2.2, 3.6 2.2",
    "2.6 -5, -2 -5, -2.4 -.5 270, -2.7 3.6",
    "1.2 -5, -2.6 .6 180, 2.6 3.4 180, -2.6 .6",
    "-3 -5, 3 -5, -1 5",
    "0 -.5 180, 0 -5 180, 0 -.5 180, 0 5 180, 0 -.5",
    "-1.2 5, 2.6 -.6 180, -2.6 -3.4 180, 2.6 -.6",
)
_NUMBERS = *zip(_DIGITS), ("-5.4 -3, -3.6 -4.4, -3.6 4.4", "0 -2 180, 4.8 -2, 4.8 2 180, 0 2, 0 -2")


def _parts(name: str, at: Floats | float = 0, unit: float = 1) -> list[tuple[Strokes, bool]]:
    """Each part of `gem-1`, `key-circle` and so on, and whether it is cut out."""
    kind, _, shape = name.partition("-")
    if kind == "key":
        head = outline_of(_SHAPES[shape], at + _HEAD * unit, _HEAD_SIZE * unit)
        return [(outline_of(_SHAFT, at, unit), False), (head, False)]
    body, *holes = _GEM if kind == "gem" else (_DOOR, _SHAPES[shape])
    return [(outline_of(part, at, unit), part in holes) for part in (body, *holes)]


def item_layers(maze: Maze, style: Style, scale: float) -> Iterator[Layer]:
    unit, paper = ITEM_UNIT[maze.shape] * max(1, MIN_ITEM_SCALE / scale), style.ground
    unit *= ITEM_ROOMY if maze.kind == "block" else 1
    for first, last in maze.items.rooms if maze.kind == "wall" else ():
        (left, top), (right, bottom) = _centre(maze, first) - 0.5, _centre(maze, last) + 0.5
        corners = np.array([(left, top), (right, top), (right, bottom), (left, bottom)])
        yield Layer("room", straight(corners, np.roll(corners, -1, axis=0)), style.ink, fill=ROOM_SHADE)
    for name, cell in maze.items.named():
        color = visible(ITEM_COLORS.get(name.partition("-")[2], ITEM_COLORS["gem"])[is_dark(paper)], paper)
        parts = _parts(name, _centre(maze, cell), unit)
        yield from (Layer(name, loop, paper, ITEM_RIM * unit) for loop, cut in parts if not cut)
        for loop, cut in parts:
            yield Layer(
                name, loop, paper if cut else color, (ITEM_PEN / 1.5 if cut else ITEM_PEN) * unit, fill=1
            )


def order_layers(maze: Maze, route: Ints, growth: float) -> Iterator[Layer]:
    """A walk may double back on itself, so each gem and key has a number: its turn to be taken."""
    unit, taken = BADGE * growth, dict.fromkeys(cell for cell in route.tolist() if cell in maze.items.gives)
    for cell, lines in zip(taken, _NUMBERS, strict=False):
        at = _centre(maze, cell) + np.array([1, -1]) * (BADGE_AT + 5 * (unit - BADGE))
        for color, across in ((WHITE, 21), (BLACK, 18)):
            yield Layer("order", straight(at[None], at[None]), color, across * unit)
        yield from (
            Layer("order", outline_of(line, at, unit).only(slice(-1)), WHITE, BADGE_PEN * unit)
            for line in lines
        )


def _centre(maze: Maze, cell: int) -> Floats:
    centre: Floats = maze.grid.tiling.centres(np.array([cell], dtype=np.int32))[0]
    return centre


def unlike_gems(style: Style, maze: Maze) -> Style:
    """Among gems, a start or a goal that looked like one would be taken for one more."""
    start, goal = (
        "crown" if mark == "gem" and maze.items.gems else mark for mark in (style.start_mark, style.goal_mark)
    )
    return replace(style, start_mark=start, goal_mark=goal)


def item_paths() -> dict[str, object]:
    """The same as SVG path data, which a canvas can draw."""
    names = ["gem", *(f"{kind}-{shape}" for shape in LOCKS for kind in ("key", "door"))]
    return {
        "ITEM_PICTURES": {name: [(path_of(loop), cut) for loop, cut in _parts(name)] for name in names},
        "NUMBERS": [
            "".join(path_of(outline_of(line).only(slice(-1))) for line in lines) for lines in _NUMBERS
        ],
    }
