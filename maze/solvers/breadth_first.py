"""Solver `bfs`."""

from collections import deque

import numpy as np

from maze.base.arrays import Ints
from maze.base.graph import NONE, row_reader
from maze.model.maze import Maze
from maze.model.steps import QUEUE, VISIT
from maze.solvers.solver import Search, path_to


def breadth_first(maze: Maze) -> Search:
    """Visit cells in order of their distance from the start, so the first path found is a shortest one."""
    return flood(maze.ways, maze.start_cell, maze.goal_cell)


def flood(table: Ints, start: int, goal: int) -> Search:
    ways = row_reader(table)
    came_from = np.full(len(table) + 1, NONE, dtype=np.int32).data
    came_from[start] = came_from[NONE] = start
    frontier = deque([start])
    while frontier:
        here = frontier.popleft()
        yield VISIT, here, here
        if here == goal:
            return path_to(goal, came_from)
        for there in ways(here):
            if came_from[there] == NONE:
                came_from[there] = here
                frontier.append(there)
                yield QUEUE, here, there
    return []
