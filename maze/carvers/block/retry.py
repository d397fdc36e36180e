"""Block `dfs-retry` and `frontier-retry`: the well-known answer, kept for comparison."""

from collections.abc import Iterator
from typing import Protocol

from maze.base.errors import MazeError
from maze.carvers.carver import Job, stated
from maze.carvers.carving import USUALLY_OPEN
from maze.model.steps import ADVANCE, RESTART, Step

MOST_ATTEMPTS = 200
OPENED_PER_REPORT = 5000


class Grower(Protocol):
    def __call__(self, job: Job, *, reach_goal: bool) -> Iterator[Step]: ...


def retry(grow: Grower, job: Job) -> Iterator[Step]:
    """Grow with no thought for the goal; if it stays a block, throw the maze away and grow another."""
    for attempt in range(MOST_ATTEMPTS):
        reached, opened = False, 0
        for step in grow(job, reach_goal=False):
            if step[0] <= ADVANCE:
                if opened % OPENED_PER_REPORT == 0:
                    yield stated(_progress(attempt, min(1, opened / (USUALLY_OPEN * job.grid.count))))
                reached, opened = reached or step[2] == job.goal, opened + 1
            yield step
        if reached:
            return
        yield RESTART, job.start, job.start
    raise MazeError("retry-gave-up", limit=MOST_ATTEMPTS)


def _progress(attempt: int, done: float) -> float:
    """The first attempt usually succeeds, and takes three quarters of the bar. Each later one takes less."""
    low, high = (1 - 1 / (3 * ended + 1) for ended in (attempt, attempt + 1))
    return low + (high - low) * done
