"""How a picture looks. The keys of the look have the same names in links, flags and `maze.save`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import Any

from maze.base import values
from maze.base.errors import MazeError, Message
from maze.draw.colors import DARK, LIGHT, color_of, is_dark, visible
from maze.draw.primitives import PIXELS_PER

BLOCKS = {"joined": "Joined", "squares": "Squares"}
HIGHLIGHTS = "distance", "flaws"
NO_PAPER = "none"
MIN_SIZE, MAX_SIZE = 16, 1_000_000  # libpng reads no wider picture
LINE_WIDTHS = 0.05, 3  # the least and the most
MAX_MARK_LENGTH = 12  # characters, of which one emoji may take ten
# Controls, what reverses the text around it, and what XML cannot hold.
NOT_IN_MARKS = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"


@dataclass(frozen=True, kw_only=True)
class Style:
    """Checked settings; make one with `style_of`. Colours are `#rrggbb`."""

    ink: str = LIGHT["ink"]
    paper: str = LIGHT["paper"]  # or NO_PAPER
    solution_color: str = LIGHT["solution_color"]
    start_color: str = LIGHT["start_color"]
    goal_color: str = LIGHT["goal_color"]
    start_mark: str = "dot"  # the name of a built-in picture, or else a text
    goal_mark: str = "target"
    blocks: str = "joined"
    line_width: float = 1.0  # a multiple of the walls' normal width
    highlight: str | None = None
    size: float | None = None  # the width in pixels; None suits it to the maze
    unit: str = "px"  # in which the size was given
    thickness: float | None = None  # in pixels, of walls that are drawn as closed outlines

    @property
    def ground(self) -> str:
        """What the picture will be seen on. With no paper, light ink implies a dark ground."""
        if self.paper != NO_PAPER:
            return self.paper
        return (LIGHT if visible(self.ink, LIGHT["paper"]) == self.ink else DARK)["paper"]


def _paper(value: object) -> str:
    is_none = isinstance(value, str) and value.strip().lower() == NO_PAPER
    return NO_PAPER if is_none else color_of("paper", value)


def _mark(role: str, value: object) -> str:
    text = value.strip() if isinstance(value, str) else ""
    if 0 < len(text) <= MAX_MARK_LENGTH and not re.search(NOT_IN_MARKS, text):
        return text
    raise MazeError("mark-malformed", role=role, limit=MAX_MARK_LENGTH, value=value)


_CHECKS: dict[str, Callable[[object], str | float]] = {
    "ink": partial(color_of, "ink"),
    "paper": _paper,
    "solution_color": partial(color_of, "solution"),
    "start_color": partial(color_of, "start"),
    "goal_color": partial(color_of, "goal"),
    "start_mark": partial(_mark, "start"),
    "goal_mark": partial(_mark, "goal"),
    "blocks": lambda value: values.choice("blocks", value, BLOCKS),
    "line_width": lambda value: values.decimal(Message("name-line-width"), value, *LINE_WIDTHS),
}
LOOK_KEYS = tuple(_CHECKS)
PICTURE_KEYS = (*LOOK_KEYS, "highlight", "size", "thickness")


def given_in(settings: Mapping[str, object]) -> dict[str, object]:
    """The settings without those that a form or a command left blank."""
    return {
        name: value
        for name, value in settings.items()
        if value is not None and not (isinstance(value, str) and not value.strip())
    }


def style_of(settings: Mapping[str, object]) -> Style:
    """Check a style from a form or the command line. Keys that are not a style's are ignored."""
    given = given_in(settings)
    chosen = _look(given)
    if "highlight" in given:
        chosen["highlight"] = values.choice("highlight", given["highlight"], HIGHLIGHTS)
    if "size" in given:
        chosen["size"], chosen["unit"] = _size(given["size"])
    if "thickness" in given:
        chosen["thickness"] = _thickness(given["thickness"])
    return Style(**_colors_for(chosen.get("paper", NO_PAPER)) | chosen)


def _colors_for(paper: str) -> dict[str, Any]:
    """The colours that stand in for those not chosen."""
    if paper == NO_PAPER:
        return {}
    return {key: visible(color, paper) for key, color in (DARK if is_dark(paper) else LIGHT).items()}


def _size(value: object) -> tuple[float, str]:
    if length := values.length(value):
        number, unit = length
        if MIN_SIZE <= (pixels := number * PIXELS_PER[unit]) <= MAX_SIZE:
            return pixels, unit
        least, most = ceil(10 * MIN_SIZE / PIXELS_PER[unit]) / 10, int(MAX_SIZE / PIXELS_PER[unit])
        raise MazeError("size-out-of-range", least=least, most=most, unit=unit, value=value)
    if isinstance(value, str) and re.search("[a-zA-Z]", value):
        raise MazeError("size-malformed", value=value)
    return values.whole("size", value, MIN_SIZE, MAX_SIZE), "px"


def _thickness(value: object) -> float:
    if (length := values.length(value)) and length[0]:
        return length[0] * PIXELS_PER[length[1]]
    raise MazeError("thickness-malformed", value=value)


def look_keys(settings: Mapping[str, object]) -> dict[str, str]:
    """The keys of the look that were given, checked, and written as a link has them.

    >>> look_keys({"ink": "navy", "line_width": 2, "paper": None, "rows": 9})
    {'ink': '000080', 'line_width': '2'}
    """
    texts = {key: f"{v:g}" if isinstance(v, float) else v for key, v in _look(given_in(settings)).items()}
    return {key: text if key.endswith("_mark") else text.removeprefix("#") for key, text in texts.items()}


def _look(given: Mapping[str, object]) -> dict[str, Any]:
    return {key: check(given[key]) for key, check in _CHECKS.items() if key in given}
