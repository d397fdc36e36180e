"""Block `dfs-retry` and `frontier-retry`: the well-known answer, kept for comparison."""

from collections.abc import Iterator
from typing import Protocol

from maze.base.errors import MazeError
from maze.carvers.carver import Job
from maze.model.steps import ADVANCE, RESTART, Step

MOST_ATTEMPTS = 200


class Grower(Protocol):
    def __call__(self, job: Job, *, reach_goal: bool) -> Iterator[Step]: ...


def retry(grow: Grower, job: Job) -> Iterator[Step]:
    """Grow with no thought for the goal; if it stays a block, throw the maze away and grow another."""
    for _ in range(MOST_ATTEMPTS):
        reached = False
        for step in grow(job, reach_goal=False):
            reached = reached or (step[2] == job.goal and step[0] <= ADVANCE)
            yield step
        if reached:
            return
        yield RESTART, job.start, job.start
    raise MazeError(
        f"The goal was still a block after {MOST_ATTEMPTS} attempts: dfs or frontier needs only one."
    )
