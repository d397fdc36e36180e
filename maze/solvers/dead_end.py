"""Solver `dead-end`."""

from maze.base.arrays import where
from maze.base.graph import NONE, degrees, restricted, row_reader
from maze.model.maze import Maze
from maze.model.steps import BACK
from maze.solvers.breadth_first import flood
from maze.solvers.solver import Search


def dead_end_filling(maze: Maze) -> Search:
    """Fill each dead end back to its fork, then follow what is left: the path, and any loops."""
    ways, ends = row_reader(maze.ways), (maze.start_cell, maze.goal_cell)
    exit_counts, unfilled = degrees(maze.ways), maze.is_open.copy()
    exits, is_left = exit_counts.data, unfilled.data
    for here in where(exit_counts == 1).data:
        while exits[here] == 1 and here not in ends:
            exits[here], is_left[here] = 0, False
            yield BACK, here, here
            for there in ways(here):
                if there != NONE and is_left[there]:
                    break
            exits[there] -= 1
            here = there
    return (yield from flood(restricted(maze.ways, unfilled), *ends))
