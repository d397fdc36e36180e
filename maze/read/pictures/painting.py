"""Stroke and fill chains of points, plainly: a maze is read from this picture, and nobody sees it."""

import numpy as np

from maze.base.arrays import Bools, Bytes
from maze.read.pictures.bitmaps import Array, dilated

MAX_PAINTED = 300_000_000  # pixels, over all the shapes of a picture


def paint(rgb: Bytes, colour: bytes, chains: list[Array], width: float | None, is_even_odd: bool) -> int:
    """Returns how many pixels that took."""
    reach, points = min(50, int((width or 0) / 2)), np.concatenate(chains)
    left, top = (max(0, int(axis.min()) - reach) for axis in (points.real, points.imag))
    area = rgb[
        top : max(0, int(points.imag.max()) + reach + 2), left : max(0, int(points.real.max()) + reach + 2)
    ]
    if not area.size:
        return 0
    chains = [(chain if width else np.append(chain, chain[0])) - complex(left, top) for chain in chains]
    starts, ends = (np.concatenate([chain[part] for chain in chains]) for part in (np.s_[:-1], np.s_[1:]))
    if (length := int(abs(ends - starts).sum())) > MAX_PAINTED / 30:
        return MAX_PAINTED + 1
    flags = (
        dilated(_stroked(starts, ends, area.shape[:2]), reach)
        if width
        else _filled(starts, ends, area.shape[:2], is_even_odd)
    )
    area[flags] = list(colour)
    return flags.size + length


def _stroked(starts: Array, ends: Array, shape: tuple[int, ...]) -> Bools:
    counts = (1.5 * abs(ends - starts)).astype(np.int32) + 2
    which, step = _counted(counts)
    points = starts[which] + (ends - starts)[which] * (step / (counts[which] - 1))
    rows, cols = (np.floor(axis + 1e-6).astype(np.int32) for axis in (points.imag, points.real))
    is_seen = (rows >= 0) & (cols >= 0) & (rows <= shape[0]) & (cols <= shape[1])  # the far edges too
    flags = np.zeros(shape, dtype=np.bool_)
    flags[np.minimum(rows[is_seen], shape[0] - 1), np.minimum(cols[is_seen], shape[1] - 1)] = True
    return flags


def _filled(starts: Array, ends: Array, shape: tuple[int, ...], is_even_odd: bool) -> Bools:
    """Count, along each row, the edges that go down less those that go up."""
    first, last = (np.clip(np.ceil(p.imag - 0.5), 0, shape[0]).astype(np.int32) for p in (starts, ends))
    which, step = _counted(abs(last - first))
    rows, moves = np.minimum(first, last)[which] + step, (ends - starts)[which]
    xs = starts.real[which] + (rows + 0.5 - starts.imag[which]) * moves.real / moves.imag
    turns = np.zeros((shape[0], shape[1] + 1), dtype=np.int8)
    np.add.at(
        turns,
        (rows, np.clip(np.ceil(xs - 0.5), 0, shape[1]).astype(np.int32)),
        np.sign(moves.imag).astype(np.int8),
    )
    winding = turns.cumsum(axis=1, dtype=np.int8)[:, :-1]
    return np.asarray((winding % 2 if is_even_odd else winding) != 0)


def _counted(counts: Array) -> tuple[Array, Array]:
    """For counts 2, 3: the owners 0 0 1 1 1, and the steps 0 1 0 1 2."""
    which = np.repeat(np.arange(len(counts)), counts)
    return which, np.arange(len(which)) - (counts.cumsum() - counts)[which]
