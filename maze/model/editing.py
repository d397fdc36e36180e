"""Change a maze by hand: toggle a block or a wall."""

import numpy as np

from maze.base.errors import MazeError
from maze.base.graph import NONE
from maze.model.maze import OPEN, Maze


def toggled(maze: Maze, cell: int, side: int) -> Maze:
    """The maze with a block, or the wall on one side of a room, put in or taken out."""
    if not (0 <= cell < maze.grid.size and maze.grid.exists[cell]):
        raise MazeError("That cell is outside the maze.")
    codes = maze.codes.copy()
    if maze.kind == "block":
        codes[cell] ^= np.uint8(OPEN)
    else:
        around = maze.grid.around
        if (other := around(cell)[side]) == NONE:
            raise MazeError("The outer wall stays: it opens by itself at the start and the goal.")
        low, high = sorted((cell, other))
        codes[low] ^= np.uint8(1 << around(low).index(high))
        codes[[low, high]] |= np.uint8(OPEN)
    return Maze(maze.kind, maze.grid, codes, maze.start_cell, maze.goal_cell)
