"""A line keeps its number through every stage, so that an error can name it."""

from typing import NamedTuple


class Line(NamedTuple):
    number: int
    text: str
