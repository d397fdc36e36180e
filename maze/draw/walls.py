"""Where a maze's ink goes: the lines of its walls, and the outlines of what is solid."""

from collections.abc import Iterator

import numpy as np

from maze.base.arrays import Bools, Bytes, Ints, where
from maze.base.graph import NONE
from maze.base.work import Work
from maze.draw.contours import beside_lines, contours
from maze.draw.mesh import Edges, mesh_of
from maze.draw.route import moves_between
from maze.draw.strokes import Strokes, bowed, straight, together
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
    outer = yield from contours(mesh, _rim(maze.grid, maze.grid.exists), frame)
    inner = yield from contours(mesh, _rim(maze.grid, maze.is_open)[::-1], spread, corner, bend)
    return together(outer, inner)


class Lanes:
    """Corridors of one width, from centre to centre of open cells, for shapes whose sides would be jagged.

    Where all the cells round a corner are open, the lanes enclose no block, and make one hall.
    """

    def __init__(self, maze: Maze, width: float) -> None:
        self.maze, self.width, self.mesh = maze, width, mesh_of(maze.grid.tiling)
        table = maze.grid.table
        is_way = maze.is_open[:, None] & np.append(maze.is_open, False)[table]
        ways = [where(column) for column in is_way.T]
        self.cells = np.concatenate(ways)
        self.others = np.concatenate([table[cells, side] for side, cells in enumerate(ways)])
        self.doors = np.concatenate([self.mesh.sides(cells, side) for side, cells in enumerate(ways)], axis=1)
        rim = self.mesh.canonical(_rim(maze.grid, maze.is_open))
        self.has_hall_on_left = ~np.isin(self.mesh.canonical(self.doors[0]), rim, kind="table")
        self.moves = moves_between(maze.grid.tiling, self.cells, self.others)
        self.lone = where(maze.is_open & ~is_way.any(axis=1))

    def outlines(self, frame: float) -> Work[Strokes]:
        """Closed loops round the lanes, and round a frame outside the maze."""
        grid, banks, half = self.maze.grid, ~self.has_hall_on_left, self.width / 2
        outer = yield from contours(self.mesh, _rim(grid, grid.exists), frame)
        nodes = np.stack([self.cells, self.others]).astype(np.int64)[:, banks]
        inner = yield from beside_lines(self.moves.only(banks), nodes, half, 0, 0)
        centres, across = grid.tiling.centres(self.lone)[:, None], np.array([[half, 0], [-half, 0]])
        starts, ends = (centres + across).reshape(-1, 2), (centres - across).reshape(-1, 2)
        return together(outer, inner.backwards(), bowed(starts, ends, np.full(len(starts), -np.pi)))

    def tinted(self, marks: Bytes, mark: int) -> Strokes:
        """What a pen as wide as the lanes follows to tint them. A move has the lower mark of its ends."""
        is_lower = np.minimum(marks[self.cells], marks[self.others]) == mark
        spokes = self.has_hall_on_left & (marks[self.cells] == mark)
        to_halls = straight(self.moves.starts[spokes], self.mesh.strokes(self.doors[:, spokes]).starts)
        centres = self.maze.grid.tiling.centres(where((marks == mark) & self.maze.is_open))
        moves = self.moves.only(is_lower & (self.cells < self.others))
        return together(moves, to_halls, straight(centres, centres))


def region(grid: Grid, inside: Bools) -> Work[Strokes]:
    """The outlines of some cells."""
    mesh = mesh_of(grid.tiling)
    return mesh.outlines(mesh.sides(*rim) for rim in _rims(grid, inside))


def sides_of(grid: Grid, chosen: Bools) -> tuple[Ints, Ints, Edges]:
    """Those that a table by cell and side chooses: the cell of each, its number there, and its edge."""
    mesh = mesh_of(grid.tiling)
    cells = [where(chosen[:, side] & has_side) for side, _, has_side in _sides(grid)]
    sides = np.repeat(np.arange(len(cells), dtype=np.int32), [len(each) for each in cells])
    return (
        np.concatenate(cells),
        sides,
        np.hstack([mesh.sides(each, side) for side, each in enumerate(cells)]),
    )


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


def _rim(grid: Grid, inside: Bools) -> Edges:
    mesh = mesh_of(grid.tiling)
    return np.concatenate([mesh.sides(*rim) for rim in _rims(grid, inside)], axis=1)


def _rims(grid: Grid, inside: Bools) -> Iterator[tuple[Ints, int]]:
    """For each side, the cells of a region that leave it through that side."""
    padded = np.append(inside, False)
    for side, beside, has_side in _sides(grid):
        yield where(inside & has_side & ~padded[beside]), side
