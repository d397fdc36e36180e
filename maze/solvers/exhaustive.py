"""Solver `exhaustive`."""

import numpy as np

from maze.base.graph import NONE, row_reader
from maze.model.maze import Maze
from maze.model.steps import BACK, TRAIL
from maze.solvers.solver import Search, moves_to_goal

PATIENCE = 3  # entries into each open cell, on average, before the estimate is made exact


def exhaustive(maze: Maze) -> Search:
    """Backtrack through the routes, the most promising first, and keep the one with the fewest moves.

    A route is dropped when it cannot beat the best so far, or when it comes to a cell no sooner than an
    earlier one did. Among many loops cells are still entered over and over, each time a little sooner.
    So when patience runs out, true distances replace the estimate, and then few routes are worth following.
    """
    ways, start, goal = row_reader(maze.ways), maze.start_cell, maze.goal_cell
    at_least = moves_to_goal(maze.grid.table, maze)
    soonest = np.full(maze.grid.size + 1, maze.grid.size, dtype=np.int32).data
    soonest[start] = soonest[NONE] = 0
    to_beat, patience = maze.grid.size, PATIENCE * int(np.count_nonzero(maze.is_open))
    best: list[int] = []
    trail, shared = [start], 0  # the best route and the trail share this many cells
    yield TRAIL, start, start
    while trail:
        here, moves = trail[-1], len(trail)
        if here == goal:
            best[shared:], to_beat, shared = trail[shared:], moves - 1, moves
        if options := [c for c in ways(here) if moves < soonest[c] and moves + at_least[c] < to_beat]:
            there = min(options, key=at_least.__getitem__)
            soonest[there] = moves
            trail.append(there)
            yield TRAIL, there, there
            patience -= 1
            if patience == 0:
                at_least = moves_to_goal(maze.ways, maze)
                to_beat = min(to_beat, at_least[start] + 1)
        else:
            trail.pop()
            shared = min(shared, len(trail))
            yield BACK, trail[-1] if trail else here, here
    return best
