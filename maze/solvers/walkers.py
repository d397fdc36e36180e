"""The solvers that a person inside the maze could follow, seeing only the cell that they stand in."""

import numpy as np

from maze.base.arrays import Ints
from maze.base.errors import Message
from maze.base.graph import NONE, components, row_reader
from maze.base.rng import Rng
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
        raise GaveUpError(Message("solver-circles"))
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
    outer = [side for side in range(count) if maze.grid.flat.table[start, side] == NONE]
    inner = [side for side in range(count) if maze.ways[start, side] == NONE]
    side = (outer or inner or [0])[0]
    return RING_SIDES.index(side) if maze.shape == "polar" and start else side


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
