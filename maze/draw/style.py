"""How a picture looks. The keys of the look have the same names in links, flags and `maze.save`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from maze.base import values
from maze.base.errors import MazeError, quoted
from maze.draw.colors import color_of

BLOCKS = {"joined": "Joined", "squares": "Squares"}
NO_PAPER = "none"
MIN_SIZE, MAX_SIZE = 16, 1_000_000  # libpng reads no wider picture
LINE_WIDTHS = 0.05, 3  # the least and the most
MAX_MARK_LENGTH = 12  # characters, of which one emoji may take ten
# Controls, what reverses the text around it, and what XML cannot hold.
NOT_IN_MARKS = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"


@dataclass(frozen=True, kw_only=True)
class Style:
    """Checked settings; make one with `style_of`. Colours are `#rrggbb`."""

    ink: str = "#1f2430"
    paper: str = "#ffffff"  # or NO_PAPER
    solution_color: str = "#e69f00"
    start_color: str = "#0072b2"
    goal_color: str = "#d55e00"
    start_mark: str = "dot"  # the name of a built-in picture, or else a text
    goal_mark: str = "target"
    blocks: str = "joined"
    line_width: float = 1.0  # a multiple of the walls' normal width
    size: int | None = None  # the width in pixels; None suits it to the maze


def _paper(value: object) -> str:
    is_none = isinstance(value, str) and value.strip().lower() == NO_PAPER
    return NO_PAPER if is_none else color_of("paper", value)


def _mark(role: str, value: object) -> str:
    text = value.strip() if isinstance(value, str) else ""
    if 0 < len(text) <= MAX_MARK_LENGTH and not re.search(NOT_IN_MARKS, text):
        return text
    raise MazeError(
        f"The {role} mark must be a built-in picture's name, an emoji or a word of up to {MAX_MARK_LENGTH} "
        f"characters, not {quoted(value)}."
    )


_CHECKS: dict[str, Callable[[object], str | float]] = {
    "ink": partial(color_of, "ink"),
    "paper": _paper,
    "solution_color": partial(color_of, "solution"),
    "start_color": partial(color_of, "start"),
    "goal_color": partial(color_of, "goal"),
    "start_mark": partial(_mark, "start"),
    "goal_mark": partial(_mark, "goal"),
    "blocks": lambda value: values.choice("blocks", value, BLOCKS),
    "line_width": lambda value: values.decimal("line width", value, *LINE_WIDTHS),
}
LOOK_KEYS = tuple(_CHECKS)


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
    size = values.whole("size", given["size"], MIN_SIZE, MAX_SIZE) if "size" in given else None
    return Style(**_look(given), size=size)


def look_keys(settings: Mapping[str, object]) -> dict[str, str]:
    """The keys of the look that were given, checked, and written as a link has them.

    >>> look_keys({"ink": "navy", "line_width": 2, "paper": None, "rows": 9})
    {'ink': '000080', 'line_width': '2'}
    """
    texts = {key: f"{v:g}" if isinstance(v, float) else v for key, v in _look(given_in(settings)).items()}
    return {key: text if key.endswith("_mark") else text.removeprefix("#") for key, text in texts.items()}


def _look(given: Mapping[str, object]) -> dict[str, Any]:
    return {key: check(given[key]) for key, check in _CHECKS.items() if key in given}
