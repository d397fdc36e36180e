"""Many different mazes from one recipe, made on every core. The number of cores changes nothing."""

import multiprocessing
import os
import signal
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Mapping
from contextlib import ExitStack, closing, suppress
from functools import partial
from itertools import count
from multiprocessing.connection import Connection
from typing import IO, Any, NamedTuple, TypeVar, cast

from maze.base import values
from maze.base.errors import MazeError, Message, quoted
from maze.base.limits import MAX_CELLS
from maze.base.work import Work, finish, span
from maze.carvers.plan import carve
from maze.measure.report import report_of
from maze.model.maze import Maze
from maze.model.recipe import Recipe
from maze.model.series import variant
from maze.solvers.solution import solution_of
from maze.write.export import Export
from maze.write.npz import Arrays, arrays_of, npz_of
from maze.write.records import write_json
from maze.write.registry import FORMATS

# How many cells are carved in vain before giving up: a few seconds. A filter may be meant to pass few.
PATIENCE, PATIENCE_WITH_FILTER = 1_000_000, 3_000_000

# What comes before the first maze, between two, and after the last.
_FRAMES = {"jsonl": (b"", b"", b""), "npz": None, "json": (b"[\n", b",", b"]\n"), "text": (b"", b"\n", b"")}
SET_FORMATS = tuple(_FRAMES)
MAX_NPZ_CELLS = 200_000_000  # an archive is put together in memory

T = TypeVar("T")
MAX_COUNT, MAX_JOBS = 100_000_000, 256
OVERHEAD = 500  # what a maze costs besides its cells, counted in cells
BATCH_CELLS = 20_000  # a worker sends about this much at a time
WORTH_WORKERS = 200_000  # less than this is done before they would have started


FILTERED = "moves", "choices", "detour"
Limits = dict[str, range]  # for each figure that is filtered on


class Traits(NamedTuple):
    fingerprint: str
    layout: bytes
    unfit: tuple[str, int] | None  # the first figure that is outside its limits


def limits_of(given: Mapping[str, object], recipe: Recipe) -> Limits:
    """From `min_moves`, `max_choices` and the like."""
    limits = {}
    for figure in FILTERED:
        least, most = given.get(f"min_{figure}"), given.get(f"max_{figure}")
        if least is not None or most is not None:
            names = Message("name-least", figure=figure), Message("name-most", figure=figure)
            low = 0 if least is None else values.whole(names[0], least, 0, MAX_CELLS)
            high = MAX_CELLS if most is None else values.whole(names[1], most, low, MAX_CELLS)
            if low >= (cells := recipe.tiling.size):
                raise MazeError("set-filter-impossible", figure=figure, least=low, cells=cells)
            limits[figure] = range(low, high + 1)
    return limits


