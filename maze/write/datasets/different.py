"""Many different mazes from one recipe, made on every core. The number of cores changes nothing."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Generator
from contextlib import ExitStack, closing, suppress
from functools import partial
from itertools import count
from multiprocessing.connection import Connection
from typing import TypeVar, cast

from maze.base.errors import MazeError
from maze.base.work import finish
from maze.carvers.plan import carve
from maze.model.maze import Maze
from maze.model.recipe import Recipe
from maze.model.series import variant
from maze.solvers.solution import solution_of
from maze.write.datasets.sieve import Sieve, Traits

T = TypeVar("T")
MAX_COUNT, MAX_JOBS = 100_000_000, 256
OVERHEAD = 500  # what a maze costs besides its cells, counted in cells
BATCH_CELLS = 20_000  # a worker sends about this much at a time
WORTH_WORKERS = 200_000  # less than this is done before they would have started


def different_mazes(
    recipe: Recipe, wanted: int, render: Callable[[Maze], T], sieve: Sieve, jobs: int | None = None
) -> Generator[T, None, None]:
    """Each variant of the recipe that passes the sieve, rendered; fewer than wanted if new ones run out."""
    cost, make = recipe.tiling.size + OVERHEAD, partial(_candidate, recipe, render, sieve.lengths)
    jobs = min(jobs or (_cores() if wanted * cost >= WORTH_WORKERS else 1), wanted)
    if jobs > 1:
        candidates = _from_workers(make, jobs, max(1, BATCH_CELLS // cost))
    else:
        candidates = (make(index) for index in count())
    with closing(candidates):
        for traits, rendered in candidates:
            if sieve.admits(traits):
                yield cast(T, rendered)
            if sieve.found == wanted or sieve.has_run_dry(cost):
                return


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _candidate(
    recipe: Recipe, render: Callable[[Maze], T], lengths: range | None, index: int
) -> tuple[Traits, T | None]:
    maze = finish(carve(variant(recipe, index)))
    moves = None if lengths is None else finish(solution_of(maze)).moves
    fits = lengths is None or moves in lengths
    return Traits(maze.fingerprint, maze.layout, moves), render(maze) if fits else None


def _from_workers(make: Callable[[int], T], jobs: int, batch: int) -> Generator[T, None, None]:
    """Workers take batches in turn and are read in turn. A full pipe holds one back, so memory stays flat."""
    context, pipes = multiprocessing.get_context("spawn"), []
    with ExitStack() as cleanup:
        # Workers inherit deafness to Ctrl-C, so that only this process answers it.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            for number in range(jobs):
                receiver, sender = context.Pipe(duplex=False)
                share = (sender, make, number * batch, jobs * batch, batch)
                with sender:
                    worker = context.Process(target=_work, args=share, daemon=True)
                    worker.start()
                pipes.append(cleanup.enter_context(receiver))
                cleanup.callback(worker.join)
                cleanup.callback(worker.terminate)
        finally:
            signal.signal(signal.SIGINT, handler)
        for turn in count():
            try:
                reply = pipes[turn % jobs].recv()
            except (EOFError, OSError):
                raise MazeError("A worker process died, perhaps for lack of memory: try --jobs 1.") from None
            for candidate in reply:
                if isinstance(candidate, MazeError):
                    raise candidate
                yield candidate


def _work(pipe: Connection, make: Callable[[int], T], first: int, stride: int, batch: int) -> None:
    def attempt(index: int) -> T | MazeError:
        try:
            return make(index)
        except MazeError as error:
            return error

    with suppress(OSError, KeyboardInterrupt, MemoryError):  # the reader sees the pipe close
        for begin in count(first, stride):
            pipe.send([attempt(index) for index in range(begin, begin + batch)])
