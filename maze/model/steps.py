"""The steps that carvers and solvers yield: `(action, here, there)`.

The maze, its replay and its progress bar all come from them, so nothing else knows an algorithm.
Actions are plain integers because an enum lookup would double the cost of a step.
"""

from collections.abc import Iterator

from maze.base.arrays import Ints

# These change the maze.
CARVE = 0  # open `there`, and the way to it from `here` (the same cell, for a root)
ADVANCE = 1  # carve, and mark `there` as part of the trail
CLOSE = 2  # close the cell if `here` is `there`, else put a wall between the two
CARVE_ALL = 3  # carve, with arrays of cells
CLOSE_ALL = 4  # close the cells in the array `there`
RESTART = 5  # throw everything away and begin another attempt

PROGRESS = 6  # `here` parts of `there` are done; for work that opened cells do not measure

# These only mark `there` in a replay. The algorithm stands on `here`.
UNMARK = 7
TRAIL = 8  # on the stack, or on the walk so far
BACK = 9  # backed out of
QUEUE = 10  # on the frontier
VISIT = 11  # dealt with
LIFELINE = 12  # kept openable, so that the goal can be reached
HOLD = 13  # put off, because it lies next to the lifeline

Step = tuple[int, int, int]
Batch = tuple[int, Ints, Ints]
Steps = Iterator[Step | Batch]
