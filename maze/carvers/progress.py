"""Progress among steps, for a carver that works in stages."""

from collections.abc import Generator
from typing import Any, TypeVar

from maze.base.work import Work
from maze.model.steps import PROGRESS, Step

S = TypeVar("S", bound=tuple[int, Any, Any])
T = TypeVar("T")
PARTS = 1_000_000


def share(steps: Generator[S, None, T], low: float, high: float) -> Generator[S | Step, None, T]:
    """Steps as one stage of a carver, their progress scaled to run from low to high."""
    try:
        while True:
            step = next(steps)
            yield stated(low + (high - low) * step[1] / step[2]) if step[0] == PROGRESS else step
    except StopIteration as end:
        result: T = end.value
        return result


def unseen(work: Work[T], low: float, high: float) -> Generator[Step, None, T]:
    """As `share`, for work that changes nothing in the maze."""
    try:
        while True:
            yield stated(low + (high - low) * next(work))
    except StopIteration as end:
        result: T = end.value
        return result


def stated(progress: float) -> Step:
    """The step that states progress, from 0 to 1."""
    return PROGRESS, int(progress * PARTS), PARTS
