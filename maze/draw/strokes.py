"""Straight lines and arcs, held in arrays so that a million of them are cheap."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from maze.base.arrays import Bools, Floats, Ints


@dataclass(frozen=True, eq=False)
class Strokes:
    """Each runs from a start to an end, both (x, y). One with a turn is an arc round its hub."""

    starts: Floats
    ends: Floats
    turns: Floats  # radians, clockwise; 0 for a straight line
    hub: Floats | float = 0.0  # each arc's centre, or one number for both x and y of them all

    def __len__(self) -> int:
        return len(self.turns)

    def only(self, chosen: Bools | Ints | slice) -> "Strokes":
        return Strokes(self.starts[chosen], self.ends[chosen], self.turns[chosen], self._hub_of(chosen))

    def backwards(self) -> "Strokes":
        return Strokes(self.ends, self.starts, -self.turns, self.hub).only(slice(None, None, -1))

    def _hub_of(self, chosen: Bools | Ints | slice) -> Floats | float:
        return self.hub[chosen] if isinstance(self.hub, np.ndarray) else self.hub

    def radii(self) -> Floats:
        radii: Floats = np.hypot(*(self.starts - self.hub).T)
        return radii

    def with_arcs_cut(self, longest: Floats | float) -> "Strokes":
        """The same picture, with no arc turning further than `longest`."""
        if not self.turns.any():
            return self
        counts = np.ceil(abs(self.turns) / longest).clip(1, None).astype(np.int32)
        owners, places = parts_of(counts)
        turns, radii = (self.turns / counts)[owners], self.radii()[owners]
        across, down = (self.starts - self.hub).T
        angles = np.arctan2(across, -down)[owners] + places * turns
        hub = self._hub_of(owners)
        starts = np.where((places == 0)[:, None], self.starts[owners], round_hub(hub, radii, angles))
        ends = np.roll(starts, -1, axis=0)
        ends[places == counts[owners] - 1] = self.ends
        return Strokes(starts, ends, turns, hub)


def straight(starts: Floats, ends: Floats) -> Strokes:
    return Strokes(starts, ends, np.zeros(len(starts), dtype=np.float64))


def bowed(starts: Floats, ends: Floats, turns: Floats) -> Strokes:
    """Lines and arcs by their ends, and by how far each turns, which must be less than a full circle."""
    inwards = right_of(ends - starts) / (2 * np.tan(np.where(turns == 0, np.pi, turns) / 2))[:, None]
    return Strokes(starts, ends, turns, (starts + ends) / 2 + inwards)


def together(*parts: Strokes) -> Strokes:
    """One after another. No arc may be a full circle."""
    names = "starts", "ends", "turns"
    return bowed(*(np.concatenate([getattr(part, name) for part in parts]) for name in names))


def right_of(moves: Floats) -> Floats:
    """Each move turned a quarter clockwise."""
    return np.stack([-moves[:, 1], moves[:, 0]], axis=1)


def round_hub(hub: Floats | float, radii: Floats, angles: Floats) -> Floats:
    """Points by their distance from the hub and their angle clockwise from twelve o'clock."""
    return hub + np.stack([radii * np.sin(angles), -radii * np.cos(angles)], axis=1)


def parts_of(counts: Ints) -> tuple[Ints, Ints]:
    """For items with so many parts each: every part's item, and its place within that item."""
    owners = np.repeat(np.arange(len(counts), dtype=np.int32), counts)
    firsts = np.cumsum(counts, dtype=np.int32) - counts
    return owners, np.arange(len(owners), dtype=np.int32) - firsts[owners]


def circle(centre: Floats, radius: float) -> Strokes:
    ends = centre + np.array([[radius, 0], [-radius, 0]])
    return bowed(ends, ends[::-1], np.full(2, np.pi))


def loops_in(strokes: Strokes) -> list[Strokes]:
    """Parted wherever one does not begin at the end of the last."""
    breaks = np.flatnonzero(abs(strokes.starts[1:] - strokes.ends[:-1]).max(axis=1) > 1e-3) + 1
    return [strokes.only(slice(*ends)) for ends in pairwise([0, *breaks.tolist(), len(strokes)])]
