"""A marble maze seen from above, in millimetres: closed walls, sized so that a ball passes everywhere."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import ceil, sqrt

import numpy as np

from maze.base import values
from maze.base.arrays import Floats
from maze.base.errors import MazeError
from maze.base.graph import NONE, components
from maze.base.work import Work
from maze.draw.contours import beside_lines
from maze.draw.mesh import Edges, mesh_of
from maze.draw.strokes import Strokes, bowed, circle, loops_in
from maze.draw.style import given_in
from maze.draw.walls import sides_of
from maze.grids import Tiling
from maze.model.maze import Maze

# In millimetres: the default, the least and the most. A width of 0 is the least that takes the ball.
MEASURES = {"ball": (8, 2, 50), "thickness": (2, 0.8, 20), "kerf": (0.15, 0, 0.8), "size": (0, 1, 20_000)}
PLAY = 1.0  # by which every passage is wider than the ball
HOLE_PLAY = 0.6  # likewise the hole, which so stays clear of the walls
WIDER_HUB = 0.5  # cells. The doors of a round maze's hub would otherwise be half as wide as its rings.
MAX_CELLS = 10_000


@dataclass(frozen=True)
class Toy:
    maze: Maze
    ball: float
    thickness: float
    kerf: float
    cell: float
    corner: Floats  # where the middle of the rim is furthest left and up, in cells
    size: tuple[float, float]

    def rim(self, allowance: float = 0) -> Work[list[Strokes]]:
        """The loops round the whole. These and `ways` have the walls on their right."""
        return self._beside(_rim(self.maze), allowance)

    def ways(self, allowance: float = 0) -> Work[list[Strokes]]:
        """The loops round where the ball can roll."""
        maze = self.maze
        return self._beside(
            sides_of(maze.grid, maze.is_open[:, None] & (maze.ways == NONE))[2][::-1], allowance
        )

    def centre(self, cell: int) -> Floats:
        tiling = self.maze.grid.tiling
        return self._placed(_widened(tiling, tiling.centres(np.array([cell], dtype=np.int32))))[0, :]

    def hole(self, cell: int, diameter: float) -> Strokes:
        return circle(self.centre(cell), diameter / 2).backwards()

    def _placed(self, points: Floats) -> Floats:
        return (points - self.corner) * self.cell + self.thickness / 2

    def _beside(self, edges: Edges, allowance: float) -> Work[list[Strokes]]:
        tiling, distance = self.maze.grid.tiling, (self.thickness / 2 + allowance) / self.cell
        nodes = mesh_of(tiling).canonical(edges)
        lines = yield from beside_lines(_lines(tiling, edges), nodes, distance, 0, 0)
        return loops_in(bowed(self._placed(lines.starts), self._placed(lines.ends), lines.turns))


def toy_of(maze: Maze, options: Mapping[str, object]) -> Toy:
    ball, thickness, kerf, width = (_measure(name, given_in(options)) for name in MEASURES)
    if maze.grid.count > MAX_CELLS:
        raise MazeError("toy-too-many-cells", limit=MAX_CELLS)
    piece = components(maze.ways)
    if maze.start_cell == maze.goal_cell or piece[maze.start_cell] != piece[maze.goal_cell]:
        raise MazeError("toy-no-way")
    rim = _lines(maze.grid.tiling, _rim(maze)).with_arcs_cut(0.01).starts
    extent = np.ptp(rim, axis=0)
    cell = (max(ball + PLAY, thickness) + thickness) / _narrowest(maze)
    if width:
        if width < (least := float(extent[0] * cell + thickness)) - 1e-6:
            raise MazeError("toy-too-small", ball=ball, thickness=thickness, least=ceil(least - 1e-6))
        cell = (width - thickness) / float(extent[0])
    across, down = (extent * cell + thickness).tolist()
    return Toy(maze, ball, thickness, kerf, cell, rim.min(axis=0), (across, down))


def _measure(name: str, given: Mapping[str, object]) -> float:
    default, least, most = MEASURES[name]
    if name not in given:
        return default
    if not least <= (length := values.millimetres(name, given[name])) <= most:
        raise MazeError("toy-measure-out-of-range", name=name, least=least, most=most, value=given[name])
    return length


def _narrowest(maze: Maze) -> float:
    """In cells, between the middles of walls: the shortest side or, in a triangle, the circle within it."""
    *_, edges = sides_of(maze.grid, np.broadcast_to(maze.grid.exists[:, None], maze.ways.shape))
    sides = _lines(maze.grid.tiling, edges)
    shortest = float(np.hypot(*(sides.ends - sides.starts).T).min())
    return shortest / sqrt(3) if maze.shape == "triangle" else shortest


def _rim(maze: Maze) -> Edges:
    return sides_of(maze.grid, maze.grid.exists[:, None] & (maze.grid.table == NONE))[2]


def _lines(tiling: Tiling, edges: Edges) -> Strokes:
    lines = mesh_of(tiling).strokes(edges)
    return replace(lines, starts=_widened(tiling, lines.starts), ends=_widened(tiling, lines.ends))


def _widened(tiling: Tiling, points: Floats) -> Floats:
    if tiling.name != "polar":
        return points
    outwards = points - tiling.extent[0] / 2
    moved: Floats = points + WIDER_HUB * outwards / np.hypot(*outwards.T).clip(0.1, None)[:, None]
    return moved
