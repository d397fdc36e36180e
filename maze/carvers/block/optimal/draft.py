"""A maze that is made out of sight, to be compared with others."""

from dataclasses import dataclass, field

import numpy as np

from maze.base.arrays import Bools, Ints
from maze.base.graph import distances, restricted
from maze.base.work import Work
from maze.carvers.carver import Job
from maze.model.steps import CARVE_ALL, Batch, Step


@dataclass(order=True)
class Draft:
    """The more open is the better, and then the one with the longer solution."""

    open: int
    moves: int
    steps: list[Step | Batch] = field(compare=False)


def draft_of(job: Job, is_open: Bools, steps: list[Step | Batch]) -> Work[Draft]:
    moves = yield from distances(restricted(job.grid.table, is_open), [job.start])
    return Draft(int(np.count_nonzero(is_open)), int(moves[job.goal]), steps)


def carved(cells: Ints) -> Batch:
    return CARVE_ALL, cells, cells
