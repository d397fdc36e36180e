"""A picture's start and goal: tapped, marked or at its openings. In doubt, they are asked for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import dist

import numpy as np

from maze.base.errors import Message
from maze.draw.colors import LIGHT, THEMES
from maze.model.maze import Maze
from maze.read.hints import Pixel, Taps
from maze.read.pictures.colours import MIN_CHROMA, Blot, hue_of

_SMALLEST = 0.03  # of a cell's area: less is noise
_LARGEST = 10  # cells: more may be scenery, so it outdoes no mark
_SLIGHTER = 6  # times: so much smaller than the second mark, a patch is none
_SAME_PLACE = 1.5  # corridors
_MAX_CANDIDATES = 8
_START_HUES = (75, 175), (190, 213)  # green, and our own blue
_THEMED = 60  # shades by which a mark may differ from a theme's


@dataclass(frozen=True)
class Unsure:
    """The ends must be named. Where a grid was read, `maze` is it, between the corners."""

    candidates: list[Pixel]
    maze: Maze | None = None

    @property
    def message(self) -> Message:
        places = [f"{x:.0f},{y:.0f}" for x, y in self.candidates]
        return Message("picture-ends-unknown", count=len(places), places=" and ".join(places))


@dataclass(frozen=True)
class Ends:
    places: list[Pixel]
    reasons: list[str]  # cases of the message "trace-ends"
    notes: list[str]
    guessed: list[Pixel]  # reached through a wall, from a mark outside


def ends_of(
    taps: Taps,
    marks: list[Blot],
    openings: Sequence[Pixel],
    pitch: float,
    place_of: Callable[[Pixel], tuple[Pixel, bool] | None],
) -> Ends | Unsure:
    """`place_of` tells where a mark stands and whether that is inside; None if it is no part of the maze."""

    def is_among(place: Pixel, others: Sequence[Pixel], reach: float = _SAME_PLACE) -> bool:
        return any(dist(place, other) <= reach * pitch for other in others)

    found = [(m, *at) for m in marks if m.area >= _SMALLEST * pitch**2 and (at := place_of(m.middle))]
    most = _LARGEST * pitch**2
    found = [each for each in found if each[2] or each[0].area <= most]
    areas = [*sorted((mark.area for mark, _, _ in found if mark.area <= most), reverse=True), 0, 0]
    found = [each for each in found if each[0].area * _SLIGHTER >= max(areas[1], areas[0] / 2)]
    if sum(is_inside for _, _, is_inside in found) >= 2:  # those outside are their labels
        found = [each for each in found if each[2]]
    placed = {place: mark for mark, place, _ in reversed(found)}
    marked = _start_first(placed)
    free = [opening for opening in openings if not is_among(opening, marked)]
    unsure = Unsure([*marked, *dict.fromkeys(free)][:_MAX_CANDIDATES])
    notes: list[str] = [Message("picture-marks-ignored", count=len(marked))] if len(marked) > 2 else []
    if all(mark.is_plain for mark in placed.values()) or (notes and len(free) == 2):
        marked, free = [], list(openings)  # letters or ornaments
    elif len(free) == 2 and not any(_is_start_colour(mark) for mark in placed.values()) and not all(taps):
        return unsure  # the openings say one thing, and the marks another
    known = [(place, "mark") for place in marked] + [(o, "opening") for o in free if len(marked) < 2]
    if len(marked) == 1 and len(known) == 3 and not any(taps):  # from the mark to which opening?
        return unsure
    if len(marked) == 1 and not _is_start_colour(placed[marked[0]]):
        known.sort(key=lambda end: end[0][::-1] if len(openings) == 2 else (end[1] == "mark",))
    tapped = [at[0] if (at := place_of(tap)) else tap for tap in taps if tap]
    spare = [end for end in known if not is_among(end[0], tapped, 0.9)]
    if len(tapped) < 2 and not (len(known) == 2 or len(spare) + len(tapped) == 2):
        return unsure
    ends = [(tap, "point") if tap else spare[-index] for index, tap in enumerate(taps) if tap or spare]
    places, reasons = [place for place, _ in ends], [why for _, why in ends]
    guessed = [at for _, at, is_inside in found if not is_inside and at in places and at not in openings]
    return Ends(places, reasons, notes, guessed) if len(ends) == 2 else unsure


def _start_first(placed: dict[Pixel, Blot]) -> list[Pixel]:
    """As in one of our themes. Otherwise green starts, or else the upper mark."""
    places = sorted(placed, key=lambda place: (not _is_start_colour(placed[place]), place[::-1]))
    for theme in THEMES.values() if len(places) == 2 else ():
        colours = [list(bytes.fromhex((theme or LIGHT)[f"{role}_color"][-6:])) for role in ("start", "goal")]
        for order in (places, places[::-1]):
            if abs(np.array([placed[place].colour for place in order]) - colours).max() < _THEMED:
                return order
    return places


def _is_start_colour(mark: Blot) -> bool:
    is_tinted = np.ptp(mark.colour) >= MIN_CHROMA
    return bool(is_tinted and any(low <= hue_of(mark.colour) < high for low, high in _START_HUES))
