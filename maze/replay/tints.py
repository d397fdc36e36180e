"""The tints that a cell can carry on the page. static/viewer/palette.js gives each its colour."""

from enum import IntEnum

import numpy as np

from maze.base.arrays import Bytes
from maze.base.errors import Message
from maze.base.graph import NONE, distances
from maze.base.work import Work
from maze.measure.report import flaws_of
from maze.model import steps
from maze.model.maze import Maze


class Tint(IntEnum):
    NONE = 0
    TRAIL = 1
    BACK = 2
    QUEUE = 3
    VISIT = 4
    LIFELINE = 5
    HOLD = 6
    LOOP = 7
    CUT_OFF = 8
    OPENED = 9
    CLOSED = 10
    HEAT = 16  # the first of HEAT_LEVELS, from near to far


HEAT_LEVELS = 64
TINT_OF_ACTION = {
    steps.ADVANCE: Tint.TRAIL,
    steps.TRAIL: Tint.TRAIL,
    steps.BACK: Tint.BACK,
    steps.QUEUE: Tint.QUEUE,
    steps.VISIT: Tint.VISIT,
    steps.LIFELINE: Tint.LIFELINE,
    steps.HOLD: Tint.HOLD,
}
_NAMED = (tint for tint in Tint if Tint.NONE < tint < Tint.HEAT)
LEGEND = {tint: Message(f"tint-{tint.name.lower().replace('_', '-')}") for tint in _NAMED}


def heat_tints(maze: Maze) -> Work[tuple[Bytes, int]]:
    """Each cell's distance from the start as a tint, and the greatest distance."""
    distance = yield from distances(maze.ways, [maze.start_cell])
    farthest = int(distance.max())
    levels = distance.astype(np.int64) * (HEAT_LEVELS - 1) // max(farthest, 1)
    return np.where((distance != NONE) & maze.is_open, levels + Tint.HEAT.value, 0).astype(np.uint8), farthest


def flaw_tints(maze: Maze) -> Work[Bytes]:
    on_loop, cut_off = yield from flaws_of(maze)
    marks = np.zeros(maze.grid.size, dtype=np.uint8)
    marks[cut_off] = Tint.CUT_OFF
    marks[on_loop] = Tint.LOOP
    return marks
