"""How hard a maze is for a person. It is an estimate: it counts steps, and knows nothing of eyes."""

from math import isqrt

import numpy as np

from maze.base.arrays import Bools, Ints
from maze.base.graph import NONE
from maze.base.work import Work
from maze.model.maze import Maze

FORK = 2  # stopping to choose costs as much as this many moves
DEEPEST = 200  # nobody follows a wrong turn further, which also keeps a huge maze quick to measure


def effort_of(maze: Maze, route: Ints) -> Work[int]:
    """The moves of a route, plus FORK for each fork on it, plus the depth of each wrong turn.

    A wrong turn is taken about every other time and walked both ways, so on average it costs its depth.
    """
    if len(route) < 2:
        return 0
    seen = np.zeros(maze.grid.size + 1, dtype=np.bool_)
    seen[route] = seen[NONE] = True
    choices = route[:-1]  # nobody walks on past the goal
    forks, cells = _onward(maze.ways, choices, seen)
    turns = np.arange(len(cells), dtype=np.int32)
    depths = np.zeros_like(turns)
    for depth in range(1, DEEPEST + 1):
        if not len(cells):
            break
        depths[turns] = depth
        origins, cells = _onward(maze.ways, cells, seen)
        turns = turns[origins]
        if depth % 20 == 0:
            yield depth / DEEPEST
    return len(choices) + FORK * len(set(forks.tolist())) + int(depths.sum(dtype=np.int64))


def difficulty_of(effort: int) -> int:
    """The square root of an effort, which grows with a maze's side rather than with its area."""
    return isqrt(effort)


def _onward(ways: Ints, cells: Ints, seen: Bools) -> tuple[Ints, Ints]:
    """Take one move from each cell. Returns where in `cells` each newly seen cell came from, and those."""
    beside = ways[cells].ravel()
    fresh = np.flatnonzero(~seen[beside])
    fresh = fresh[np.argsort(beside[fresh], kind="stable")]
    reached = beside[fresh]
    is_first = np.ones(len(fresh), dtype=np.bool_)
    is_first[1:] = reached[1:] != reached[:-1]
    seen[reached] = True
    return (fresh[is_first] // ways.shape[1]).astype(np.int32), reached[is_first]
