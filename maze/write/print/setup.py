"""The page, and the other options that worksheets and books share. Lengths are in millimetres.

The options have the same names in links and flags.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from maze.base import values
from maze.base.errors import MazeError, Message, quoted
from maze.base.languages import RIGHT_TO_LEFT, language_of, printed
from maze.draw.colors import LEAST_CONTRAST, WHITE, color_of, contrast, deepened
from maze.draw.style import LOOK_KEYS, NO_PAPER, Style, given_in, style_of
from maze.links.payload import site_folder
from maze.write.fonts import lettering_of

if TYPE_CHECKING:
    from maze.draw.lettering.lines import Lettering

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

STOCKS = {"white": 0.002252, "cream": 0.0025, "premium": 0.002347}  # inches of spine to a page

BLACK = "#000000"  # any other dark colour is printed as a screen of dots, or with four inks
ROUTE = "#a61c00"  # dark, so that an answer can be followed in a black-and-white copy
# Ratios of lightness to the paper, so they hold in grey too. An answer's route has to outdo its walls.
PRINTED_CONTRAST, ROUTE_CONTRAST = 3, 7
PER_PAGE, ANSWERS_PER_PAGE = (1, 2, 4, 6), (0, 1, 2, 4, 6, 9, 12)
LEAST_ROOM = 45  # millimetres between the margins
# What a set prints, and the most characters of each. A word that is given as empty is left out.
WORDS = {
    "title": (Message("paper-title"), 200),
    "subtitle": ("", 200),
    "author": ("", 200),
    "imprint": ("", 600),
    "blurb": ("", 600),
    "mazes_word": (Message("paper-mazes-word"), 40),
    "message": ("", 300),
    "maze_word": (Message("paper-maze-word"), 40),
    "level_word": (Message("paper-level-word"), 40),
    "name_word": (Message("paper-name-word"), 40),
    "answers_word": (Message("paper-answers-word"), 40),
    "seed_word": (Message("paper-seed-word"), 40),
}
DEFAULTS = {"page": "a4", "orientation": "auto", "margin": "13mm", "gutter": "0", "per_page": 1}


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

    def inset(self, margin: float) -> "Box":
        return Box(self.left + margin, self.top + margin, self.width - 2 * margin, self.height - 2 * margin)

    def band(self, top: float, bottom: float) -> "Box":
        """Between these shares of its height."""
        return self.less(top * self.height, (1 - bottom) * self.height)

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
    text = str(value).strip().lower()
    if text in PAGE_SIZES:
        return PAGE_SIZES[text]
    across, _, down = text.replace("×", "x").partition("x")
    unit = down.lstrip("0123456789., ")  # in 6x9in it is the width's too
    sides = across if values.length(across) else across + unit, down
    if any((values.length(side) or (0, "px"))[1] == "px" for side in sides):
        raise MazeError("page-malformed", sizes=list(PAGE_SIZES), value=value)
    size = values.millimetres("page", sides[0]), values.millimetres("page", sides[1])
    if min(size) < SIDES[0] or max(size) > SIDES[1]:
        raise MazeError("page-side-out-of-range", least=SIDES[0], most=SIDES[1], value=value)
    return size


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


@dataclass(frozen=True, kw_only=True)
class Setup:
    size: Size
    orientation: str
    margin: float
    gutter: float  # added to the margin on the side of the binding
    per_page: int
    answers_per_page: int | None  # None leaves it to the kind of set
    lang: str
    words: Mapping[str, str]
    page_numbers: bool
    grayscale: bool
    qr: str  # the site that the codes open, or "" for none
    stock: str
    cover_color: str
    style: Style
    font: object

    @cached_property
    def lettering(self) -> "Lettering":
        """Made when first used, so that the page previews a maze without words before it has HarfBuzz."""
        return lettering_of(self.font, self.lang)

    @property
    def is_leftward(self) -> bool:
        """Then everything is planned as usual, and changes sides as it is drawn."""
        return self.lang in RIGHT_TO_LEFT

    def sided(self, box: Box, across: float) -> Box:
        """Where a box comes on a sheet of this width."""
        return box._replace(left=across - box.right) if self.is_leftward else box

    def frame(self, number: int) -> Box:
        """What lies within a page's margins. Page 1 is a right-hand page, bound on its left."""
        return Box(self.gutter * (number % 2), 0, self.size[0] - self.gutter, self.size[1]).inset(self.margin)

    def numbered(self, word: str, number: int) -> str:
        text = self.words[word]
        return text.replace("{n}", str(number)) if "{n}" in text else f"{text} {number}".strip()

    def seed_line(self, seed: str) -> str:
        return self.words["seed_word"] and f"{self.words['seed_word']} {printed(quoted(seed), self.lang)}"


