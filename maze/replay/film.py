"""A replay is a film of a carver or a solver: frames, each a list of cells and what they become.

The page plays it by swapping those values with its own, which works equally well backwards, and needs to
know nothing of steps or algorithms.
"""

from array import array
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

import numpy as np

from maze.base import values
from maze.base.arrays import Bytes, Ints
from maze.base.errors import MazeError, Message
from maze.base.graph import NONE
from maze.base.work import SLICE, Work, span
from maze.carvers.carving import Carving
from maze.carvers.plan import plan_for
from maze.model.maze import Maze
from maze.model.steps import CARVE, CARVE_ALL, CLOSE, CLOSE_ALL, PROGRESS, RESTART, Step, Steps
from maze.replay.tints import TINT_OF_ACTION, Tint
from maze.solvers.solution import SOLVERS, blocked_endpoint, solution_of
from maze.solvers.solver import GaveUpError

# A frame is one step on a grid of up to FINE_CELLS. A larger grid, or a longer run, gets several to a frame.
FINE_CELLS, FINE_FRAMES, COARSE_FRAMES = 10_000, 100_000, 300
MAX_REPLAY_CELLS = 1_000_000


class Film:
    def __init__(self, first: Bytes, stride: int) -> None:
        self.first = first.copy()  # the codes before any step
        self.stride = stride  # steps to a frame, of which the last may have fewer
        self.steps = 0
        self.cells, self.codes, self.marks = array("i"), array("B"), array("B")  # all the changes
        self.ends = array("i", [0])  # by frame: how many changes lead up to it
        self.focus = array("i", [NONE])  # by frame: where the algorithm stands
        self.visited = array("i", [0])  # by frame: how many different cells it has worked on
        self._marks, self._seen = bytearray(len(first)), bytearray(len(first))
        self._swapped: list[int] | None = None

    def add(self, steps: list[Step], codes: memoryview) -> None:
        """Add a frame. `codes` are the maze's after these steps."""
        touched: dict[int, None] = {}
        marks, seen, visited = self._marks, self._seen, self.visited[-1]
        for action, here, there in steps:
            if action in (RESTART, CARVE_ALL):
                marks[:] = bytes(len(marks))
                touched = dict.fromkeys(range(len(marks)))
                continue
            if action == CLOSE and here == there:
                touched |= dict.fromkeys(self._begin_swap())
            marks[there] = mark = TINT_OF_ACTION.get(action, Tint.NONE)
            if self._swapped is not None and action <= CLOSE:
                marks[there] = Tint.CLOSED if action == CLOSE else Tint.OPENED
                self._swapped.append(there)
            touched[there] = None
            if action <= CLOSE:
                touched[here] = None
            if not seen[there] and mark != Tint.QUEUE:
                seen[there] = True
                visited += 1
        self.steps += len(steps)
        action, here, there = steps[-1]
        focus = there if action <= CLOSE else here if action > PROGRESS else NONE
        self._cut(touched, codes, focus, visited)

    def wipe(self, codes: memoryview) -> None:
        """End on the maze alone, without marks. That counts as a step."""
        self.steps += 1
        self._cut(self._unmark(), codes, NONE, self.visited[-1])

    def _begin_swap(self) -> list[int]:
        """Once cells begin to close, only the latest swap is marked. Returns the cells that lose a mark."""
        unmarked, self._swapped = self._unmark(self._swapped), []
        return unmarked

    def _unmark(self, cells: list[int] | None = None) -> list[int]:
        if cells is None:
            cells = np.flatnonzero(np.frombuffer(self._marks, dtype=np.uint8)).tolist()
        for cell in cells:
            self._marks[cell] = Tint.NONE
        return cells

    def _cut(self, touched: Iterable[int], codes: memoryview, focus: int, visited: int) -> None:
        self.cells.extend(touched)
        self.codes.extend(map(codes.__getitem__, touched))
        self.marks.extend(map(self._marks.__getitem__, touched))
        self.ends.append(len(self.cells))
        self.focus.append(focus)
        self.visited.append(visited)


def film_of(run: Callable[[], tuple[Carving, Iterator[Any]]]) -> Work[tuple[Film, Carving]]:
    """Record a run. It is made twice: once to count its steps, so that frames come out even."""
    carving, steps = run()
    size, total = carving.grid.size, 0
    for frame in _frames(carving, steps, SLICE):
        total += len(frame)
        yield 0.4 * total / (total + size)
    stride = max(1, -(-total // (FINE_FRAMES if size <= FINE_CELLS else COARSE_FRAMES)))
    carving, steps = run()
    film, done, reported = Film(carving.codes, stride), 0, 0
    for frame in _frames(carving, steps, stride):
        if frame:
            film.add(frame, carving.codes.data)
        done += len(frame)
        if not frame or done - reported > SLICE // 4:
            reported = done
            yield 0.4 + 0.6 * done / max(total, 1)
    return film, carving


def _frames(carving: Carving, steps: Iterator[Any], stride: int) -> Iterator[list[Step]]:
    """Apply steps, and hand them on `stride` at a time. An empty list is a chance to pause."""
    singles = _singly(steps, carving.grid.size)
    frame: list[Step] = []

    # Each step is applied before the next is asked for, because a braid looks at the maze so far.
    def noted(first: Step) -> Iterator[Step]:
        for step in chain([first], singles):
            if step[0] == PROGRESS:
                return
            frame.append(step)
            yield step
            if len(frame) == stride:
                return

    for first in singles:
        carving.apply(noted(first))
        if len(frame) == stride:
            yield frame
            frame = []
        else:
            yield []
    yield frame


def _singly(steps: Iterator[Any], size: int) -> Iterator[Step]:
    """Batches as single steps. One with more doors than a tree only clears the ground, and stays whole."""
    for action, here, there in steps:
        if action in (CARVE_ALL, CLOSE_ALL) and len(there) <= size:
            single, heres = (CARVE, here) if action == CARVE_ALL else (CLOSE, there)
            yield from ((single, *pair) for pair in zip(heres.tolist(), there.tolist(), strict=True))
        else:
            yield action, here, there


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
    plan = replace((yield from span(plan_for(maze.recipe), 0, 0)), grid=maze.grid)  # it may have been widened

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
