"""Colours as `#rrggbb`: reading and comparing them, the defaults, the tints of cells, and the themes."""

import re

from maze.base.errors import MazeError
from maze.draw.primitives import LUMA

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


def deepened(color: str, paper: str, least: float) -> str:
    """The colour, made just so much darker or lighter as it needs for this contrast, also as a grey."""
    shades = (mixed(color, opposite(paper), step / 50) for step in range(50))
    enough = (s for s in shades if min(contrast(s, paper), contrast(gray(s), gray(paper))) >= least)
    return next(enough, opposite(paper))


def gray(color: str) -> str:
    """As it is printed in black ink alone."""
    level = round(sum(share * each for share, each in zip(LUMA, bytes.fromhex(color[1:]), strict=True)))
    return "#" + f"{level:02x}" * 3


def opposite(color: str) -> str:
    return WHITE if is_dark(color) else BLACK


def _luminance(color: str) -> float:
    levels = (level / 255 for level in bytes.fromhex(color[1:]))
    red, green, blue = (x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in levels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


# The start, the goal and the solution are from Okabe and Ito's palette, which colour-blind people tell apart.
LIGHT = {
    "ink": "#1f2430",
    "paper": "#ffffff",
    "solution_color": "#e69f00",
    "start_color": "#0072b2",
    "goal_color": "#d55e00",
}
DARK = {
    "ink": "#7683a3",
    "paper": "#14171f",
    "solution_color": "#e69f00",
    "start_color": "#56b4e9",
    "goal_color": "#ff8a3d",
}
# On a dark screen, dark corridors would read as walls. There a block maze is the light one, dimmed.
LIT = {"ink": "#30384b", "dimming": 0.17}

# On light paper and on dark. The first is the player's line; then come the tints of maze/replay/tints.py.
TINTS = {
    "walked": ("#56b4e9", "#2f86c0"),
    "trail": ("#8fcdf1", "#256a99"),
    "back": ("#f6ecdc", "#33291f"),
    "queue": ("#f0c93a", "#a8800a"),
    "visit": ("#cfe7f7", "#1d3a52"),
    "lifeline": ("#00b386", "#00a37a"),
    "hold": ("#e08bbb", "#b0538a"),
    "loop": ("#f0a6cd", "#8f3d6c"),
    "cut-off": ("#f3e27a", "#6f6416"),
    "opened": ("#7fdcbf", "#0d7a5c"),
    "closed": ("#f07a2b", "#e0641a"),
    "near": ("#fff3b0", "#6f6114"),
    "middle": ("#7fd1b9", "#0f5c4d"),
    "far": ("#6f8fe8", "#34318c"),
}

_KEYS = "ink", "paper", "solution_color", "start_color", "goal_color", "start_mark", "goal_mark"

# A theme is only a set of keys, written out in links, so changing one here changes nobody's maze.
THEMES: dict[str, dict[str, str]] = {"Classic": {}} | {
    name: dict(zip(_KEYS, keys.split(), strict=True))
    for name, keys in {
        "Newsprint": "1a1a1a f7f3ea c8372d 1a1a1a c8372d dot flag",
        "Garden": "2f6b45 fbf7e4 e07b39 6b4f3a d4437c mouse flower",
        "Pantry": "8a4b2d fff4dc 3d8f8a 5c6370 d68a00 mouse cheese",
        "Sea": "14628c e8f7fa f0833a e8590c 8a3ffc fish gem",
        "Berry": "7b2d6b fff0f5 12a08f 0b7f72 e0245e star heart",
        "Space": "6660c9 0f1030 ffd166 7fe3f0 ff9e6b rocket planet",
        "Blueprint": "dbe9ff 17458f ffc94d ffffff ffc94d dot house",
    }.items()
}
