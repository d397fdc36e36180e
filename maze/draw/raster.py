"""Paint a Drawing into pixels, a band of rows at a time, so that memory does not grow with the picture."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil
from typing import TYPE_CHECKING, Any

import numpy as np

from maze.base.arrays import Bytes, Floats
from maze.draw.lettering.stamps import Stamp, trimmed
from maze.draw.primitives import Drawing, pixels_of
from maze.draw.strokes import Strokes, parts_of, straight
from maze.draw.style import NO_PAPER

if TYPE_CHECKING:
    from maze.draw.lettering.lines import Lettering

Cover = np.ndarray[Any, np.dtype[np.float32]]  # how much of each pixel is covered, from 0 to 1

BAND_PIXELS = 1 << 19
BATCH_PIXELS = 1 << 17  # small enough to stay in the processor's cache
ARC_ERROR = 0.03  # pixels between an arc and the chords that stand for it
SCANS = 4  # lines across each row of pixels, to smooth the edge of a fill


@dataclass(frozen=True)
class Coat:
    """Straight lines in pixels, to be drawn with a round pen or, if its radius is 0, filled."""

    lines: Strokes
    color: str
    radius: float = 0
    opacity: float = 1


def bands_of(drawing: Drawing, lettering: "Lettering | None" = None) -> Iterator[Bytes]:
    """Rows by columns by RGB, from the top down; RGBA where there is no paper."""
    width, height = pixels_of(drawing.width, drawing.height, drawing.scale)
    clear = drawing.paper == NO_PAPER
    paper = np.zeros(4, dtype=np.float32) if clear else _channels(drawing.paper)[:3]
    coats = [(coat, *_reach(coat)) for coat in _coats(drawing)]
    stamps = list(_stamps(drawing, lettering)) if lettering else []
    band_rows = max(BAND_PIXELS // width, 1)
    for top in range(0, height, band_rows):
        rows = min(band_rows, height - top)
        planes = np.empty((len(paper), rows, width), dtype=np.float32)
        planes[:] = paper[:, None, None]
        for coat, highest, lowest in coats:
            if len(near := coat.lines.only((lowest > top) & (highest < top + rows))):
                starts, ends = near.starts - (0, top), near.ends - (0, top)
                if coat.radius:
                    cover = _stroked(starts, ends, coat.radius, rows, width)
                else:
                    cover = _filled(starts, ends, rows, width) * np.float32(coat.opacity)
                for plane, level in zip(planes, _channels(coat.color), strict=False):
                    plane += (level - plane) * cover
        for stamp in stamps:
            _press(planes, stamp, top)
        if clear:  # so far colours are multiplied by their opacity, and in PNG they are not
            planes[:3] *= 255 / np.maximum(planes[3], 1e-3)
        yield (planes + 0.5).clip(0, 255).astype(np.uint8).transpose(1, 2, 0)


def _channels(color: str) -> Cover:
    return np.array([*bytes.fromhex(color[1:]), 255], dtype=np.float32)


def _coats(drawing: Drawing) -> Iterator[Coat]:
    scale = drawing.scale
    # A hairline is crisp down the middle of a pixel, and a pale smear between two.
    hairlines = any(layer.name == "walls" and layer.width * scale < 1.25 for layer in drawing.layers)
    origin = 0.5 * hairlines - scale * np.array([drawing.left, drawing.top], dtype=np.float64)
    for layer in drawing.layers:
        chords = layer.strokes
        if chords.turns.any():
            chords = chords.with_arcs_cut(np.sqrt(8 * ARC_ERROR / (chords.radii() * scale + 1)))
        lines = straight(chords.starts * scale + origin, chords.ends * scale + origin)
        if layer.fill:
            yield Coat(lines, layer.color, opacity=layer.fill)
        if layer.width:
            yield Coat(lines, layer.color, radius=layer.width * scale / 2)
    for disc in drawing.discs:
        centre = np.array([[disc.x, disc.y]], dtype=np.float64) * scale + origin
        yield Coat(straight(centre, centre), disc.color, radius=disc.radius * scale)


def _stamps(drawing: Drawing, lettering: "Lettering") -> Iterator[Stamp]:
    """The texts, placed from the picture's top left corner."""
    for text in drawing.texts:
        line = lettering.line(text)
        for x, run in line.runs:
            stamp = trimmed(run.stamp(line.size * drawing.scale, text.color))
            left, top = (x - drawing.left) * drawing.scale, (line.baseline - drawing.top) * drawing.scale
            yield Stamp(stamp.pixels, stamp.left + round(left), stamp.top + round(top))


def _press(planes: Cover, stamp: Stamp, band_top: int) -> None:
    top, left = stamp.top - band_top, stamp.left
    part = stamp.pixels[max(-top, 0) :, max(-left, 0) :]
    under = planes[:, max(top, 0) :, max(left, 0) :][:, : part.shape[0], : part.shape[1]]
    levels = part[: under.shape[1], : under.shape[2]].transpose(2, 0, 1).astype(np.float32)
    cover, levels[3] = levels[3] / 255, 255
    under += (levels[: len(planes)] - under) * cover


