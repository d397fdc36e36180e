"""The public functions. Each runs to its end the same work that the page runs in slices."""

import os
from typing import TYPE_CHECKING

from maze.base.errors import MazeError
from maze.base.work import finish
from maze.carvers.plan import carve
from maze.grids.endpoints import Endpoint
from maze.links.keys import maze_of_link, moved
from maze.measure.report import Report, report_of
from maze.model.maze import Maze
from maze.model.recipe import recipe_of
from maze.solvers.solution import Solution, solution_of

if TYPE_CHECKING:
    from numpy.typing import ArrayLike


def generate(
    rows: int | None = None,
    cols: int | None = None,
    *,
    kind: str | None = None,
    algorithm: str | None = None,
    seed: str | int | None = None,
    start: Endpoint | None = None,
    goal: Endpoint | None = None,
    stop_at_goal: bool | None = None,
    shape: str | None = None,
    mask: "str | ArrayLike | None" = None,
    pieces: str | None = None,
    braid: float | None = None,
    mix: float | None = None,
    difficulty: str | None = None,
) -> Maze:
    """Carve a maze. With no arguments: 30 x 30 blocks, depth first, corner to corner, from a fresh seed."""
    return finish(carve(recipe_of(locals())))


def from_link(url: str) -> Maze:
    """The maze that a link shows."""
    return finish(maze_of_link(url))


def load(path: str | os.PathLike[str], wall: str | int | None = None) -> Maze:
    """Read a maze from a text, JSON, picture or numpy file. Its `notes` say how the file was understood."""
    from maze.read.files import bytes_at, read  # late, so that carving does not wait for every reader

    if not isinstance(path, str | os.PathLike):
        raise MazeError(f"Expected the name of a file, not a {type(path).__name__}.")
    return read(bytes_at(path), None if wall is None else str(wall))


def solve(
    maze: Maze, solver: str = "bfs", *, start: Endpoint | None = None, goal: Endpoint | None = None
) -> Solution:
    """Find a path. `start` and `goal` override the maze's own."""
    return finish(solution_of(finish(moved(_given(maze), start, goal)), solver))


def check(maze: Maze) -> Report:
    """Say whether a maze is perfect, and measure it."""
    return finish(report_of(_given(maze)))


def _given(maze: object) -> Maze:
    if not isinstance(maze, Maze):
        raise MazeError(f"Expected a maze from generate, from_link or load, not a {type(maze).__name__}.")
    return maze
