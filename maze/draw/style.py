"""How a picture looks: its colours, line width and size."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from maze.base import values
from maze.base.errors import MazeError, quoted

BLOCKS = {"joined": "Joined", "squares": "Squares"}
NO_PAPER = "none"
MIN_SIZE, MAX_SIZE = 16, 1_000_000  # libpng reads no wider picture
LINE_WIDTHS = 0.05, 3  # the least and the most

# The basic colours of CSS.
COLOR_NAMES = {
    "black": "#000000",
    "white": "#ffffff",
    "gray": "#808080",
    "grey": "#808080",
    "silver": "#c0c0c0",
    "red": "#ff0000",
    "maroon": "#800000",
    "orange": "#ffa500",
    "yellow": "#ffff00",
    "olive": "#808000",
    "lime": "#00ff00",
    "green": "#008000",
    "aqua": "#00ffff",
    "teal": "#008080",
    "blue": "#0000ff",
    "navy": "#000080",
    "fuchsia": "#ff00ff",
    "purple": "#800080",
}


@dataclass(frozen=True, kw_only=True)
class Style:
    """Checked settings; make one with `style_of`. Colours are `#rrggbb`."""

    blocks: str = "joined"
    ink: str = "#1f2430"
    paper: str = "#ffffff"  # or NO_PAPER
    solution_color: str = "#e69f00"
    line_width: float = 1.0  # a multiple of the walls' normal width
    size: int | None = None  # the width in pixels; None suits it to the maze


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
    paper = given.get("paper", Style.paper)
    word = paper.strip().lower() if isinstance(paper, str) else None
    return Style(
        blocks=values.choice("blocks", given.get("blocks", Style.blocks), BLOCKS),
        ink=_color("ink", given.get("ink", Style.ink)),
        paper=NO_PAPER if word == NO_PAPER else _color("paper", paper),
        solution_color=_color("solution", given.get("solution_color", Style.solution_color)),
        line_width=values.decimal("line width", given.get("line_width", Style.line_width), *LINE_WIDTHS),
        size=values.whole("size", given["size"], MIN_SIZE, MAX_SIZE) if "size" in given else None,
    )


def _color(name: str, value: object) -> str:
    text = value.strip().lower() if isinstance(value, str) else ""
    # The # is optional, because a shell takes it for the start of a comment.
    if match := re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", COLOR_NAMES.get(text, text)):
        digits = match[1]
        return "#" + (digits if len(digits) == 6 else "".join(2 * digit for digit in digits))
    raise MazeError(f"The {name} colour must be like #1f2430, or a name like navy, not {quoted(value)}.")
