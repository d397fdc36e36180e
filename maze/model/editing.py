"""Change a maze by hand: toggle a block or a wall."""

import numpy as np

from maze.base.errors import MazeError
from maze.base.graph import NONE
from maze.model.cells import OPEN, passage_bit
from maze.model.maze import Maze


def toggled(maze: Maze, cell: int, side: int) -> Maze:
    """The maze with a block, or the wall on one side of a room, put in or taken out."""
    if not (0 <= cell < maze.grid.size and maze.grid.exists[cell]):
        raise MazeError("edit-outside")
    codes = maze.codes.copy()
    if maze.kind == "block":
        codes[cell] ^= np.uint8(OPEN)
    else:
        around = maze.grid.around
        if (other := around(cell)[side]) == NONE:
            raise MazeError("edit-outer-wall")
        holder, bit = passage_bit(around, cell, other)
        codes[holder] ^= np.uint8(bit)
        codes[[cell, other]] |= np.uint8(OPEN)
    return Maze(maze.kind, maze.grid, codes, maze.start_cell, maze.goal_cell)
