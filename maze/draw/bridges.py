"""A maze with bridges. Its corridors are drawn narrow, each with its own two edges and shade between them,
or the eye could not tell over from under. static/viewer/bridges.js paints the same.
"""

from math import pi

import numpy as np

from maze.base.arrays import Bools, Floats, Ints, where
from maze.base.graph import NONE
from maze.base.work import Work
from maze.draw.colors import mixed
from maze.draw.contours import MAX_CONTOUR_CELLS, tidied
from maze.draw.mesh import cycles
from maze.draw.primitives import Layer
from maze.draw.strokes import Strokes, bowed, right_of, straight, together
from maze.draw.style import Style
from maze.draw.walls import region
from maze.grids.grid import EAST
from maze.grids.periodic import Point
from maze.model.scene import Scene

HALF = 0.32  # of a corridor's width
EDGE = 0.09  # the width of the line along it
SHADOW = 0.18  # how far a bridge's shadow falls on the corridor below
BANK_SHADE, SHADOW_SHADE = 0.42, 0.17  # shares of ink

# The edges in a room's lower right quarter, clockwise, by whether it is open to the right and downwards.
# Each is a start, an end and a turn.
_QUARTER: dict[tuple[bool, bool], list[tuple[Point, Point, float]]] = {
    (False, False): [((HALF, 0), (0, HALF), pi / 2)],
    (True, False): [((0.5, HALF), (0, HALF), 0)],
    (False, True): [((HALF, 0), (HALF, 0.5), 0)],
    (True, True): [((0.5, HALF), (HALF, HALF), 0), ((HALF, HALF), (HALF, 0.5), 0)],
}


def bridged_ink(scene: Scene, style: Style) -> Work[list[Layer]]:
    maze, width = scene.maze, EDGE * style.line_width
    edges, is_gap = yield from _edges(scene)
    outline = yield from region(maze.grid, maze.grid.exists)
    banks = together(outline, tidied(edges).backwards())
    rails, shadows = _crossings(scene)
    return [
        Layer("banks", banks, mixed(style.ground, style.ink, BANK_SHADE), fill=1),
        Layer("shadows", shadows, mixed(style.ground, style.ink, SHADOW_SHADE), fill=1),
        Layer("walls", together(tidied(edges.only(~is_gap)), rails), style.ink, width),
    ]


def _edges(scene: Scene) -> Work[tuple[Strokes, Bools]]:
    """Closed loops round the corridors, with each crossing as a plain one, and which strokes close a gap."""
    maze, tiling = scene.maze, scene.maze.grid.tiling
    is_way = maze.ways != NONE
    is_way[maze.grid.bridges] = True
    pieces = []
    for cell, side in scene.gaps:
        is_way[cell, side] = True
        at = tiling.centres(np.array([cell], dtype=np.int32))
        pieces.append(straight(at + _turned((0.5, -HALF), side), at + _turned((0.5, HALF), side)))
    for side in range(4):
        for (first, second), strokes in _QUARTER.items():
            is_such = maze.is_open & (is_way[:, side] == first) & (is_way[:, (side + 1) % 4] == second)
            at = tiling.centres(where(is_such))
            for start, end, turn in strokes:
                turns = np.full(len(at), turn * (maze.grid.size <= MAX_CONTOUR_CELLS), dtype=np.float64)
                pieces.append(bowed(at + _turned(start, side), at + _turned(end, side), turns))
        yield 0
    edges = together(*pieces)
    following = np.empty(len(edges), dtype=np.int32)
    following[_by_place(edges.ends)] = _by_place(edges.starts)
    order = yield from cycles(following)
    return edges.only(order), order < len(scene.gaps)


def _turned(point: Point, side: int) -> Floats:
    """A point of the right side of a room, as it lies on another side."""
    points = np.array([point], dtype=np.float64)
    for _ in range((side - EAST) % 4):
        points = right_of(points)
    return points


def _by_place(points: Floats) -> Ints:
    across, down = np.rint(points * 100).astype(np.int64).T
    return np.argsort(down << 32 | across).astype(np.int32)


def _crossings(scene: Scene) -> tuple[Strokes, Strokes]:
    """The two rails of each bridge, and the shadow beside each rail."""
    grid = scene.maze.grid
    at = np.tile(grid.tiling.centres(grid.bridges), (2, 1))
    outward = grid.tiling.centres(grid.tunnels.T.ravel()) - at
    along = HALF * right_of(outward)
    near, far = at + HALF * outward, at + (HALF + SHADOW) * outward
    corners = np.stack([near - along, far - along, far + along, near + along], axis=1)
    shadows = straight(corners.reshape(-1, 2), np.roll(corners, -1, axis=1).reshape(-1, 2))
    return straight(near - along, near + along), shadows