def setup_of(options: Mapping[str, object], defaults: Mapping[str, object]) -> Setup:
    given = DEFAULTS | dict(defaults) | given_in(options)
    orientation = values.choice("orientation", given["orientation"], ORIENTATIONS)
    answers, lang = given.get("answers_per_page"), language_of(given.get("lang"))
    grayscale = values.switch("grayscale", given.get("grayscale", False))
    setup = Setup(
        size=turned(page_size(given["page"]), orientation),
        orientation=orientation,
        margin=values.millimetres("margin", given["margin"]),
        gutter=values.millimetres("gutter", given["gutter"]),
        per_page=_among(Message("name-per-page"), given["per_page"], PER_PAGE),
        answers_per_page=None
        if answers is None
        else _among(Message("name-answers-per-page"), answers, ANSWERS_PER_PAGE),
        lang=lang,
        words={name: _words(name, options.get(name), lang) for name in WORDS},
        page_numbers=values.switch(Message("name-page-numbers"), given.get("page_numbers", True)),
        grayscale=grayscale,
        qr=site_folder(str(given["qr"]), "qr") if "qr" in given else "",
        stock=values.choice("stock", given.get("stock", "white"), STOCKS),
        cover_color=color_of("cover", given.get("cover_color", "#14507a")),
        style=_style(given, grayscale),
        font=given.get("font"),
    )
    if min(setup.frame(1)[2:]) < LEAST_ROOM:
        raise MazeError("page-margins-too-wide", least=LEAST_ROOM)
    return setup


def _style(given: Mapping[str, object], grayscale: bool) -> Style:
    look = {"ink": BLACK, "solution_color": ROUTE} | {key: given[key] for key in LOOK_KEYS if key in given}
    look |= {key: BLACK for key in LOOK_KEYS if grayscale and key.endswith("_color")} | {"paper": NO_PAPER}
    style = printable(style_of(look))
    return replace(style, solution_color=deepened(style.solution_color, WHITE, ROUTE_CONTRAST))


def printable(style: Style) -> Style:
    """With colours that show on its paper. On white, one that was meant for a dark paper is replaced."""
    paper = WHITE if style.paper == NO_PAPER else style.paper
    usual = {
        "ink": BLACK,
        "solution_color": ROUTE,
        "start_color": Style.start_color,
        "goal_color": Style.goal_color,
    }
    colors: dict[str, Any] = {}
    for key, fallback in usual.items():
        is_lost = paper == WHITE and contrast(getattr(style, key), paper) < LEAST_CONTRAST
        colors[key] = deepened(fallback if is_lost else getattr(style, key), paper, PRINTED_CONTRAST)
    return replace(style, **colors)


def _among(name: str, value: object, counts: tuple[int, ...]) -> int:
    return int(values.choice(name, _text(value), [str(count) for count in counts]))


def _text(value: object) -> object:
    return str(value) if isinstance(value, int) and value.bit_length() < 64 else value


def _words(option: str, value: object, lang: str) -> str:
    (default, most), name = WORDS[option], option.replace("_", " ")
    text = printed(default, lang) if value is None else _text(value)
    if not isinstance(text, str) or re.search("[\ud800-\udfff\ufffe\uffff]", text):
        raise MazeError("text-not-unicode", name=name)
    words = " ".join(re.sub("[\x00-\x1f\x7f-\x9f]", " ", text).split())
    if len(words) > most:
        raise MazeError("text-too-long", name=name, most=most)
    return words
