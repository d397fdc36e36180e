"""Find the square lattice that a picture's lines are drawn on, and what is inked at each place of it."""

from dataclasses import dataclass
from math import ceil

import numpy as np

from maze.base.arrays import Bools, Floats, Ints
from maze.base.graph import runs_of
from maze.read.pictures.bitmaps import scanlines

_MAX_SLIP = 0.2  # of a room, by which a line may be out of step
_MAX_STRETCH = 2.5
_ROOM = 0.8  # of a corridor: the part that must be clean
_PROBES = np.linspace(-0.3, 0.3, 5)  # along a wall, from its middle, in corridors


@dataclass(frozen=True)
class Lattice:
    """`across`, `down` and `rooms` hold the share of each place that is inked."""

    ys: Floats
    xs: Floats
    points: Bools  # the ink at each crossing, and halfway between
    across: Floats
    down: Floats
    rooms: Floats
    width: float  # of a line

    def shares(self, flags: Bools) -> tuple[Floats, Floats]:
        """Like `across` and `down`, of other pixels than the ink."""
        none = np.zeros_like(flags)
        down = _walls(flags, none, self.xs, self.ys, self.width)
        return _walls(flags.T, none.T, self.ys, self.xs, self.width).T, down

    def crossed(self, ink: Bools) -> tuple[Bools, Bools]:
        """Likewise, whether there is any ink from one room's middle to the next."""
        rows, cols = (((at[1:] + at[:-1]) / 2).round().astype(np.int32) for at in (self.ys, self.xs))
        across = np.logical_or.reduceat(ink[:, cols], np.append(0, rows), axis=0)
        return across, np.logical_or.reduceat(ink[rows], np.append(0, cols), axis=1)

    def rooms_of(self, flags: Bools) -> Bools:
        return _rooms(flags, self.ys, self.xs, 0.4 * float(np.diff(self.xs).min())) > 0


def lattice_of(ink: Bools, width: float, coloured: Bools) -> Lattice | None:
    ys, xs = _line_places(ink.T, width), _line_places(ink, width)
    if ys is None or xs is None:
        return None
    tall, wide = float(np.diff(ys).mean()), float(np.diff(xs).mean())
    if not 1 / _MAX_STRETCH < tall / wide < _MAX_STRETCH or min(tall, wide) < width + 0.9:
        return None
    rows, cols = (
        pixels_at(np.interp(np.arange(2 * len(places) - 1) / 2, np.arange(len(places)), places), length)
        for places, length in zip((ys, xs), ink.shape, strict=True)
    )
    down = _walls(ink, coloured, xs, ys, width)
    across = _walls(ink.T, coloured.T, ys, xs, width).T
    return Lattice(ys, xs, ink[rows][:, cols], across, down, _rooms(ink, ys, xs, width), width)


def _line_places(ink: Bools, width: float) -> Floats | None:
    """The middle of each upright line, and of those that evenly spaced ones imply."""
    numbers = scanlines(np.arange(len(ink)), 1000)
    rows, starts, stops = runs_of(ink[numbers])
    middles, step = (starts + stops - 1) // 2, int(width) + 1
    above, below = (ink[np.clip(numbers[rows] + shift, 0, len(ink) - 1), middles] for shift in (-step, step))
    is_upright = (stops - starts <= 1.5 * width + 1) & above & below
    votes = np.bincount((starts + stops - 1)[is_upright], minlength=2 * ink.shape[1])  # by half pixels
    doubled = np.flatnonzero(votes > votes.max() / 25)
    groups = np.split(doubled, np.flatnonzero(np.diff(doubled) > max(2, width)) + 1) if len(doubled) else []
    middles = np.array([np.average(group, weights=votes[group]) / 2 for group in groups])
    if not (comb := _comb(middles, np.array([votes[group].sum() for group in groups]), width)):
        return None
    places, pitch = comb
    # The outer wall may be thicker than the others, or cut by the picture's edge.
    if places[0] > 0.6 * pitch:
        places.insert(0, max(0, places[0] - pitch * round((places[0] - width / 2) / pitch)))
    if (rest := ink.shape[1] - 1 - places[-1]) > 0.6 * pitch:
        places.append(places[-1] + min(rest, pitch * round((rest - width / 2) / pitch)))
    steps = np.diff(places) / pitch
    if (
        abs(steps - steps.round()).max() > _MAX_SLIP + 0.5 / pitch
        or steps.round().min() < 1
        or steps.sum() < 1.5
    ):
        return None
    indices = np.append(0, steps.round().cumsum())
    return np.asarray(np.interp(np.arange(indices[-1] + 1), indices, places))


def _comb(middles: Floats, votes: Ints, width: float) -> tuple[list[float], float] | None:
    """The widest even spacing that nearly all the votes keep to, and the places that do."""
    heavy = middles[votes >= votes.max(initial=0) / 6]
    for count in range(1, int((heavy[-1] - heavy[0]) / (width + 0.8)) + 1) if len(heavy) > 1 else ():
        pitch = (heavy[-1] - heavy[0]) / count
        steps = (middles - heavy[0]) / pitch
        fits = abs(steps - steps.round()) <= 0.1 + min(0.1, 0.7 / pitch)
        if votes[fits].sum() >= 0.9 * votes.sum():
            teeth = np.flatnonzero(np.diff(steps.round()[fits], prepend=-np.inf))
            sums = [np.add.reduceat(each[fits], teeth) for each in (middles * votes, votes)]
            return (sums[0] / sums[1]).tolist(), float(pitch)
    return None


def _near(flags: Bools, places: Floats, reach: float, width: float) -> Bools:
    """A column for each place, set where a line of this width passes within reach."""
    shifts = np.linspace(-reach, reach, 2 * ceil(2 * reach / width) + 1)
    columns = (pixels_at(places + shift, flags.shape[1]) for shift in shifts)
    return np.asarray(np.any([flags[:, each] for each in columns], axis=0))


def _walls(ink: Bools, coloured: Bools, xs: Floats, ys: Floats, width: float) -> Floats:
    """How much of each upright wall is there, leaving out what a mark hides."""
    middles, room = (ys[1:] + ys[:-1]) / 2, max(0, np.diff(ys).min() - width - 1)
    probes = pixels_at(middles + room * _PROBES[:, None], len(ink))
    # Reach an unsteady line wherever its room does not, but not a plot's frame along a thick wall.
    reach = min(width / 2, 2) + (1 - _ROOM) / 2 * (np.diff(xs).min() - width)
    inked = _near(ink, xs, reach, width)[probes]
    seen = inked | ~_near(coloured, xs, 0, width)[probes]
    return np.asarray(inked.sum(axis=0) / np.maximum(seen.sum(axis=0), 1))


def _rooms(ink: Bools, ys: Floats, xs: Floats, width: float) -> Floats:
    shares = ink
    for places in (ys, xs):
        half = max(0, _ROOM * (np.diff(places).min() - width) / 2 - 1)
        offsets = np.arange(-int(half), int(half) + 1)
        middles = (places[1:] + places[:-1]) / 2
        shares = shares[pixels_at(middles + offsets[:, None], len(shares))].mean(axis=0, dtype=np.float32).T
    return shares.astype(np.float64)


def pixels_at(places: Floats, length: int) -> Ints:
    return np.clip(places.round(), 0, length - 1).astype(np.int32)
