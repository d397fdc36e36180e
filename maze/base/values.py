"""Turn what a user gave, as text or as a Python value, into a checked value or a sentence."""

import numbers
import re
from collections.abc import Collection
from typing import TypeVar

import numpy as np

from maze.base.errors import MazeError, either, quoted

Name = TypeVar("Name", bound=str)
SHARE_STEPS = 10_000
_SWITCHES = dict.fromkeys(("1", "true", "on", "yes"), True) | dict.fromkeys(
    ("0", "false", "off", "no"), False
)


def _refusal(name: str, wanted: str, value: object) -> MazeError:
    given = "empty" if isinstance(value, str) and not value.strip() else quoted(value)
    return MazeError(f"{name[0].upper()}{name[1:]} must be {wanted}, not {given}.")


def whole(name: str, value: object, low: int, high: int) -> int:
    number = int(value) if isinstance(value, str) and re.fullmatch(r"\s*[0-9]{1,18}\s*", value) else value
    if isinstance(number, int | np.integer) and not isinstance(number, bool) and low <= number <= high:
        return int(number)
    raise _refusal(name, f"a whole number from {low:,} to {high:,}", value)


def decimal(name: str, value: object, low: float, high: float) -> float:
    is_decimal = isinstance(value, str) and re.fullmatch(r"\s*([0-9]+\.?[0-9]*|\.[0-9]+)\s*", value)
    number = float(str(value)) if is_decimal else value
    if isinstance(number, numbers.Real) and not number < low and number <= high:
        return float(number)
    raise _refusal(name, f"a number from {low:g} to {high:g}", value)


def share(name: str, value: object) -> float:
    """A number from 0 to 1, rounded so that a link holds it exactly."""
    return round(decimal(name, value, 0, 1) * SHARE_STEPS) / SHARE_STEPS


def switch(name: str, value: object) -> bool:
    if isinstance(value, bool | np.bool_) or (isinstance(value, int) and value in (0, 1)):
        return bool(value)
    if isinstance(value, str) and value.strip().lower() in _SWITCHES:
        return _SWITCHES[value.strip().lower()]
    raise _refusal(name, "1 or 0", value)


def choice(name: str, value: object, options: Collection[Name]) -> Name:
    for option in options:
        if isinstance(value, str) and value.strip().lower() == option:
            return option
    raise _refusal(name, either(options), value)
