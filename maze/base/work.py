"""Long work as a generator: it yields its progress, from 0 to 1, and returns its result.

Whoever drives it can draw a bar between slices, or drop it to cancel.
"""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")
Work = Generator[float, None, T]

SLICE = 20_000  # steps or cells between two reports: a few hundredths of a second in the browser


def finish(work: Work[T], report: Callable[[float], None] | None = None) -> T:
    """Run work to its end."""
    while True:
        try:
            progress = next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        if report:
            report(progress)


def span(work: Work[T], low: float, high: float) -> Work[T]:
    """Work as one stage of a longer job, its progress scaled to run from low to high."""
    while True:
        try:
            progress = next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        yield low + (high - low) * progress
