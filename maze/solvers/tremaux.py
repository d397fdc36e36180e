"""Solver `tremaux`."""

from maze.base.graph import NONE, row_reader
from maze.base.rng import Rng
from maze.model.maze import Maze
from maze.model.steps import BACK, TRAIL
from maze.solvers.solver import Search


def tremaux(maze: Maze) -> Search:
    """Chalk each passage as you walk it, and walk none more than twice. Those chalked once are the path.

    Unlike `dfs` it sees only the chalk in its own cell, so it walks into a loop before it knows to turn back.
    """
    ways, goal, pick = row_reader(maze.ways), maze.goal_cell, Rng("", "tremaux").pick
    chalk = bytearray(maze.grid.size)  # for each cell, a bit for each side that has been walked through
    trail = [maze.start_cell]
    yield TRAIL, maze.start_cell, maze.start_cell
    while trail and (here := trail[-1]) != goal:
        exits, marks = ways(here), chalk[here]
        if fresh := [side for side, cell in enumerate(exits) if cell != NONE and not marks >> side & 1]:
            there = exits[side := pick(fresh)]
            been_there = chalk[there]
            chalk[here] |= 1 << side
            chalk[there] |= 1 << ways(there).index(here)
            yield TRAIL, there, there
            if been_there:
                yield TRAIL, here, here
            else:
                trail.append(there)
        else:
            trail.pop()
            yield BACK, trail[-1] if trail else here, here
    return trail
