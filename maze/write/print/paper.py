"""Page sizes and margins, and the boxes that a page is cut into. Lengths are in millimetres."""

import re
from typing import NamedTuple

from maze.base.errors import MazeError, either, quoted

Size = tuple[float, float]

PAGE_SIZES: dict[str, Size] = {
    "a3": (297, 420),
    "a4": (210, 297),
    "a5": (148, 210),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
}
ORIENTATIONS = "auto", "portrait", "landscape"
SIDES = 70, 1200  # the least and the most
GAP = 9  # between two mazes

_UNITS = {"mm": 1, "cm": 10, "in": 25.4, '"': 25.4}
_NUMBER, _UNIT = r"(\d{1,4}(?:[.,]\d{1,4})?|\.\d{1,4})", '(mm|cm|in|")(?:ch|ches)?'


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def middle(self) -> float:
        return self.left + self.width / 2

    def less(self, top: float = 0, bottom: float = 0) -> "Box":
        return Box(self.left, self.top + top, self.width, self.height - top - bottom)

    def cut(self, across: int, down: int) -> list["Box"]:
        """Equal parts, in the order of reading."""
        step, drop = (self.width + GAP) / across, (self.height + GAP) / down
        places = ((col, row) for row in range(down) for col in range(across))
        return [
            Box(self.left + col * step, self.top + row * drop, step - GAP, drop - GAP) for col, row in places
        ]


def page_size(value: object) -> Size:
    """
    >>> page_size("A5"), page_size("10 x 20 cm")
    ((148, 210), (100.0, 200.0))
    """
    text = "".join(str(value).lower().split())
    if text in PAGE_SIZES:
        return PAGE_SIZES[text]
    if not (match := re.fullmatch(f"{_NUMBER}(?:{_UNIT})?[x×]{_NUMBER}{_UNIT}", text, re.ASCII)):
        sizes = either([*PAGE_SIZES, "a size with its unit like 6x9in", "148x210mm"])
        raise MazeError(f"The page must be {sizes}, not {quoted(value)}.")
    size = _millimetres(match[1], match[2] or match[4]), _millimetres(match[3], match[4])
    if min(size) < SIDES[0] or max(size) > SIDES[1]:
        raise MazeError(
            f"Each side of the page must be from {SIDES[0]} to {SIDES[1]} mm, unlike {quoted(value)}."
        )
    return size


def length(name: str, value: object) -> float:
    text = "".join(str(value).lower().split())
    if match := re.fullmatch(_NUMBER + _UNIT, "0mm" if text == "0" else text, re.ASCII):
        return _millimetres(match[1], match[2])
    raise MazeError(f"The {name} must be a length with its unit, like 12mm or 0.5in, not {quoted(value)}.")


def turned(size: Size, orientation: str) -> Size:
    """With `auto`, a size stays as it was given."""
    short, long = sorted(size)
    return {"portrait": (short, long), "landscape": (long, short)}.get(orientation, size)


def arrangements(count: int) -> list[tuple[int, int]]:
    """Every way to set so many things in columns and rows."""
    return [(across, count // across) for across in range(1, count + 1) if count % across == 0]


def arrangement(count: int, size: Size) -> tuple[int, int]:
    """The one in which squares are largest."""
    return max(arrangements(count), key=lambda way: min(size[0] / way[0], size[1] / way[1]))


def _millimetres(number: str, unit: str) -> float:
    return round(float(number.replace(",", ".")) * _UNITS[unit], 3)
