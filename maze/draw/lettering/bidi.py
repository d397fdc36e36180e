"""The order of a line's letters: Unicode's bidirectional algorithm, less its explicit controls."""

from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar
from unicodedata import bidirectional

T = TypeVar("T")
LEFT, RIGHT, NUMBER, NEUTRAL = "L", "R", "N", " "
_CLASSES = {"L": LEFT, "R": RIGHT, "AL": RIGHT, "EN": NUMBER, "AN": NUMBER}


def levels_of(letters: Sequence[str]) -> list[int]:
    """How deep each letter is nested in changes of direction. At an odd level, text runs to the left."""
    kinds = [bidirectional(letter[0]) for letter in letters]
    classes = [_CLASSES.get(kind, NEUTRAL) for kind in kinds]
    base = latest = next((each for each in classes if each in (LEFT, RIGHT)), LEFT)
    for at in range(1, len(kinds) - 1):
        if kinds[at] in ("CS", "ES") and classes[at - 1] == classes[at + 1] == NUMBER:  # as in 3.5 or 1-30
            classes[at] = NUMBER
    for at, each in enumerate(classes):
        if each in (LEFT, RIGHT):
            latest = each
        elif each == NUMBER and latest == LEFT:
            classes[at] = LEFT

    def nearest(others: Sequence[str]) -> str:
        return next((each for each in others if each != NEUTRAL), base).replace(NUMBER, RIGHT)

    def resolved(at: int) -> str:
        if classes[at] != NEUTRAL:
            return classes[at]
        before, after = nearest(classes[:at][::-1]), nearest(classes[at:])
        return before if before == after else base

    levels = {LEFT: 0 if base == LEFT else 2, RIGHT: 1, NUMBER: 2}
    return [levels[resolved(at)] for at in range(len(classes))]


def from_the_left(runs: list[tuple[int, T]]) -> list[T]:
    """Runs with their levels, from the order of reading into the order of standing."""
    return [run for _, run in _reversed_from(1, _reversed_from(2, runs))]


def _reversed_from(level: int, runs: list[tuple[int, T]]) -> list[tuple[int, T]]:
    stretches = groupby(runs, lambda run: run[0] >= level)
    return [run for is_deep, stretch in stretches for run in list(stretch)[:: -1 if is_deep else 1]]
