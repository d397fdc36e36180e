"""The line of a solution."""

import numpy as np

from maze.base.arrays import Ints
from maze.draw.strokes import Strokes, round_hub, straight
from maze.grids import Tiling
from maze.grids.polar import Polar


def route_line(tiling: Tiling, route: Ints) -> Strokes:
    """One line through the centres of two or more cells, with a new stroke only where it bends."""
    if isinstance(tiling, Polar):
        return _round_line(tiling, route)
    points = tiling.centres(route)
    bends = abs(np.diff(points, n=2, axis=0)).max(axis=1) > 1e-6
    points = points[np.concatenate([[True], bends, [True]])]
    return straight(points[:-1], points[1:])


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
