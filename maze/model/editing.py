"""Change a maze by hand: toggle a block or a wall."""

import numpy as np

from maze.base.errors import MazeError
from maze.base.graph import NONE
from maze.grids import Grid
from maze.model.cells import OPEN, TUNNEL_ACROSS, TUNNEL_DOWN, passage_bit
from maze.model.maze import Maze


def toggled(maze: Maze, cell: int, side: int) -> Maze:
    """The maze with a block, or the wall on one side of a room, put in or taken out."""
    if not (0 <= cell < maze.grid.size and maze.grid.exists[cell]):
        raise MazeError("edit-outside")
    codes = maze.codes.copy()
    grid = maze.grid
    is_crossed = (grid.bridges == cell) | (grid.bridges == grid.flat.table[cell, side])
    if is_crossed.any():  # a bridge's sides are no walls: the tunnel goes, and leaves plain ones
        low, high = grid.tunnels[is_crossed][0].tolist()
        codes[low] ^= np.uint8(passage_bit(grid.around, low, high)[1])
        codes[grid.bridges[is_crossed]] &= ~np.uint8(TUNNEL_ACROSS | TUNNEL_DOWN)
        grid = Grid(grid.tiling, grid.exists, grid.tunnels[~is_crossed])
    elif maze.kind == "block":
        if cell in dict(maze.items.named()).values():
            raise MazeError("edit-item")
        codes[cell] ^= np.uint8(OPEN)
    else:
        around = maze.grid.around
        if (other := around(cell)[side]) == NONE:
            raise MazeError("edit-outer-wall")
        holder, bit = passage_bit(around, cell, other)
        codes[holder] ^= np.uint8(bit)
        codes[[cell, other]] |= np.uint8(OPEN)
    return Maze(maze.kind, grid, codes, maze.start_cell, maze.goal_cell, items=maze.items)
