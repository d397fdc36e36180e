"""The start and the goal: a dot, a target, a built-in picture, an emoji or a word.

static/viewer/figures.js follows the same rules.
"""

import re
from collections.abc import Iterator

import numpy as np

from maze.base.arrays import Floats
from maze.draw.colors import LEAST_CONTRAST, contrast, opposite
from maze.draw.pictures import MARK_NAMES, PICTURES, REACH, SOFTENING, parts_of
from maze.draw.primitives import Disc, Layer, Text
from maze.draw.strokes import straight
from maze.draw.style import Style
from maze.model.maze import Maze

Part = Layer | Disc | Text

MARGIN = 1  # cells of paper round a maze
START_RADIUS = 0.32
GOAL_RADII = (0.36, 0.24, 0.13)  # a target: its ring, the paper within, and the dot
PAD = 0.42  # the radius of the disc that a picture stands on
ROOMY = 1.4  # between blocks a picture is this much larger, since it hides no thin wall
LABEL = 0.8  # the height of a word's label
MIN_MARK_SCALE = 18  # with fewer pixels to a cell, the start and goal shrink no further
# Part of the sign before it: joined emoji, accents, selectors, skin tones, tags, a flag's second half.
TRAILING = (
    "\u200d.|[\u0300-\u036f\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]|[\U0001f1e6-\U0001f1ff]$"
)


def marks_of(maze: Maze, style: Style, scale: float) -> Iterator[Part]:
    growth = max(1, MIN_MARK_SCALE / scale)
    extent = np.array(maze.grid.tiling.extent, dtype=np.float64)
    centres = maze.grid.tiling.centres(np.array([maze.start_cell, maze.goal_cell], dtype=np.int32))
    ends = (
        ("start", style.start_mark, style.start_color, "dot"),
        ("goal", style.goal_mark, style.goal_color, "target"),
    )
    labels: list[Part] = []
    taken = None
    for centre, (name, mark, color, plain) in zip(centres, ends, strict=True):
        if is_word(mark):
            taken = _label_place(mark, centre, extent, growth, taken)
            labels += _label(name, mark, color, taken, growth)
            mark = plain
        is_plain = mark in ("dot", "target")
        size = max(growth, 1 if is_plain or maze.kind == "wall" else ROOMY)
        # A mark that has outgrown the margin moves in, rather than be cut by the picture's edge.
        inset = np.minimum((GOAL_RADII[0] if is_plain else PAD) * size - MARGIN, extent / 2)
        yield from mark_parts(name, mark, color, style.ground, centre.clip(inset, extent - inset), size)
    yield from labels


def is_word(mark: str) -> bool:
    """Whether it is too wide for a cell."""
    return mark not in MARK_NAMES and len(_signs(mark)) > 1


def _signs(text: str) -> str:
    return re.sub(TRAILING, "", text)


def mark_parts(name: str, mark: str, color: str, ground: str, centre: Floats, size: float) -> Iterator[Part]:
    x, y = centre.tolist()
    pad = ground if contrast(color, ground) >= LEAST_CONTRAST else opposite(color)
    if pad != ground or mark not in ("dot", "target"):
        yield Layer(name, straight(centre[None], centre[None]), pad, 2 * PAD * size)
    if mark == "dot":
        yield Disc(name, x, y, START_RADIUS * size, color)
    elif mark == "target":
        for radius, ring in zip(GOAL_RADII, (color, pad, color), strict=True):
            yield Disc(name, x, y, radius * size, ring)
    elif mark in PICTURES:
        unit = PAD * size / REACH
        for loop, is_hole in parts_of(mark, centre, unit):
            yield Layer(name, loop, pad if is_hole else color, SOFTENING * unit, fill=1)
    else:
        yield Text(name, mark, x, y, 1.6 * PAD * size, color, bold=True, max_width=2 * PAD * size)


def _label_place(word: str, centre: Floats, extent: Floats, growth: float, taken: Floats | None) -> Floats:
    """The x, y and width of a word's label. It stands in the nearer margin, where it hides no wall."""
    height = LABEL * growth
    ems = sum(0.62 if sign < "\u2000" else 1.15 for sign in _signs(word))
    width = min(height * (0.7 * ems + 0.7), extent[0] + 2 * MARGIN)
    above = height / 2 - 0.95 * MARGIN
    y, other = (above, extent[1] - above)[:: 1 if centre[1] <= extent[1] / 2 else -1]
    # In a fine maze the label outgrows the margin, and steps aside for its mark.
    aside = (width / 2 + PAD * growth) * (abs(y - centre[1]) < height / 2 + PAD * growth)
    x = centre[0] + (aside if centre[0] <= extent[0] / 2 else -aside)
    x = np.clip(x, width / 2 - MARGIN, extent[0] + MARGIN - width / 2)
    is_taken = taken is not None and taken[1] == y and abs(taken[0] - x) < (taken[2] + width) / 2
    return np.array([x, other if is_taken else y, width], dtype=np.float64)


def _label(name: str, word: str, color: str, place: Floats, growth: float) -> list[Part]:
    (x, y, width), height = place.tolist(), LABEL * growth
    left, right = (np.array([[x + way * (width - height) / 2, y]], dtype=np.float64) for way in (-1, 1))
    text = Text(name, word, x, y, 0.7 * height, lettering(color), bold=True, max_width=width - height / 2)
    return [Layer(name, straight(left, right), color, height), text]


def lettering(color: str) -> str:
    """White wherever bold letters can be read in it, as it looks better on a strong colour than black."""
    return "#ffffff" if contrast(color, "#ffffff") >= 3 else "#000000"
