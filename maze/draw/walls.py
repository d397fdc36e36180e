"""Where a maze's ink goes: the lines of its walls, and the outlines of what is solid."""

from collections.abc import Iterator

import numpy as np

from maze.base.arrays import Bools, Ints, where
from maze.base.graph import NONE
from maze.base.work import Work
from maze.draw.mesh import Edges, FlatMesh, mesh_of
from maze.draw.strokes import Strokes
from maze.grids import Grid
from maze.grids.patterns import SQUARE
from maze.grids.periodic import Periodic
from maze.model.cells import have_passage
from maze.model.maze import Maze
from maze.model.scene import Scene


def wall_lines(scene: Scene) -> Work[Strokes]:
    """The outer wall but for its gaps and, in a wall maze, every closed side of an open room."""
    maze = scene.maze
    mesh, cells = mesh_of(maze.grid.tiling), maze.grid.tiling.all_cells()

    def walls() -> Iterator[Edges]:
        for side, beside, has_side in _sides(maze.grid):
            walled = maze.grid.exists & has_side & (beside == NONE)
            walled[[cell for cell, gap in scene.gaps if gap == side]] = False
            if maze.kind == "wall":
                closed = (beside > cells) & ~have_passage(maze.codes, side)
                walled |= closed & (maze.is_open | maze.is_open[beside])
            yield mesh.sides(where(walled), side)

    return mesh.lines(walls())


def closed_cells(maze: Maze) -> Work[Strokes]:
    """The outlines of the blocks, or of the rooms that were never carved."""
    mesh = mesh_of(maze.grid.tiling)
    return mesh.outlines(mesh.sides(*rim) for rim in _rims(maze.grid, maze.grid.exists & ~maze.is_open))


def joined_blocks(maze: Maze) -> Work[tuple[Strokes, Strokes]]:
    """Lines between the centres of square blocks that touch, and outlines of where four of them meet."""
    solid = _solid(maze)
    # The centres of the cells, and of a frame round them, are the corners of a grid one larger.
    between = Periodic(SQUARE, maze.rows + 1, maze.cols + 1)
    mesh = FlatMesh(between, shift=0.5)
    top_left, top_right = solid[:-1, :-1], solid[:-1, 1:]
    bottom_left, bottom_right = solid[1:, :-1], solid[1:, 1:]

    def edges(flags: Bools, start: int, end: int) -> Edges:
        rows, cols = np.nonzero(flags)
        corners = rows.astype(np.int64) * mesh.stride + cols
        return np.stack([corners + start, corners + end])

    lines = yield from mesh.lines(
        [
            edges(solid[:, :-1] & solid[:, 1:], 0, 1),
            edges(solid[:-1] & solid[1:], 0, mesh.stride),
            edges(top_left & bottom_right & ~top_right & ~bottom_left, 0, mesh.stride + 1),
            edges(top_right & bottom_left & ~top_left & ~bottom_right, 1, mesh.stride),
            edges(solid & ~_touching(solid), 0, 0),
        ]
    )
    full = (top_left & top_right & bottom_left & bottom_right).ravel()
    return lines, (yield from mesh.outlines(mesh.sides(*rim) for rim in _rims(Grid(between), full)))


def _solid(maze: Maze) -> Bools:
    """In a grid with a frame round it: the blocks, and whatever is missing but touches a cell."""
    exists = np.pad(maze.grid.exists.reshape(maze.rows, maze.cols), 1)
    return (exists | _touching(exists)) & ~np.pad(maze.is_open.reshape(maze.rows, maze.cols), 1)


def _touching(flags: Bools) -> Bools:
    """Where any of the eight cells around is set."""
    framed, (rows, cols) = np.pad(flags, 1), flags.shape
    found = np.zeros_like(flags)
    for row, col in ((0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1), (2, 2)):
        found |= framed[row : row + rows, col : col + cols]
    return found


def _sides(grid: Grid) -> Iterator[tuple[int, Ints, Bools]]:
    """Each side's number, the neighbours through it, and which cells have such a side."""
    counts = grid.tiling.side_counts(grid.tiling.all_cells())
    for side, beside in enumerate(grid.table.T):
        yield side, beside, counts > side


def _rims(grid: Grid, inside: Bools) -> Iterator[tuple[Ints, int]]:
    """For each side, the cells of a region that leave it through that side."""
    padded = np.append(inside, False)
    for side, beside, has_side in _sides(grid):
        yield where(inside & has_side & ~padded[beside]), side
