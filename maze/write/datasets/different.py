"""Many different mazes from one recipe, made on every core. The number of cores changes nothing."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Generator
from contextlib import ExitStack, closing, suppress
from itertools import count
from multiprocessing.connection import Connection
from typing import TypeVar

from maze.base.errors import MazeError
from maze.base.work import finish
from maze.carvers.plan import carve
from maze.model.maze import Maze
from maze.model.recipe import Recipe
from maze.model.variants import variant

T = TypeVar("T")
MAX_COUNT, MAX_JOBS = 100_000_000, 256
OVERHEAD = 500  # what a maze costs besides its cells, counted in cells
BATCH_CELLS = 20_000  # a worker sends about this much at a time
WORTH_WORKERS = 200_000  # less than this is done before they would have started


def different_mazes(
    recipe: Recipe, wanted: int, render: Callable[[Maze], T], jobs: int | None = None
) -> Generator[T, None, None]:
    """Each variant of the recipe that is no repeat, rendered; fewer than wanted if new ones run out."""
    cost = recipe.tiling.size + OVERHEAD
    jobs = min(jobs or (_cores() if wanted * cost >= WORTH_WORKERS else 1), wanted)
    if jobs > 1:
        candidates = _from_workers(recipe, render, jobs, max(1, BATCH_CELLS // cost))
    else:
        candidates = (_candidate(recipe, index, render) for index in count())
    seen: set[str] = set()
    repeats, patience = 0, max(10, 1_000_000 // cost)
    with closing(candidates):
        for fingerprint, rendered in candidates:
            repeats = repeats + 1 if fingerprint in seen else 0
            if not repeats:
                seen.add(fingerprint)
                yield rendered
            # The more have been found, the longer a wait for one that is still missing.
            if len(seen) == wanted or repeats > patience + 5 * len(seen):
                return


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _candidate(recipe: Recipe, index: int, render: Callable[[Maze], T]) -> tuple[str, T]:
    maze = finish(carve(variant(recipe, index)))
    return maze.fingerprint, render(maze)


def _from_workers(
    recipe: Recipe, render: Callable[[Maze], T], jobs: int, batch: int
) -> Generator[tuple[str, T], None, None]:
    """Workers take batches in turn and are read in turn. A full pipe holds one back, so memory stays flat."""
    context, pipes = multiprocessing.get_context("spawn"), []
    with ExitStack() as cleanup:
        # Workers inherit deafness to Ctrl-C, so that only this process answers it.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            for number in range(jobs):
                receiver, sender = context.Pipe(duplex=False)
                share = (sender, recipe, render, number * batch, jobs * batch, batch)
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


def _work(
    pipe: Connection, recipe: Recipe, render: Callable[[Maze], T], first: int, stride: int, batch: int
) -> None:
    def attempt(index: int) -> tuple[str, T] | MazeError:
        try:
            return _candidate(recipe, index, render)
        except MazeError as error:
            return error

    with suppress(OSError, KeyboardInterrupt, MemoryError):  # the reader sees the pipe close
        for begin in count(first, stride):
            pipe.send([attempt(index) for index in range(begin, begin + batch)])
