"""Plain operations on bitmaps, which the browser's Python has no library for."""

from typing import Any

import numpy as np

from maze.base.arrays import Bools, Bytes

Array = np.ndarray[Any, Any]


def pooled(pixels: Array, step: int) -> Array:
    """The greatest value in each square of `step` pixels."""
    for _ in range(2):
        greatest = pixels[::step].copy()
        for offset in range(1, step):
            part = pixels[offset::step]
            np.maximum(greatest[: len(part)], part, out=greatest[: len(part)])
        pixels = greatest.T
    return pixels


def averaged(pixels: Bytes, step: int) -> Bytes:
    """The mean of each whole square of `step` pixels."""
    rows, cols = len(pixels) // step * step, pixels.shape[1] // step * step
    down = sum(pixels[offset:rows:step].astype(np.uint16) for offset in range(step))
    total = sum(np.asarray(down)[:, offset:cols:step] for offset in range(step))
    return np.asarray(total // np.uint16(step * step), dtype=np.uint8)


def dilated(pixels: Array, reach: int) -> Array:
    """The greatest value in a square round each pixel."""
    for _ in range(2):
        done = 0
        while done < reach:
            step, before = min(done + 1, reach - done), pixels
            pixels = before.copy(order="K")
            np.maximum(pixels[step:], before[:-step], out=pixels[step:])
            np.maximum(pixels[:-step], before[step:], out=pixels[:-step])
            done += step
        pixels = pixels.T
    return pixels


def eroded(pixels: Array, reach: int) -> Array:
    """The least value in a square round each pixel, of flags or of bytes."""
    return ~dilated(~pixels, reach)


def grown(flags: Bools, turn: int) -> Bools:
    """One pixel larger all round. Corners count on every other turn, so that it grows nearly as a disc."""
    tall = flags.copy()
    tall[1:] |= flags[:-1]
    tall[:-1] |= flags[1:]
    source = tall.copy() if turn % 2 == 0 else flags
    tall[:, 1:] |= source[:, :-1]
    tall[:, :-1] |= source[:, 1:]
    return tall


def scanlines(pixels: Array, count: int = 300) -> Array:
    """Some rows, at uneven steps so that they do not keep time with a maze's own."""
    if len(pixels) <= count:
        return pixels
    golden = np.arange(count) * (5**0.5 - 1) / 2 % 1
    return pixels[np.sort(golden * len(pixels)).astype(np.int32)]


def usual(values: Array, share: float = 0.5) -> float:
    """The value that this share of them are under."""
    return float(np.sort(values, axis=None)[int(share * values.size)]) if values.size else 1.0


def usual_colour(pixels: Array, share: float = 0.5) -> Array:
    return np.array([usual(pixels[..., channel], share) for channel in range(3)])


def bounding_box(flags: Bools) -> tuple[slice, slice]:
    rows, cols = (np.flatnonzero(flags.any(axis=axis)).tolist() for axis in (1, 0))
    return slice(rows[0], rows[-1] + 1), slice(cols[0], cols[-1] + 1)
