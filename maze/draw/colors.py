"""Colours as `#rrggbb`: reading them, and telling whether one can be seen on another."""

import re

from maze.base.errors import MazeError

BLACK, WHITE = "#000000", "#ffffff"
LEAST_CONTRAST = 2  # at which a bold shape is still seen at a glance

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


def color_of(name: str, value: object) -> str:
    text = value.strip().lower() if isinstance(value, str) else ""
    # The # is optional, because a shell takes it for the start of a comment.
    if match := re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", COLOR_NAMES.get(text, text)):
        digits = match[1]
        return "#" + (digits if len(digits) == 6 else "".join(2 * digit for digit in digits))
    raise MazeError("colour-malformed", name=name, value=value)


def mixed(color: str, other: str, share: float) -> str:
    """A colour with a share of another in it."""
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(int(level + (added - level) * share + 0.5) for level, added in pairs).hex()


def contrast(color: str, other: str) -> float:
    """WCAG's ratio, from 1 for none to 21."""
    darker, lighter = sorted(map(_luminance, (color, other)))
    return (lighter + 0.05) / (darker + 0.05)


def is_dark(color: str) -> bool:
    return contrast(color, WHITE) > contrast(color, BLACK)


def visible(color: str, paper: str) -> str:
    """The colour, made darker or lighter if it would be lost on this paper."""
    if contrast(color, paper) >= LEAST_CONTRAST:
        return color
    return mixed(color, opposite(paper), 0.7)


def opposite(color: str) -> str:
    return WHITE if is_dark(color) else BLACK


def _luminance(color: str) -> float:
    levels = (level / 255 for level in bytes.fromhex(color[1:]))
    red, green, blue = (x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in levels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
