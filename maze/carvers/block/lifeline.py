"""The lifeline, which makes growth reach the goal in one pass.

The open cell nearest the goal holds the record. The lifeline is a block beside it that is nearer still, so
the record holder is its only open neighbour. Nothing else beside the lifeline may open until the record is
broken, so the lifeline can always open, and growth cannot end before the goal has.
"""

from collections.abc import Iterator

from maze.base.graph import NONE, distances
from maze.base.work import finish
from maze.carvers.carver import Job
from maze.model.steps import LIFELINE, UNMARK, Step


class Lifeline:
    def __init__(self, job: Job) -> None:
        self.around, self.rng = job.grid.around, job.rng
        self.distance = finish(distances(job.grid.table, [job.goal])).data
        self.record = job.grid.size
        self.cell = NONE
        self.guarded: tuple[int, ...] = ()  # may not open for now

    def advance(self, holder: int) -> Iterator[Step]:
        """Take note of a new record, and throw the line one cell nearer the goal."""
        if self.cell != holder and self.cell != NONE:
            yield UNMARK, holder, self.cell
        distance, nearer = self.distance, []
        self.record = record = distance[holder]
        for cell in self.around(holder):  # on a long strip this runs for every cell, and a loop is quickest
            if cell != NONE and distance[cell] < record:
                nearer.append(cell)
        if nearer:
            self.cell = self.rng.pick(nearer)
            self.guarded = self.around(self.cell)
            yield LIFELINE, holder, self.cell
        else:
            self.cell, self.guarded = NONE, ()
