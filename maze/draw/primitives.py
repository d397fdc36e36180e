"""What a picture is made of, which SVG, PNG and PDF then only have to put down."""

from dataclasses import dataclass
from math import inf
from typing import Literal

from maze.draw.strokes import Strokes

Anchor = Literal["start", "middle", "end"]  # left, centre and right

PIXELS_PER = {"px": 1, "mm": 96 / 25.4, "in": 96}  # as CSS has it
LUMA = 0.299, 0.587, 0.114  # the shares of red, green and blue in a colour's grey


@dataclass(frozen=True)
class Layer:
    name: str
    strokes: Strokes
    color: str
    width: float = 0  # of the pen, which is round; 0 for none
    fill: float = 0  # the opacity inside the strokes, which must then be closed loops


@dataclass(frozen=True)
class Disc:
    name: str
    x: float
    y: float
    radius: float
    color: str


@dataclass(frozen=True)
class Text:
    """One line. `y` is halfway up its capitals."""

    name: str
    text: str
    x: float
    y: float
    size: float
    color: str
    bold: bool = False
    anchor: Anchor = "middle"
    max_width: float = inf  # a longer line is set smaller


@dataclass(frozen=True)
class Drawing:
    """Paper, then layers, then discs, then texts."""

    width: float
    height: float
    scale: float  # pixels to a unit of length, which for a maze is a cell
    paper: str
    layers: tuple[Layer, ...]
    discs: tuple[Disc, ...] = ()
    texts: tuple[Text, ...] = ()
    left: float = 0
    top: float = 0
    unit: str = "px"  # in which a file states its size: a key of PIXELS_PER


def pixels_of(width: float, height: float, scale: float) -> tuple[int, int]:
    return max(round(width * scale), 1), max(round(height * scale), 1)


@dataclass(frozen=True)
class Figure:
    """A Drawing on a page, at its own scale, with its top left corner at x, y."""

    drawing: Drawing
    x: float
    y: float
    label: str = ""  # for those who cannot see it
    link: str = ""  # of the maze that it shows
    turn: int = 0  # 1 or -1 quarters clockwise about that corner, as on a spine; only in a PDF


@dataclass(frozen=True)
class Page:
    drawing: Drawing
    figures: tuple[Figure, ...] = ()

    def texts(self) -> list[Text]:
        return [*self.drawing.texts, *(text for figure in self.figures for text in figure.drawing.texts)]
