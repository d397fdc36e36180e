"""What a carver is given, and what the registry knows about it."""

from collections.abc import Callable
from dataclasses import dataclass

from maze.base.limits import MAX_CELLS
from maze.base.rng import Rng
from maze.grids import SHAPES, Grid
from maze.model.steps import Steps


@dataclass(frozen=True)
class Job:
    """A connected grid to carve. A wall carver grows from `start` and ignores `goal`."""

    grid: Grid
    start: int
    goal: int
    rng: Rng
    mix: float = 0.5
    watched: bool = False  # by a replay; nothing else sees the order within a batch


@dataclass(frozen=True)
class Carver:
    steps: Callable[[Job], Steps]
    title: str  # a plain name
    character: str  # one line on what its mazes are like
    rule: str  # one line on how it works, shown beside a replay
    shapes: tuple[str, ...] = tuple(SHAPES)
    masks: bool = True
    grows: bool = False  # stays one tree from the start outwards, so it can stop at the goal
    mixes: bool = False  # reads `mix`
    max_cells: int = MAX_CELLS
    max_side: int = MAX_CELLS
    listed: bool = True  # in the page's menu, even where no link names it
