"""How hard a maze is for a person. It is an estimate: it counts steps, and knows nothing of eyes."""

from math import isqrt

import numpy as np

from maze.arrays import Ints, where
from maze.graph import distances, downhill, roots
from maze.model import Maze
from maze.work import Work

FORK = 2  # stopping to choose costs as much as this many moves


def effort_of(maze: Maze, route: Ints) -> Work[int]:
    """The moves of a route, plus FORK for each fork on it, plus the depth of each wrong turn.

    A wrong turn is taken about every other time and walked both ways, so on average it costs its depth.
    """
    if len(route) < 2:
        return 0
    depth = yield from distances(maze.ways, route)
    mouths = where(depth == 1)
    homeward = downhill(maze.ways, depth)
    forks = homeward[mouths]
    homeward[mouths] = mouths
    deepest = np.zeros(len(depth), dtype=np.int32)
    yield 1
    np.maximum.at(deepest, roots(homeward), depth)
    met = forks != route[-1]  # nobody walks on past the goal
    is_fork = np.zeros(len(depth), dtype=np.bool_)
    is_fork[forks[met]] = True
    wrong_turns = int(deepest[mouths[met]].sum(dtype=np.int64))
    return len(route) - 1 + FORK * int(np.count_nonzero(is_fork)) + wrong_turns


def score_of(effort: int) -> int:
    """The square root of an effort, which grows with a maze's side rather than with its area."""
    return isqrt(effort)
