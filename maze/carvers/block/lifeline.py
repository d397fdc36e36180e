"""The lifeline, which makes growth reach the goal in one pass.

The open cell nearest the goal holds the record. The lifeline is a block beside it that is nearer still, so
the record holder is its only open neighbour. Nothing else beside the lifeline may open until the record is
broken, so the lifeline can always open, and growth cannot end before the goal has.
"""

from collections.abc import Iterator

from maze.carvers.carver import Job
from maze.graph import NONE, distances
from maze.steps import LIFELINE, UNMARK, Step
from maze.work import finish


class Lifeline:
    def __init__(self, job: Job) -> None:
        self.around, self.rng = job.grid.around, job.rng
        self.distance = finish(distances(job.grid.table, [job.goal])).data
        self.record = job.grid.size
        self.cell = NONE
        self.guarded: tuple[int, ...] = ()  # may not open for now

    def advance(self, holder: int) -> Iterator[Step]:
        """Take note of a new record, and throw the line one cell nearer the goal."""
        if self.cell not in (NONE, holder):
            yield UNMARK, holder, self.cell
        self.record = self.distance[holder]
        nearer = [cell for cell in self.around(holder) if cell != NONE and self.distance[cell] < self.record]
        self.cell = self.rng.pick(nearer) if nearer else NONE
        self.guarded = self.around(self.cell) if nearer else ()
        if nearer:
            yield LIFELINE, holder, self.cell
