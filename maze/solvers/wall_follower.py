"""Solver `wall-follower`."""

import numpy as np

from maze.base.arrays import Ints
from maze.base.graph import NONE, components, row_reader
from maze.grids.polar import ANTICLOCKWISE, CLOCKWISE, INWARD, OUTWARD, OUTWARD_SECOND
from maze.model.maze import Maze
from maze.model.steps import BACK, TRAIL
from maze.solvers.solver import GaveUpError, Search

# The sides of a cell in a ring, clockwise. The last is the table's spare column, which only the disc uses.
RING_SIDES = [INWARD, ANTICLOCKWISE, OUTWARD, OUTWARD_SECOND, CLOCKWISE, OUTWARD_SECOND + 1]


def wall_follower(maze: Maze) -> Search:
    """Walk with the left hand on the wall. The path is that walk without its detours."""
    ways, start, goal = row_reader(_clockwise(maze)), maze.start_cell, maze.goal_cell
    trail, on_trail = [start], maze.grid.flags(start)
    yield TRAIL, start, start
    here, side = start, _first_wall(maze)
    first_move = None
    while here != goal and max(exits := ways(here)) != NONE:
        side = (side + 1) % len(exits)
        if (there := exits[side]) == NONE:
            continue
        if (here, there) == first_move:
            break
        first_move = first_move or (here, there)
        if on_trail[there]:
            while trail[-1] != there:
                on_trail[trail[-1]] = False
                yield BACK, there, trail.pop()
        else:
            on_trail[there] = True
            trail.append(there)
            yield TRAIL, there, there
        here, side = there, ways(there).index(here)
    if here == goal:
        return trail
    if (part := components(maze.ways))[start] == part[goal]:
        raise GaveUpError(
            "a path exists, but the wall it follows goes round in a circle that misses the goal"
        )
    return []


def _clockwise(maze: Maze) -> Ints:
    """The ways with each cell's sides in clockwise order, as they are already on every shape but polar."""
    if maze.shape != "polar":
        return maze.ways
    return np.concatenate([maze.ways[:1], maze.ways[1:, RING_SIDES]])


def _first_wall(maze: Maze) -> int:
    """The side of the start to put a hand on: the outer wall if it can, since that is never an island."""
    start = maze.start_cell
    count = int(maze.grid.tiling.side_counts(np.array([start], dtype=np.int32))[0])
    outer = [side for side in range(count) if maze.grid.table[start, side] == NONE]
    inner = [side for side in range(count) if maze.ways[start, side] == NONE]
    side = (outer or inner or [0])[0]
    return RING_SIDES.index(side) if maze.shape == "polar" and start else side