def _reach(coat: Coat) -> tuple[Floats, Floats]:
    """The least and the greatest y that each line can touch."""
    ys = coat.lines.starts[:, 1], coat.lines.ends[:, 1]
    return np.minimum(*ys) - coat.radius - 1, np.maximum(*ys) + coat.radius + 1


def _stroked(starts: Floats, ends: Floats, radius: float, rows: int, width: int) -> Cover:
    """Cut the lines into short pieces, and shade a patch round each by every pixel's distance from it."""
    reach = radius + 0.5
    starts, moves = _pieces(starts, ends, max(4, 2 * radius), -reach, rows + reach)
    cover = np.zeros(rows * width, dtype=np.float32)
    # Level and upright pieces are the most common, and fit in narrower patches.
    for alike in (moves[:, 1] == 0, (moves[:, 0] == 0) & (moves[:, 1] != 0), moves.all(axis=1)):
        if alike.any():
            _shade(cover, starts[alike], moves[alike], radius, rows, width)
    return cover.reshape(rows, width)


def _pieces(starts: Floats, ends: Floats, longest: float, top: float, bottom: float) -> tuple[Floats, Floats]:
    """The parts of the lines between two heights, in short pieces: where each starts, and how it moves."""
    moves = ends - starts
    level = abs(moves[:, 1]) < 1e-6
    moves[level, 1] = 0
    bounds = (np.array([[top], [bottom]]) - starts[:, 1]) / np.where(level, 1, moves[:, 1])
    enter = np.where(level, 0, bounds.min(axis=0).clip(0, 1))[:, None]
    leave = np.where(level, 1, bounds.max(axis=0).clip(0, 1))[:, None]
    starts, moves = starts + enter * moves, (leave - enter) * moves
    counts = np.ceil(abs(moves).max(axis=1) / longest).clip(1, None).astype(np.int32)
    owners, places = parts_of(counts)
    moves = (moves / counts[:, None])[owners]
    return starts[owners] + places[:, None] * moves, moves


def _shade(cover: Cover, starts: Floats, moves: Floats, radius: float, rows: int, width: int) -> None:
    reach = radius + 0.5
    spans = abs(moves).max(axis=0) + 2 * reach
    patch = min(ceil(spans[0]), width), min(ceil(spans[1]), rows)
    corners = np.floor(np.minimum(starts, starts + moves) - reach + 0.5)
    corners = corners.clip(0, (width - patch[0], rows - patch[1]))
    firsts = (corners[:, 1] * width + corners[:, 0]).astype(np.int32)
    offsets, moves32 = (corners + 0.5 - starts).T.astype(np.float32), moves.T.astype(np.float32)

    # Pieces run along the last axis, which keeps numpy's inner loops long.
    across, down = (
        np.arange(patch[0], dtype=np.int32)[:, None],
        np.arange(patch[1], dtype=np.int32)[:, None, None],
    )
    batch = max(BATCH_PIXELS // (patch[0] * patch[1]), 1)
    for first in range(0, len(firsts), batch):
        chosen = slice(first, first + batch)
        x, y = offsets[0, chosen] + across.astype(np.float32), offsets[1, chosen] + down.astype(np.float32)
        dx, dy = moves32[:, chosen]
        along = ((x * dx + y * dy) / np.maximum(dx * dx + dy * dy, 1e-12)).clip(0, 1)
        distance = np.sqrt((x - along * dx) ** 2 + (y - along * dy) ** 2)
        shade = np.minimum(np.float32(reach) - distance, np.float32(min(2 * radius, 1)))
        np.maximum.at(cover, (firsts[chosen] + across + down * width).ravel(), shade.ravel())


def _filled(starts: Floats, ends: Floats, rows: int, width: int) -> Cover:
    """Note where the outlines cross each scan line, up or down, and add the crossings up from the left."""
    first, last = (
        np.ceil(ys * SCANS - 0.5).clip(0, rows * SCANS).astype(np.int32) for ys in (starts[:, 1], ends[:, 1])
    )
    owners, places = parts_of(abs(last - first))
    scans = np.minimum(first, last)[owners] + places
    (x, y), (dx, dy) = starts[owners].T, (ends - starts)[owners].T
    crossings = (x + ((scans + 0.5) / SCANS - y) * dx / dy).clip(0, width)
    columns, weights = crossings.astype(np.int32), np.sign(dy) / SCANS
    pixels, spill = scans // SCANS * (width + 2) + columns, (crossings - columns) * weights
    changes = np.bincount(
        np.append(pixels, pixels + 1), np.append(weights - spill, spill), rows * (width + 2)
    )
    return np.asarray(abs(changes.reshape(rows, -1).cumsum(axis=1)[:, :width]), dtype=np.float32)
