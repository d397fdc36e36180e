"""What a solver yields and returns, and what the registry knows about it."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Literal

from maze.base.arrays import Ints
from maze.base.errors import Message
from maze.base.graph import distances
from maze.base.work import finish
from maze.model.maze import Maze
from maze.model.steps import Step

# Yields marking steps and returns the cells from start to goal, or [] where no path exists.
# Both endpoints are open when it is called.
Search = Generator[Step, None, list[int]]


class GaveUpError(Exception):
    """This solver cannot find the goal, though a path may exist. The message says why, as a clause."""


@dataclass(frozen=True)
class Solver:
    search: Callable[[Maze], Search]
    code: str  # in the catalogue: its title, and its rule in one line

    def told(self, what: Literal["title", "rule"]) -> Message:
        return Message(f"{self.code}-{what}")


def path_to(cell: int, came_from: memoryview) -> list[int]:
    """The path from the root of a search tree, which came from itself, to a cell."""
    path = [cell]
    while came_from[cell] != cell:
        cell = came_from[cell]
        path.append(cell)
    return path[::-1]


def moves_to_goal(table: Ints, maze: Maze) -> memoryview:
    """Each cell's distance from the goal. Through the grid's table, that is as if there were no walls."""
    return finish(distances(table, [maze.goal_cell])).data
