"""The line of a solution."""

import numpy as np

from maze.base.arrays import Ints, where
from maze.draw.strokes import Strokes, round_hub, straight
from maze.grids import Grid, Tiling
from maze.grids.polar import Polar

DIVE = 0.36  # how far a line goes towards the bridge that it passes under


def moves_between(tiling: Tiling, cells: Ints, others: Ints) -> Strokes:
    """From centre to centre: in an arc along a ring, and otherwise straight."""
    starts, ends = tiling.centres(cells), tiling.centres(others)
    if not isinstance(tiling, Polar):
        return straight(starts, ends)
    (rings, places), (next_rings, next_places) = tiling.positions(cells), tiling.positions(others)
    turns = ((next_places - places) / tiling.sizes[rings] + 0.5) % 1 - 0.5
    return Strokes(starts, ends, 2 * np.pi * turns * (rings == next_rings), tiling.radius)


def route_line(grid: Grid, route: Ints, is_in_lanes: bool = False) -> Strokes:
    """One line through the centres of two or more cells, with a new stroke only where it bends or dives."""
    if isinstance(grid.tiling, Polar):
        tiling = grid.tiling
        return moves_between(tiling, route[:-1], route[1:]) if is_in_lanes else _round_line(tiling, route)
    points = grid.tiling.centres(route)
    moves = np.diff(points, axis=0)
    dives = where(abs(moves).max(axis=1) > 1.5) if len(grid.tunnels) else route[:0]
    is_corner = np.concatenate([[True], abs(np.diff(moves, axis=0)).max(axis=1) > 1e-6, [True]])
    is_corner[dives] = is_corner[dives + 1] = True
    starts = points[:-1][is_corner[:-1]]
    ends, under = points[1:][is_corner[1:]], np.cumsum(is_corner, dtype=np.int32)[dives] - 1
    way_in = moves[dives] * (DIVE / 2)
    starts = np.insert(starts, under + 1, points[dives + 1] - way_in, axis=0)
    return straight(starts, np.insert(ends, under, points[dives] + way_in, axis=0))


def _round_line(tiling: Polar, route: Ints) -> Strokes:
    """Along the rings in arcs. Between two rings it keeps to the outer cell's angle, where the door is."""
    rings, indices = tiling.positions(route)
    angles = 2 * np.pi * (indices + 0.5) / tiling.sizes[rings]
    radii = np.repeat(rings.astype(np.float64), 2)[:-1]
    bearings = np.repeat(angles, 2)[:-1]
    radii[1::2] = np.minimum(rings[:-1], rings[1:])
    bearings[1::2] = np.where(rings[:-1] > rings[1:], angles[:-1], angles[1:])

    points = round_hub(tiling.radius, radii, bearings)
    turns = np.where(radii[1:] > 0, (np.diff(bearings) + np.pi) % (2 * np.pi) - np.pi, 0)
    line = Strokes(points[:-1], points[1:], turns, tiling.radius)
    return line.only(abs(line.ends - line.starts).max(axis=1) > 1e-6)
