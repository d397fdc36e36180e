"""A data set as one of several files that a command reads."""

from collections.abc import Iterator

from maze.base.errors import MazeError, quoted
from maze.model.maze import Maze
from maze.read.files import mazes_in, reading


def mazes_named(name: str) -> Iterator[Maze]:
    """An error says which file it is about."""
    with reading(name) as file:
        try:
            yield from mazes_in(file)
        except MazeError as error:
            raise MazeError(f"In {quoted(name)}: {error}") from None