class Sieve:
    """It sees the candidates in order, so its verdicts do not depend on who carved them."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._excluded: set[bytes] = set()
        self._met: set[bytes] = set()  # those of the excluded that have turned up
        self._admitted: set[str] = set()
        self._unfit: Counter[tuple[str, int]] = Counter()
        self._tried = self._left_out = self._misses = 0  # the last in a row

    @property
    def found(self) -> int:
        return len(self._admitted)

    def exclude(self, mazes: Iterable[Maze], recipe: Recipe) -> tuple[int, int]:
        """Returns how many of the mazes are on the recipe's grid, and how many there are."""
        grid, alike, total = (recipe.kind, recipe.shape, recipe.rows, recipe.tiling.cols), 0, 0
        for maze in mazes:
            self._excluded.add(maze.layout)
            alike += (maze.kind, maze.shape, maze.rows, maze.cols) == grid
            total += 1
        return alike, total

    def admits(self, maze: Traits) -> bool:
        self._tried += 1
        self._misses += 1
        if maze.unfit:
            self._unfit[maze.unfit] += 1
        elif maze.layout in self._excluded:
            self._left_out += 1
            if maze.layout not in self._met:  # an earlier set of this seed comes first, however long
                self._met.add(maze.layout)
                self._misses = 0
        elif maze.fingerprint not in self._admitted:
            self._admitted.add(maze.fingerprint)
            self._misses = 0
            return True
        return False

    def has_run_dry(self, cost: int) -> bool:
        """The more have been found, and the rarer they were, the longer a wait for one that is missing."""
        patience = max(10, (PATIENCE_WITH_FILTER if self.limits else PATIENCE) // cost)
        known = self.found + len(self._met)
        usual_wait = (self._tried - self._misses) // max(known, 1)
        return self._misses > patience + 5 * known + 20 * usual_wait

    def shortfall(self, wanted: int) -> MazeError:
        causes = [Message("set-excluded", count=self._left_out)] if self._left_out else []
        for figure in self.limits:
            if met := {value: count for (name, value), count in self._unfit.items() if name == figure}:
                spread = Message("set-spread", low=min(met), high=max(met), alike=len(met) == 1)
                causes.append(Message("set-unfit", figure=figure, count=sum(met.values()), spread=spread))
        outcome = Message("set-found", found=self.found, wanted=wanted)
        if causes:
            outcome = Message("set-tally", outcome=outcome, tried=self._tried, causes=causes)
        return MazeError("set-filter-narrow" if self._unfit else "set-size-small", outcome=outcome)


def check_set(recipe: Recipe, wanted: int, format: str) -> None:
    if format not in SET_FORMATS:
        raise MazeError("set-format-holds-one", format=format, formats=list(SET_FORMATS))
    if format == "npz" and wanted * recipe.tiling.size > MAX_NPZ_CELLS:
        raise MazeError("set-npz-too-large", limit=MAX_NPZ_CELLS)


def write_set(
    file: IO[bytes],
    recipe: Recipe,
    wanted: int,
    format: str,
    options: Mapping[str, object],
    sieve: Sieve,
    jobs: int | None,
) -> Work[None]:
    """Afterwards the sieve says how many mazes there were. A set of none is an error."""
    render: Callable[[Maze], Any] = partial(_entry, format, options)
    frame, kept = _FRAMES[format], []
    with closing(different_mazes(recipe, wanted, render, sieve, jobs)) as mazes:
        for entry in mazes:
            if frame:
                file.write(frame[sieve.found > 1] + entry)
            else:
                kept.append(entry)
            yield sieve.found / wanted
    if not sieve.found:
        raise sieve.shortfall(wanted)
    file.write(frame[2] if frame else (yield from span(npz_of(kept), 1, 1)))


def _entry(format: str, options: Mapping[str, object], maze: Maze) -> bytes | Arrays:
    """One maze's part of a data set. Workers call this."""
    export = Export(maze, options)
    if format == "npz":
        return arrays_of(maze, *finish(export.measured()))
    if format == "json":
        return finish(write_json(export, one_line=True))
    heading = f"Seed {quoted(maze.seed)}\n".encode() if format == "text" else b""
    return heading + finish(FORMATS[format].write(export))


def different_mazes(
    recipe: Recipe, wanted: int, render: Callable[[Maze], T], sieve: Sieve, jobs: int | None = None
) -> Generator[T, None, None]:
    """Each variant of the recipe that passes the sieve, rendered; fewer than wanted if new ones run out."""
    cost, make = recipe.tiling.size + OVERHEAD, partial(_candidate, recipe, render, sieve.limits)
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
    recipe: Recipe, render: Callable[[Maze], T], limits: Limits, index: int
) -> tuple[Traits, T | None]:
    maze = finish(carve(variant(recipe, index)))
    # The moves alone are much quicker to measure than the rest.
    measure = solution_of if limits.keys() == {"moves"} else report_of
    figures = finish(measure(maze)) if limits else None
    measured = ((figure, getattr(figures, figure) or 0) for figure in limits)
    unfit = next(((figure, value) for figure, value in measured if value not in limits[figure]), None)
    return Traits(maze.fingerprint, maze.layout, unfit), None if unfit else render(maze)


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
                raise MazeError("set-worker-died") from None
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
