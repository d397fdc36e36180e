"""Which of a picture's coloured marks are the start and the goal."""

from collections.abc import Callable
from typing import TypeVar

from maze.base.errors import Message
from maze.read.hints import Pixel
from maze.read.pictures.colours import Blot, is_start_colour, start_first

Place = TypeVar("Place")
_SMALLEST = 0.03  # of a cell's area; less is noise


def chosen_ends(
    marks: list[Blot],
    taps: tuple[Pixel | None, Pixel | None],
    pitch: float,
    place_of: Callable[[Pixel, bool], Place | None],
) -> tuple[Place | None, Place | None, list[str]]:
    """The user's taps, and else the marks. `place_of` gives None for a mark that is no part of the maze."""
    start, goal = (place_of(tap, True) if tap else None for tap in taps)
    marks = [mark for mark in marks if mark.area >= _SMALLEST * pitch**2]
    placed = {place_of((mark.x, mark.y), False): mark for mark in start_first(marks)}
    places = [place for place in placed if place is not None]
    if len(places) > 2:
        note = Message("picture-marks-ignored", count=len(places))
        return start, goal, [] if all(taps) else [note]
    free = [place for place in places if place not in (start, goal)]
    if len(places) == 2:
        return start or (free or places)[0], goal or (free or places)[-1], []
    if free and (goal or (not start and is_start_colour(placed[free[0]]))):
        return start or free[0], goal, []
    return start, goal or next(iter(free), None), []
