"""Text as pixels: for PNG, and for what a PDF cannot hold as a font."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import Any

import numpy as np

from maze.base.arrays import Bytes

ABOVE, BELOW, BESIDE = 1.4, 0.7, 0.4  # ems of room round a line's start and end, on its baseline

FAMILIES = "Apple Color Emoji, Segoe UI Emoji, Noto Color Emoji, sans-serif"
MEASURED_SIZE = 100
UNASSIGNED = "\u0378", "\U0003fffd"  # no font has these, so they show how a missing character looks


@dataclass(frozen=True, eq=False)
class Stamp:
    pixels: Bytes  # rows by columns by RGBA
    left: int  # pixels from where the baseline starts
    top: int


def blank_stamp(width: float, size: float) -> Stamp:
    """Room for text that is `width` ems long, at `size` pixels to an em."""
    above, beside = ceil(ABOVE * size), ceil(BESIDE * size)
    shape = above + ceil(BELOW * size), ceil(width * size) + 2 * beside, 4
    return Stamp(np.zeros(shape, dtype=np.uint8), -beside, -above)


def trimmed(stamp: Stamp) -> Stamp:
    rows, cols = (np.flatnonzero(stamp.pixels[..., 3].any(axis=axis)).tolist() or [0] for axis in (1, 0))
    pixels = stamp.pixels[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1]
    return Stamp(pixels, stamp.left + cols[0], stamp.top + rows[0])


@dataclass(frozen=True, eq=False)
class Device:
    """The fonts of the page's device. A browser does not hand them over, but it paints with them."""

    new_canvas: Callable[[int, int], Any]
    lang: str = "inherit"  # Chinese and Japanese draw many of the same characters differently

    def has(self, letter: str) -> bool:
        return _measures(self, letter, False) not in [_measures(self, box, False) for box in UNASSIGNED]

    def shaped(self, text: str, bold: bool, *, leftwards: bool) -> "DeviceRun":
        return DeviceRun(text, _measures(self, text, bold)[0] / MEASURED_SIZE, self, bold, leftwards)

    def pen(self, width: int, height: int, size: float, bold: bool) -> Any:
        pen = self.new_canvas(width, height).getContext("2d")
        pen.lang = self.lang
        pen.font = f"{'bold ' * bold}{size:.3f}px {FAMILIES}"
        return pen


@dataclass(frozen=True)
class DeviceRun:
    text: str
    width: float
    device: Device
    bold: bool
    leftwards: bool

    def stamp(self, size: float, color: str) -> Stamp:
        blank = blank_stamp(self.width, size)
        rows, cols, _ = blank.pixels.shape
        pen = self.device.pen(cols, rows, size, self.bold)
        pen.fillStyle, pen.textAlign = color, "left"
        pen.direction = "rtl" if self.leftwards else "ltr"  # which decides the side of a comma
        pen.fillText(self.text, -blank.left, -blank.top)
        data = pen.getImageData(0, 0, cols, rows).data.to_bytes()
        return Stamp(np.frombuffer(data, dtype=np.uint8).reshape(rows, cols, 4), blank.left, blank.top)


@lru_cache(maxsize=1024)
def _measures(device: Device, text: str, bold: bool) -> tuple[float, ...]:
    found = device.pen(1, 1, MEASURED_SIZE, bold).measureText(text)
    sides = (getattr(found, f"actualBoundingBox{side}") for side in ("Left", "Right", "Ascent", "Descent"))
    return found.width, *sides
