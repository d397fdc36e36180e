"""Films of a maze being carved or solved, with the words that go beside them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from maze.base import values
from maze.base.arrays import Ints
from maze.base.errors import MazeError, Message
from maze.base.work import Work, span
from maze.carvers.carving import Carving
from maze.carvers.plan import plan_for
from maze.model.maze import Maze
from maze.model.steps import Step, Steps
from maze.replay.film import MAX_REPLAY_CELLS, Film, film_of
from maze.solvers.registry import SOLVERS
from maze.solvers.solution import blocked_endpoint, solution_of
from maze.solvers.solver import GaveUpError

CARVING = "carve"


@dataclass(frozen=True)
class Run:
    film: Film
    title: str
    rule: str
    outcome: str = ""
    route: Ints | None = None  # shown on the last frame


def run_of(maze: Maze, subject: str) -> Work[Run]:
    """The replay of `carve`, or of a solver by its name."""
    subject = values.choice(Message("name-replay-subject"), subject, (CARVING, *SOLVERS))
    if maze.grid.size > MAX_REPLAY_CELLS:
        raise MazeError("replay-too-large", limit=MAX_REPLAY_CELLS)
    return _carving(maze) if subject == CARVING else _solving(maze, subject)


def _carving(maze: Maze) -> Work[Run]:
    if not maze.recipe:
        raise MazeError("replay-needs-recipe")
    plan = yield from span(plan_for(maze.recipe), 0, 0)

    def run() -> tuple[Carving, Steps]:
        carving = Carving(maze.kind, plan.grid)
        return carving, plan.steps(carving, watched=True)

    film, carving = yield from film_of(run)
    film.wipe(carving.codes.data)
    return Run(film, plan.carver.told("title"), plan.carver.told("rule"))


def _solving(maze: Maze, name: str) -> Work[Run]:
    solver = SOLVERS[name]

    def search() -> Iterator[Step]:
        if not blocked_endpoint(maze):
            with suppress(GaveUpError):  # the solution says why
                yield from solver.search(maze)

    def run() -> tuple[Carving, Steps]:
        carving = Carving(maze.kind, maze.grid)
        np.copyto(carving.codes, maze.codes)
        return carving, search()

    solution = yield from span(solution_of(maze, name), 0, 0.2)
    film, _ = yield from span(film_of(run), 0.2, 1)
    outcome = solution.reason or Message("replay-path-found", moves=solution.moves or 0)
    return Run(film, solver.told("title"), solver.told("rule"), outcome, solution.route)
