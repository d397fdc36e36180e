"""Gems, keys and doors, and the numbers that give their order in a solution.

Each is a list of parts in the manner of pictures.py. A key and its door share a shape as well as a colour:
it is the key's head, and the hole in the door. static/viewer/items.js paints the same parts.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from maze.base.arrays import Floats
from maze.draw.colors import BLACK, WHITE, is_dark, visible
from maze.draw.pictures import outline_of, path_of
from maze.draw.primitives import Layer
from maze.draw.strokes import Strokes, straight
from maze.draw.style import Style
from maze.model.items import LOCKS
from maze.model.maze import Maze
from maze.model.scene import Scene

# On light paper and on dark. None is like the usual start, goal or solution.
ITEM_COLORS = {
    "gem": ("#0a9bb8", "#4fd8ee"),
    "circle": ("#b01f75", "#ff8fcb"),
    "triangle": ("#1b7f3b", "#6fdc8c"),
    "square": ("#5b3fc4", "#b7a4ff"),
    "star": ("#8a5a00", "#f2d45c"),
}
_UNITS = {"square": 0.04, "hex": 0.04, "triangle": 0.032, "polar": 0.039}  # cells to a unit of a picture
ITEM_UNITS = {"wall": _UNITS, "block": {shape: round(1.2 * unit, 3) for shape, unit in _UNITS.items()}}
MIN_ITEM_SCALE = 16  # with fewer pixels to a cell, items shrink no further
ROOM_SHADE = 0.08  # the opacity of the ink on a room's floor, in a wall maze
PEN, HOLE_PEN, RIM = 1.2, 0.8, 2.8  # round pens; the last is of the paper, and sets an item off
Part = tuple[
    Strokes, str, float, bool
]  # its paint ("own", "paper" or a colour), its pen, and if it is filled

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


def _parts(name: str, at: Floats | float = 0, unit: float = 1) -> list[Part]:
    """Of `gem-1`, `key-circle`, `door-star`, `order-3` and so on."""
    kind, _, which = name.partition("-")
    if kind == "order":  # a badge, above its cell and to the right
        at, unit = at + np.array([10.5, -10.5]) * unit, 0.75 * unit
        disc, lines = outline_of("-9 0 180, 9 0 180", at, unit), _NUMBERS[int(which) - 1]
        digits = [(outline_of(line, at, unit).only(slice(-1)), WHITE, 1.65, False) for line in lines]
        return [(disc, WHITE, 2.2, False), (disc, BLACK, 0, True), *digits]
    body, *holes = _GEM if kind == "gem" else (_DOOR, _SHAPES[which]) if kind == "door" else (_SHAFT,)
    solid = [outline_of(body, at, unit)]
    solid += [outline_of(_SHAPES[which], at + _HEAD * unit, _HEAD_SIZE * unit)] if kind == "key" else []
    parts = [(loop, paint, pen, True) for paint, pen in (("paper", RIM), ("own", PEN)) for loop in solid]
    return parts + [(outline_of(hole, at, unit), "paper", HOLE_PEN, True) for hole in holes]


def item_layers(maze: Maze, named: list[tuple[str, int]], paper: str, growth: float) -> Iterator[Layer]:
    unit = ITEM_UNITS[maze.kind][maze.shape] * max(1, growth)
    for name, cell in named:
        own = ITEM_COLORS.get(name.partition("-")[2], ITEM_COLORS["gem"])[is_dark(paper)]
        paints = {"own": visible(own, paper), "paper": paper}
        for line, paint, pen, is_filled in _parts(name, _centre(maze, cell), unit):
            yield Layer(name, line, paints.get(paint, paint), pen * unit, fill=is_filled)


def order_of(scene: Scene) -> list[tuple[str, int]]:
    """A walk may double back on itself, so each gem and key has a number: its turn to be taken."""
    gives = scene.maze.items.gives
    taken = dict.fromkeys(cell for cell in (scene.route.tolist() if gives else ()) if cell in gives)
    return [(f"order-{turn}", cell) for turn, cell in enumerate(taken, 1)]


def room_layers(maze: Maze, style: Style) -> Iterator[Layer]:
    for first, last in maze.items.rooms if maze.kind == "wall" else ():
        (left, top), (right, bottom) = _centre(maze, first) - 0.5, _centre(maze, last) + 0.5
        corners = np.array([(left, top), (right, top), (right, bottom), (left, bottom)])
        yield Layer("room", straight(corners, np.roll(corners, -1, axis=0)), style.ink, fill=ROOM_SHADE)


def _centre(maze: Maze, cell: int) -> Floats:
    centre: Floats = maze.grid.tiling.centres(np.array([cell], dtype=np.int32))[0]
    return centre


def unlike_gems(style: Style, maze: Maze) -> Style:
    """Among gems, a start or a goal that looked like one would be taken for one more."""
    crowned = {"gem": "crown"} if maze.items.gems else {}
    start, goal = (crowned.get(mark, mark) for mark in (style.start_mark, style.goal_mark))
    return replace(style, start_mark=start, goal_mark=goal)


def item_pictures() -> dict[str, object]:
    """The same as SVG path data, which a canvas can draw."""
    names = [f"{kind}-{shape}" for shape in LOCKS for kind in ("key", "door")]
    names += "gem", *(f"order-{turn}" for turn in range(1, len(_NUMBERS) + 1))
    return {name: [(path_of(line), *look) for line, *look in _parts(name)] for name in names}
