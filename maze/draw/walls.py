"""Where a maze's ink goes: the lines of its walls, and the outlines of what is solid."""

from collections.abc import Iterator

import numpy as np

from maze.base.arrays import Bools, Ints, where
from maze.base.graph import NONE
from maze.base.work import Work
from maze.draw.contours import contours
from maze.draw.mesh import Edges, mesh_of
from maze.draw.strokes import Strokes, together
from maze.grids import Grid
from maze.model.cells import have_passage
from maze.model.maze import Maze
from maze.model.scene import Scene


def wall_lines(scene: Scene) -> Work[Strokes]:
    """The outer wall but for its gaps and, in a wall maze, every closed side of an open room."""
    return mesh_of(scene.maze.grid.tiling).lines(_walls(scene))


def wall_outlines(scene: Scene, thickness: float) -> Work[Strokes]:
    """Closed loops round the same walls, or round the blocks and the frame that joins them."""
    maze = scene.maze
    if maze.kind == "block":
        return (yield from round_corridors(maze, thickness / 2, thickness / 2))
    edges = np.concatenate(list(_walls(scene)), axis=1)
    both_sides = np.concatenate([edges, edges[::-1]], axis=1)
    return (yield from contours(mesh_of(maze.grid.tiling), both_sides, thickness / 2))


def round_corridors(
    maze: Maze, spread: float, frame: float, corner: float = 0, bend: float = 0
) -> Work[Strokes]:
    """Closed loops round the blocks, spread into the open cells, and round a frame outside the maze.

    `corner` and `bend` are the radii on the inside and on the outside of a corridor's turn.
    """
    mesh = mesh_of(maze.grid.tiling)
    outside, inside = (
        np.concatenate([mesh.sides(*rim) for rim in _rims(maze.grid, cells)], axis=1)
        for cells in (maze.grid.exists, maze.is_open)
    )
    outer = yield from contours(mesh, outside, frame)
    inner = yield from contours(mesh, inside[::-1], spread, corner, bend)
    return together(outer, inner)


def region(grid: Grid, inside: Bools) -> Work[Strokes]:
    """The outlines of some cells."""
    mesh = mesh_of(grid.tiling)
    return mesh.outlines(mesh.sides(*rim) for rim in _rims(grid, inside))


def _walls(scene: Scene) -> Iterator[Edges]:
    maze = scene.maze
    mesh, cells = mesh_of(maze.grid.tiling), maze.grid.tiling.all_cells()
    for side, beside, has_side in _sides(maze.grid):
        walled = maze.grid.exists & has_side & (beside == NONE)
        walled[[cell for cell, gap in scene.gaps if gap == side]] = False
        if maze.kind == "wall":
            closed = (beside > cells) & ~have_passage(maze.codes, side)
            walled |= closed & (maze.is_open | maze.is_open[beside])
        yield mesh.sides(where(walled), side)


def _sides(grid: Grid) -> Iterator[tuple[int, Ints, Bools]]:
    """Each side's number, the neighbours through it, and which cells have such a side."""
    counts = grid.tiling.side_counts(grid.tiling.all_cells())
    for side, beside in enumerate(grid.flat.table.T):
        yield side, beside, counts > side


def _rims(grid: Grid, inside: Bools) -> Iterator[tuple[Ints, int]]:
    """For each side, the cells of a region that leave it through that side."""
    padded = np.append(inside, False)
    for side, beside, has_side in _sides(grid):
        yield where(inside & has_side & ~padded[beside]), side
