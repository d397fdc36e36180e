"""What a user says about a file, where the reader cannot tell or has guessed wrong."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from maze.base.errors import MazeError

Pixel = tuple[float, float]  # x and y
Taps = tuple[Pixel | None, Pixel | None]  # on the start and on the goal
_PIXEL = re.compile(r"\s*\(?([0-9]{1,7}(?:\.[0-9]+)?)\s*[, ]\s*([0-9]{1,7}(?:\.[0-9]+)?)\)?\s*")


@dataclass(frozen=True)
class Hints:
    wall: str | None = None  # characters; in a picture dark, light or a colour; in a map a tile or a layer
    start_char: str | None = None
    goal_char: str | None = None
    start_pixel: Pixel | None = None
    goal_pixel: Pixel | None = None


NO_HINTS = Hints()


def hints_of(given: Mapping[str, object]) -> Hints:
    """Check hints from flags or a form. Blank values and other keys are ignored."""
    texts = {key: str(value) for key, value in given.items() if value not in (None, "")}
    start, goal = (_character(role, texts.get(f"{role}_char")) for role in ("start", "goal"))
    if start and start == goal:
        raise MazeError("marks-alike", symbol=start)
    pixels = (_pixel(role, texts.get(f"{role}_pixel")) for role in ("start", "goal"))
    return Hints(texts.get("wall"), start, goal, *pixels)


def _character(role: str, text: str | None) -> str | None:
    if text and len(text := text.replace("\ufe0f", "")) != 1:
        raise MazeError("mark-not-single", role=role, text=text)
    return text


def _pixel(role: str, text: str | None) -> Pixel | None:
    if text is None:
        return None
    if not (found := _PIXEL.fullmatch(text)):
        raise MazeError("pixel-malformed", role=role, text=text)
    return float(found[1]), float(found[2])
