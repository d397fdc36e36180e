"""The built-in pictures for the start and the goal.

A picture fits a circle of radius 10, with y downwards. Each part is a loop of points. A third number bows the
line that leaves a point into an arc, of so many degrees clockwise. A part after ~ is cut out of the others.
"""

from collections.abc import Iterator
from math import cos, radians, sin

import numpy as np

from maze.base.arrays import Floats
from maze.draw.strokes import Strokes, bowed

SOFTENING = 1  # the width of a round pen that goes round every part
REACH = 11.5  # the radius of a picture with some room round it


def _disc(x: float, y: float, radius: float) -> str:
    return f"{x - radius} {y} 180, {x + radius} {y} 180"


def _around(count: int, *radii: float, bow: int = 0) -> str:
    angles = (radians(360 * number / count) for number in range(count))
    points = zip(angles, radii * count, strict=False)
    return ", ".join(f"{radius * sin(angle)} {-radius * cos(angle)} {bow}" for angle, radius in points)


PICTURES = {
    "star": [_around(10, 9.5, 4.4)],
    "heart": ["0 8.5, -7 1 180, -.6 -5.2, 0 -4.5, .6 -5.2 180, 7 1"],
    "flag": ["-5.5 -7.5, 8 -2.6, -4.5 2.2, -4.5 8, -5.5 8"],
    "house": [
        "0 -9, 8.5 -.8, 6 -.8, 6 7, -6 7, -6 -.8, -8.5 -.8",
        "~-1.2 7.2, -1.2 2.4 180, 1.2 2.4, 1.2 7.2",
    ],
    "flower": [_around(5, 5.4, bow=220), "~" + _disc(0, 0, 2.2)],
    "gem": ["-4.5 -6, 4.5 -6, 8.5 -1.4, 0 8.8, -8.5 -1.4", "~-5 -1.4, 5 -1.4"],
    "crown": ["-6.4 6, -8.4 -4.4, -3.8 -.6, 0 -7.4, 3.8 -.6, 8.4 -4.4, 6.4 6", "~-4.6 3.4, 4.6 3.4"],
    "mouse": [
        *(_disc(x, -4, 3.3) for x in (-5.2, 5.2)),
        "-5.3 .6 180, 5.3 .6 40, 1 7.8 110, -1 7.8 40",
        *("~" + _disc(*spot) for spot in ((-2.2, 1.2, 0.5), (2.2, 1.2, 0.5), (0, 5.7, 0.4))),
    ],
    "cheese": [
        "-8 -.6, 2.5 -7.5 55, 8 -1.6, 8 5, -8 5",
        *("~" + _disc(*spot) for spot in ((-3.6, 1.6, 0.7), (3.8, 1, 1.3), (1.4, -3.6, 0.6))),
    ],
    "fish": ["-4.6 -1 130, 9.4 0 130, -4.6 1, -8.6 4 -50, -8.6 -4", "~" + _disc(5, -1.2, 0.6)],
    "rocket": [
        "0 -9.5 60, 3.4 1, 6 4, 6 7.2, 2.6 4.8, -2.6 4.8, -6 7.2, -6 4, -3.4 1 60",
        "-1 7, 1 7, 0 9.4",
        "~" + _disc(0, -2.4, 1.1),
    ],
    "planet": [
        _disc(0, 0, 5.6),
        "-8.8 3.6 60, 8.8 -3.6 60",
        "~-4.6 3.9 -28, 6 -.5 27",
    ],
}
MARK_NAMES = ("dot", "target", *PICTURES)


def parts_of(name: str, centre: Floats | float = 0, scale: float = 1) -> Iterator[tuple[Strokes, bool]]:
    """Each part's outline, and whether it is cut out."""
    for part in PICTURES[name]:
        yield outline_of(part.lstrip("~"), centre, scale), part.startswith("~")


def outline_of(part: str, centre: Floats | float = 0, scale: float = 1) -> Strokes:
    numbers = np.array([[*point.split(), 0][:3] for point in part.split(",")], dtype=np.float64)
    points = centre + numbers[:, :2] * scale
    return bowed(points, np.roll(points, -1, axis=0), np.radians(numbers[:, 2]))


def paths_of(name: str) -> list[tuple[str, bool]]:
    """The same as SVG path data, which a canvas can draw."""
    return [(path_of(loop), is_hole) for loop, is_hole in parts_of(name)]


def path_of(loop: Strokes) -> str:
    text = "M{:.3g} {:.3g}".format(*loop.starts[0].round(2))
    for (x, y), turn, radius in zip(loop.ends.round(2), loop.turns, loop.radii(), strict=True):
        # A radius that is too short is made to fit, which keeps a half circle exact.
        reach = f"{radius:.3g}" if abs(turn) != np.pi else ".1"
        text += f"A{reach} {reach} 0 {int(abs(turn) > np.pi)} {int(turn > 0)} " if turn else "L"
        text += f"{x:.3g} {y:.3g}"
    return text
