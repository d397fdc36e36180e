"""Turn what a user gave, as text or as a Python value, into a checked value or a sentence."""

import numbers
import re
from collections.abc import Collection
from typing import TypeVar

import numpy as np

from maze.base.errors import MazeError, Message

Name = TypeVar("Name", bound=str)
SHARE_STEPS = 10_000
_SWITCHES = dict.fromkeys(("1", "true", "on", "yes"), True) | dict.fromkeys(
    ("0", "false", "off", "no"), False
)
_UNITS = {"px": (1, "px"), "mm": (1, "mm"), "cm": (10, "mm")}
_UNITS |= dict.fromkeys(("in", "inch", "inches", '"'), (1, "in"))
_SIGNS = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | str.maketrans("،、\u066b。", ",,..")


def _given(value: object) -> Message:
    is_empty = isinstance(value, str) and not value.strip()
    return Message("value-empty") if is_empty else Message("value-given", value=value)


def plainly(text: str) -> str:
    """With the digits, signs and wide letters of Arabic and East Asian keyboards as their ASCII."""
    return re.sub(r"\d", lambda digit: str(int(digit[0])), text.translate(_SIGNS))


def whole(name: str, value: object, low: int, high: int) -> int:
    number = int(value) if isinstance(value, str) and re.fullmatch(r"\s*\d{1,18}\s*", value) else value
    if isinstance(number, int | np.integer) and not isinstance(number, bool) and low <= number <= high:
        return int(number)
    raise MazeError("value-not-whole", name=name, low=low, high=high, given=_given(value))


def decimal(name: str, value: object, low: float, high: float) -> float:
    is_decimal = isinstance(value, str) and re.fullmatch(r"\s*(\d+\.?\d*|\.\d+)\s*", plainly(value))
    number = float(plainly(str(value))) if is_decimal else value
    if isinstance(number, numbers.Real) and not number < low and number <= high:
        return float(number)
    raise MazeError("value-not-number", name=name, low=low, high=high, given=_given(value))


def share(name: str, value: object) -> float:
    """A number from 0 to 1, rounded so that a link holds it exactly."""
    return round(decimal(name, value, 0, 1) * SHARE_STEPS) / SHARE_STEPS


def length(value: object) -> tuple[float, str] | None:
    """The number and unit (px, mm or in) of a text such as 120mm or 1,5cm; None if it is no length."""
    text = plainly(value).strip().lower() if isinstance(value, str) else ""
    match = re.fullmatch(r"([0-9]{1,7}(?:[.,][0-9]+)?|\.[0-9]+)\s*(\D+)", text)
    if not match or match[2] not in _UNITS:
        return None
    number, (factor, unit) = match[1].replace(",", "."), _UNITS[match[2]]
    if re.fullmatch(r"[1-9][0-9]{0,2},[0-9]{3}", match[1]):
        thousands, decimals = number.replace(".", "") + match[2], f"{float(number):g}{match[2]}"
        raise MazeError("length-comma-ambiguous", value=value, thousands=thousands, decimals=decimals)
    return float(number) * factor, unit


def millimetres(name: str, value: object) -> float:
    """A length on paper or of a thing, which pixels cannot give."""
    number, unit = length("0mm" if plainly(str(value)).strip() == "0" else value) or (0, "px")
    if unit == "px":
        raise MazeError("length-malformed", name=name, value=value)
    return round(number * (25.4 if unit == "in" else 1), 3)


def switch(name: str, value: object) -> bool:
    if isinstance(value, bool | np.bool_) or (isinstance(value, int) and value in (0, 1)):
        return bool(value)
    if isinstance(value, str) and value.strip().lower() in _SWITCHES:
        return _SWITCHES[value.strip().lower()]
    raise MazeError("value-not-switch", name=name, given=_given(value))


def choice(name: str, value: object, options: Collection[Name]) -> Name:
    for option in options:
        if isinstance(value, str) and value.strip().lower() == option:
            return option
    raise MazeError("value-not-choice", name=name, options=list(options), given=_given(value))
