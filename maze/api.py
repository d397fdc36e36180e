"""The public functions. Each runs to its end the same work that the page runs in slices."""

import datetime
import os
import warnings
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from maze.base.errors import MazeError, refused_as
from maze.base.files import writing
from maze.base.work import finish
from maze.carvers.plan import carve, moved
from maze.grids import Shape
from maze.grids.endpoints import Endpoint
from maze.links.keys import maze_of_link
from maze.measure.report import Report, report_of
from maze.measure.scoring import Score, score_of
from maze.model.maze import Maze
from maze.model.recipe import Kind, recipe_of
from maze.model.series import daily_recipe
from maze.solvers.solution import Solution, solution_of

if TYPE_CHECKING:
    from numpy.typing import ArrayLike


def generate(
    rows: int | None = None,
    cols: int | None = None,
    *,
    kind: Kind | None = None,
    algorithm: str | None = None,
    seed: str | int | None = None,
    start: Endpoint | None = None,
    goal: Endpoint | None = None,
    stop_at_goal: bool | None = None,
    shape: Shape | None = None,
    mask: "str | ArrayLike | None" = None,
    hidden: "str | ArrayLike | None" = None,
    hidden_text: str | None = None,
    pieces: str | None = None,
    reach: str | None = None,
    braid: float | None = None,
    bridges: float | None = None,
    gems: int | None = None,
    locks: int | None = None,
    rooms: int | None = None,
    mix: float | None = None,
    difficulty: str | None = None,
    level: int | None = None,
) -> Maze:
    """Carve a maze. With no arguments: 30 x 30 blocks, depth first, corner to corner, from a fresh seed.

    >>> generate(2, 3, seed="xmas").to_array().tolist()
    [[0, 0, 0], [0, 1, 0]]
    """
    return finish(carve(recipe_of(locals())))


def daily(date: datetime.date | str | None = None) -> Maze:
    """The maze of a day, or of today. Each weekday has its own kind.

    >>> daily("2027-01-27").shape
    'hex'
    """
    return finish(carve(daily_recipe(date)))


def from_link(url: str) -> Maze:
    """The maze that a link shows.

    >>> from_link("#v=1&rows=2&cols=3&seed=xmas") == generate(2, 3, seed="xmas")
    True
    """
    return finish(maze_of_link(url))


def from_array(tiles: "ArrayLike", start: Endpoint | None = None, goal: Endpoint | None = None) -> Maze:
    """A block maze from lists or numpy, 1 where blocked. It runs between two gaps in a border, or corners.

    >>> print(from_array([[0, 0, 0], [0, 1, 0]], goal=(1, 0)))
    S..
    G#.
    """
    from maze.read.tiles import check_size, maze_of_tiles

    with refused_as("array-not-rows", ValueError):
        grid = np.asarray(tiles)
    if grid.ndim != 2:
        raise MazeError("array-not-rows")
    check_size(*grid.shape)
    if len(others := np.argwhere((grid != 0) & (grid != 1))):
        row, col = others[0].tolist()
        raise MazeError("array-not-binary", row=row, col=col, value=repr(grid.item(row, col)))
    maze = maze_of_tiles("block", grid == 1, [])
    return maze if start is None and goal is None else replace(finish(moved(maze, start, goal)), notes=())


def load(
    path: str | os.PathLike[str],
    wall: str | int | None = None,
    *,
    start_char: str | None = None,
    goal_char: str | None = None,
) -> Maze:
    """Read a maze from a text, JSON, picture or numpy file. Its `notes` say how the file was understood.

    >>> save(generate(2, 3), "maze.txt")
    >>> load("maze.txt").goal
    (1, 2)
    """
    from maze.read.files import bytes_at, read  # late, so that carving does not wait for every reader
    from maze.read.hints import hints_of

    hints = hints_of({"wall": wall, "start_char": start_char, "goal_char": goal_char})
    return read(bytes_at(_file_name(path)), hints)


def save(maze: Maze, path: str | os.PathLike[str], *, format: str | None = None, **options: object) -> None:
    """Write a maze, whole or not at all, in the format that the file's ending implies.

    The options are the command's flags. `solution` is True, or a Solution to show.

    >>> m = generate(8, 8)
    >>> save(m, "maze.svg", solution=True, ink="navy")
    >>> load("maze.svg") == m
    True
    """
    from maze.write import registry
    from maze.write.export import Export
    from maze.write.tiled import write_with_pictures

    format = registry.format_for(name := _file_name(path), format, "format=", options.get("ball"))
    for option, value in options.items():
        if option not in registry.OPTIONS:
            raise MazeError("option-unknown", option=option, OPTIONS=list(registry.OPTIONS))
        if value is not None and option != "solution":
            registry.check_fit(option, format, registry.formats_with(option))
    export, chosen = Export(_given(maze), options, Path(name).name), registry.FORMATS[format]
    if isinstance(solution := options.get("solution"), Solution) and solution.maze != maze:
        raise MazeError("solution-of-another-maze")
    notes = finish(export.notes())  # first, since it may refuse an option
    with writing(name) as file:
        kept = write_with_pictures(file, finish(chosen.write(export)), name, chosen.beside(export))
    for note in (*kept.values(), *notes):
        warnings.warn(note, stacklevel=2)


def solve(
    maze: Maze, solver: str = "bfs", *, start: Endpoint | None = None, goal: Endpoint | None = None
) -> Solution:
    """Find a path. `start` and `goal` override the maze's own.

    >>> solve(generate(2, 3, seed="xmas")).path
    [(0, 0), (0, 1), (0, 2), (1, 2)]
    """
    return finish(solution_of(finish(moved(_given(maze), start, goal)), solver))


def check(maze: Maze) -> Report:
    """Say whether a maze is perfect, and measure it.

    >>> check(generate(8, 8, kind="wall")).perfect
    True
    """
    return finish(report_of(_given(maze)))


def score(maze: Maze, answer: object) -> Score:
    """Judge an answer: cells from start to goal, or moves such as "RRD". A malformed one is merely wrong.

    >>> m = generate(2, 3, seed="xmas")
    >>> score(m, "right, right, down").shortest
    True
    >>> score(m, "RDR").problem
    'Move 2, from 0,1 down, runs into a block.'
    """
    return score_of(_given(maze), answer)


def _file_name(path: object) -> str:
    if not isinstance(path, str | os.PathLike):
        raise MazeError("expected-file-name", type=type(path).__name__)
    return os.fsdecode(path)


def _given(maze: object) -> Maze:
    if not isinstance(maze, Maze):
        raise MazeError("expected-maze", type=type(maze).__name__)
    return maze
