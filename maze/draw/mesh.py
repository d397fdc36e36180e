"""The corners of a tiling's cells as whole numbers, so that sides join into runs and outlines exactly.

A corner's number is `y * stride + x`. Along a straight run of sides it grows by the same step each time.
On a round grid x counts round the circle and y counts circles outwards, so an arc is such a run too.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable

import numpy as np

from maze.base.arrays import Floats, Ints, Longs
from maze.base.work import SLICE, Work
from maze.draw.strokes import Strokes, round_hub, straight
from maze.grids import Tiling
from maze.grids.periodic import Periodic
from maze.grids.polar import FIRST_RING, OUTWARD, Polar

Edges = Longs  # two rows: the corners that edges come from, and those they lead to


class Mesh(ABC):
    stride: int

    @abstractmethod
    def sides(self, cells: Ints, side: int) -> Edges:
        """One side of each cell, running clockwise round it."""

    @abstractmethod
    def strokes(self, edges: Edges) -> Strokes:
        """Edges in the units of the tiling."""

    def lines(self, batches: Iterable[Edges]) -> Work[Strokes]:
        """A stroke for each run of edges, whichever way they point."""
        edges = yield from _runs(map(self._undirected, batches))
        return self.strokes(self._mended(edges))

    def outlines(self, batches: Iterable[Edges]) -> Work[Strokes]:
        """The edges round a region, put in order as closed loops."""
        edges = yield from _runs(batches)
        leaving, arriving = np.argsort(self.canonical(edges), axis=1, kind="stable")
        following = np.empty(len(leaving), dtype=np.int32)
        following[arriving] = leaving
        return self.strokes(edges[:, (yield from cycles(following))])

    def _undirected(self, edges: Edges) -> Edges:
        return np.stack([edges.min(axis=0), edges.max(axis=0)])

    def canonical(self, corners: Longs) -> Longs:
        """One number for each corner, should it have two."""
        return corners

    def _mended(self, edges: Edges) -> Edges:
        """Runs made whole, should the numbering have cut any."""
        return edges


class FlatMesh(Mesh):
    """Squares, hexagons or triangles."""

    def __init__(self, tiling: Periodic) -> None:
        self.tiling = tiling
        pattern = tiling.pattern
        corners = np.array([np.add(tile.corners, tile.centre) for tile in pattern.tiles], dtype=np.float64)
        # Every corner lies at a whole multiple of the least x and y that any has.
        self.unit: Floats = np.where(corners > 1e-9, corners, np.inf).min(axis=(0, 1))
        self.stride = 2 * round(tiling.extent[0] / self.unit[0]) + 1
        self.corners: Longs = np.rint(corners / self.unit).astype(np.int64) @ np.array([1, self.stride], "i8")
        self.across, self.down = (round(length) for length in (pattern.pitch / self.unit).tolist())

    def sides(self, cells: Ints, side: int) -> Edges:
        rows, cols = self.tiling.positions(cells)
        origins = rows.astype(np.int64) * (self.down * self.stride) + cols * self.across
        both = self.corners.T[[side, (side + 1) % self.tiling.sides]]
        return np.asarray(origins + both[:, 2 * (rows % 2) + cols % 2])

    def strokes(self, edges: Edges) -> Strokes:
        starts, ends = (np.stack(np.divmod(corners, self.stride)[::-1], axis=1) for corners in edges)
        return straight(starts * self.unit, ends * self.unit)


class RoundMesh(Mesh):
    """Circle y is the outside of ring y. Twelve o'clock is both x = 0 and x = `around`."""

    def __init__(self, tiling: Polar) -> None:
        self.tiling = tiling
        self.around = max(tiling.cols, FIRST_RING)
        self.stride = 4 * self.around
        self.widths = self.around // tiling.sizes
        self.outer_widths = self.around // np.append(tiling.sizes[1:], self.around).astype(np.int32)

    def sides(self, cells: Ints, side: int) -> Edges:
        rings, indices = self.tiling.positions(cells)
        width, outer_width = self.widths[rings], self.outer_widths[rings]
        left = rings.astype(np.int64) * self.stride + indices * width
        right = left + width
        part = np.where(rings == 0, side, side - OUTWARD)
        outward = np.stack([left + part * outer_width, left + (part + 1) * outer_width])
        if side >= OUTWARD:
            return outward
        inner_left, inner_right = left - self.stride, right - self.stride
        inward_and_beside = (inner_right, inner_left), (right, inner_right), (inner_left, left)
        return np.where(rings == 0, outward, np.stack(inward_and_beside[side]))

    def strokes(self, edges: Edges) -> Strokes:
        circles, along = np.divmod(edges, self.stride)
        hub, angle = self.tiling.radius, 2 * np.pi / self.around
        starts, ends = (
            round_hub(hub, circles[end] + 0.5, along[end] % self.around * angle) for end in (0, 1)
        )
        return Strokes(starts, ends, (along[1] - along[0]) * angle, hub)

    def canonical(self, corners: Longs) -> Longs:
        return np.where(corners % self.stride == self.around, corners - self.around, corners)

    def _mended(self, edges: Edges) -> Edges:
        is_arc = edges[1] - edges[0] < self.stride
        after_twelve = np.flatnonzero(is_arc & (edges[0] % self.stride == 0))
        leaving = dict(zip(edges[0, after_twelve].tolist(), after_twelve.tolist(), strict=True))
        kept = np.ones(len(is_arc), dtype=np.bool_)
        for first in np.flatnonzero(is_arc & (edges[1] % self.stride == self.around)).tolist():
            if (second := leaving.get(int(edges[1, first]) - self.around, first)) != first:
                edges[1, first] = edges[1, second] + self.around
                kept[second] = False
        return edges[:, kept]

    def _undirected(self, edges: Edges) -> Edges:
        # A spoke at twelve o'clock may be given by the cell on either side of it.
        is_spoke = abs(edges[1] - edges[0]) == self.stride
        return super()._undirected(np.where(is_spoke, self.canonical(edges), edges))


def mesh_of(tiling: Tiling) -> Mesh:
    if isinstance(tiling, Polar):
        return RoundMesh(tiling)
    assert isinstance(tiling, Periodic)
    return FlatMesh(tiling)


def _runs(batches: Iterable[Edges]) -> Work[Edges]:
    """Edges joined wherever one goes on from another by the same step."""
    gathered = []
    for batch in batches:
        gathered.append(batch)
        yield 0
    edges = np.concatenate(gathered, axis=1)
    found = [edges[:, :0]]
    steps = edges[1] - edges[0]
    waiting = np.ones(len(steps), dtype=np.bool_)
    while waiting.any():
        yield 0
        step = int(steps[waiting.argmax()])
        alike = steps == step
        waiting &= ~alike
        starts = edges[0][alike]
        if step:
            starts = np.sort(starts)[:: 1 if step > 0 else -1]
            starts = starts[np.argsort(starts % step, kind="stable")]
        breaks = np.diff(starts) != step
        found.append(np.stack([starts[np.append(True, breaks)], starts[np.append(breaks, True)] + step]))
    return np.concatenate(found, axis=1)


def cycles(following: Ints) -> Work[Ints]:
    """The members of a permutation, one cycle after another."""
    order = np.empty_like(following)
    ahead, listed, seen, count = following.data, order.data, bytearray(len(following)), 0
    for member in range(len(following)):
        while not seen[member]:
            seen[member] = True
            listed[count] = member
            count += 1
            member = ahead[member]
            if not count % SLICE:
                yield 0
    return order
