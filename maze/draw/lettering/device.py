"""The fonts of the page's device. A browser does not hand them over, but it paints with them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from maze.draw.lettering.stamps import Stamp, blank_stamp

CANVASES: list[Callable[[int, int], Any]] = []  # the worker puts OffscreenCanvas here

FAMILIES = "Apple Color Emoji, Segoe UI Emoji, Noto Color Emoji, sans-serif"
MEASURED_SIZE = 100
UNASSIGNED = "\u0378", "\U0003fffd"  # no font has these, so they show how a missing character looks


@dataclass(frozen=True)
class DeviceRun:
    text: str
    bold: bool

    @property
    def width(self) -> float:
        return _measures(self.text, self.bold)[0] / MEASURED_SIZE

    def stamp(self, size: float, color: str) -> Stamp:
        blank = blank_stamp(self.width, size)
        rows, cols, _ = blank.pixels.shape
        pen = _pen(cols, rows, size, self.bold)
        pen.fillStyle = color
        pen.fillText(self.text, -blank.left, -blank.top)
        data = pen.getImageData(0, 0, cols, rows).data.to_bytes()
        return Stamp(np.frombuffer(data, dtype=np.uint8).reshape(rows, cols, 4), blank.left, blank.top)


def device_has(letter: str) -> bool:
    return bool(CANVASES) and _measures(letter, False) not in [_measures(box, False) for box in UNASSIGNED]


@lru_cache(maxsize=1024)
def _measures(text: str, bold: bool) -> tuple[float, ...]:
    found = _pen(1, 1, MEASURED_SIZE, bold).measureText(text)
    sides = (getattr(found, f"actualBoundingBox{side}") for side in ("Left", "Right", "Ascent", "Descent"))
    return found.width, *sides


def _pen(width: int, height: int, size: float, bold: bool) -> Any:
    pen = CANVASES[0](width, height).getContext("2d")
    pen.font = f"{'bold ' * bold}{size:.3f}px {FAMILIES}"
    return pen
