"""What a carver is given, how it states its progress, and what the registry knows about it."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from maze.base.arrays import Ints
from maze.base.errors import Message
from maze.base.limits import MAX_CELLS
from maze.base.rng import Rng
from maze.base.work import Work
from maze.grids import Grid
from maze.model.steps import PROGRESS, Step, Steps


@dataclass(frozen=True)
class Job:
    """A connected grid to carve. Most wall carvers grow from `start` and ignore `goal`."""

    grid: Grid
    start: int
    goal: int
    rng: Rng
    mix: float = 0.5
    watched: bool = False  # by a replay; nothing else sees the order within a batch
    # Where the endpoints would finally lie among these ways, if one of them is `farthest`.
    ends_among: Callable[[Ints], Work[tuple[int, int]]] | None = None


@dataclass(frozen=True)
class Carver:
    """Which grids and settings it cannot take is in model/clashes.py."""

    steps: Callable[[Job], Steps]
    code: str  # in the catalogue: its title, the character of its mazes, and its rule for a replay
    mixes: bool = False  # reads `mix`
    plans_route: bool = False  # so it needs both endpoints, and sees to any crossings itself
    max_cells: int = MAX_CELLS
    max_side: int = MAX_CELLS
    listed: bool = True  # in the page's menu, even where no link names it

    def told(self, what: Literal["title", "character", "rule"]) -> Message:
        return Message(f"{self.code}-{what}")


S = TypeVar("S", bound=tuple[int, Any, Any])
T = TypeVar("T")
PARTS = 1_000_000


def stage(steps: Generator[S, None, T], low: float, high: float) -> Generator[S | Step, None, T]:
    """Steps as one stage of a carver, their progress scaled to run from low to high."""
    try:
        while True:
            step = next(steps)
            yield stated(low + (high - low) * step[1] / step[2]) if step[0] == PROGRESS else step
    except StopIteration as end:
        result: T = end.value
        return result


def unseen(work: Work[T], low: float, high: float) -> Generator[Step, None, T]:
    """As `stage`, for work that changes nothing in the maze."""
    try:
        while True:
            yield stated(low + (high - low) * next(work))
    except StopIteration as end:
        result: T = end.value
        return result


def stated(progress: float) -> Step:
    """The step that states progress, from 0 to 1."""
    return PROGRESS, int(progress * PARTS), PARTS
