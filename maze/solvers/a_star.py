"""Solver `astar`."""

from heapq import heappop, heappush

import numpy as np

from maze.base.graph import NONE, row_reader
from maze.model.maze import Maze
from maze.model.steps import QUEUE, VISIT
from maze.solvers.solver import Search, moves_to_goal, path_to


def a_star(maze: Maze) -> Search:
    """Visit next the cell whose moves so far, plus the moves left if there were no walls, are fewest."""
    ways, start, goal = row_reader(maze.ways), maze.start_cell, maze.goal_cell
    at_least = moves_to_goal(maze.grid.table, maze)
    came_from = maze.grid.tiling.all_cells().data
    soonest = np.full(maze.grid.size + 1, maze.grid.size, dtype=np.int32).data
    soonest[start] = soonest[NONE] = 0
    frontier = [(at_least[start], at_least[start], start)]  # a tie goes to the cell nearer the goal
    while frontier:
        total, left, here = heappop(frontier)
        if (moves := total - left) > soonest[here]:
            continue  # a shorter way here was found while this one waited
        yield VISIT, here, here
        if here == goal:
            return path_to(goal, came_from)
        for there in ways(here):
            if moves + 1 < soonest[there]:
                soonest[there], came_from[there] = moves + 1, here
                heappush(frontier, (moves + 1 + at_least[there], at_least[there], there))
                yield QUEUE, here, there
    return []
