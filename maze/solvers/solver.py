"""What a solver yields and returns, and what the registry knows about it."""

from collections.abc import Callable, Generator
from dataclasses import dataclass

from maze.model import Maze
from maze.steps import Step

# Yields marking steps and returns the cells from start to goal, or [] where no path exists.
# Both endpoints are open when it is called.
Search = Generator[Step, None, list[int]]


class GaveUpError(Exception):
    """This solver cannot find the goal, though a path may exist. The message says why, as a clause."""


@dataclass(frozen=True)
class Solver:
    search: Callable[[Maze], Search]
    title: str  # a plain name
    rule: str  # one line on how it works
