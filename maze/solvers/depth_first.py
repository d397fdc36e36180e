"""Solver `dfs`."""

from maze.base.graph import row_reader
from maze.model.maze import Maze
from maze.model.steps import BACK, TRAIL
from maze.solvers.solver import Search


def depth_first(maze: Maze) -> Search:
    """Take the first way that leads somewhere new, and back up where there is none."""
    ways, goal, visited = row_reader(maze.ways), maze.goal_cell, maze.grid.flags(maze.start_cell)
    trail = [maze.start_cell]
    yield TRAIL, maze.start_cell, maze.start_cell
    while trail and (here := trail[-1]) != goal:
        for there in ways(here):
            if not visited[there]:
                visited[there] = True
                trail.append(there)
                yield TRAIL, there, there
                break
        else:
            trail.pop()
            yield BACK, trail[-1] if trail else here, here
    return trail
