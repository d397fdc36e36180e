"""Straight lines and arcs, held in arrays so that a million of them are cheap."""

from dataclasses import dataclass

import numpy as np

from maze.base.arrays import Bools, Floats, Ints


@dataclass(frozen=True, eq=False)
class Strokes:
    """Each runs from a start to an end, both (x, y). One with a turn is an arc round the hub."""

    starts: Floats
    ends: Floats
    turns: Floats  # radians, clockwise; 0 for a straight line
    hub: float = 0.0  # both x and y of a round maze's centre

    def __len__(self) -> int:
        return len(self.turns)

    def only(self, chosen: Bools | Ints | slice) -> "Strokes":
        return Strokes(self.starts[chosen], self.ends[chosen], self.turns[chosen], self.hub)

    def radii(self) -> Floats:
        radii: Floats = np.hypot(*(self.starts - self.hub).T)
        return radii

    def with_arcs_cut(self, longest: Floats | float) -> "Strokes":
        """The same picture, with no arc turning further than `longest`."""
        if not self.turns.any():
            return self
        counts = np.ceil(abs(self.turns) / longest).clip(1, None).astype(np.int32)
        owners, places = spread(counts)
        turns, radii = (self.turns / counts)[owners], self.radii()[owners]
        across, down = (self.starts - self.hub).T
        angles = np.arctan2(across, -down)[owners] + places * turns
        starts = np.where((places == 0)[:, None], self.starts[owners], round_hub(self.hub, radii, angles))
        ends = np.roll(starts, -1, axis=0)
        ends[places == counts[owners] - 1] = self.ends
        return Strokes(starts, ends, turns, self.hub)


def straight(starts: Floats, ends: Floats) -> Strokes:
    return Strokes(starts, ends, np.zeros(len(starts), dtype=np.float64))


def round_hub(hub: float, radii: Floats, angles: Floats) -> Floats:
    """Points by their distance from the hub and their angle clockwise from twelve o'clock."""
    return np.stack([hub + radii * np.sin(angles), hub - radii * np.cos(angles)], axis=1)


def spread(counts: Ints) -> tuple[Ints, Ints]:
    """For items with so many parts each: every part's item, and its place within that item."""
    owners = np.repeat(np.arange(len(counts), dtype=np.int32), counts)
    firsts = np.cumsum(counts, dtype=np.int32) - counts
    return owners, np.arange(len(owners), dtype=np.int32) - firsts[owners]
