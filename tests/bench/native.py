"""Speed and memory in CPython: `python -m tests.bench.native [peers] [scaling] [memory] [toys]`.

`peers` needs the `bench` extra. Times are CPU seconds; only ratios within one run mean anything.
"""

import platform
import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise, product
from multiprocessing import get_context
from statistics import mean
from time import process_time

import numpy as np

import maze
from maze.carvers.registry import CARVERS
from maze.grids import SHAPES
from tests.bench.tables import head, row, verdict
from tests.unit.saving import write

MILLION = 1_000_000
SQUARES = [(100, 100), (316, 316), (1000, 1000)]
STRIPS = [(1, 10_000), (1, 100_000)]
MOST_GROWTH, MOST_BYTES = 20, 200
ENOUGH_SECONDS = 0.4
SLOWER_BY_NATURE = {"wilson", "aldous-broder"}
ALGORITHMS = [(kind, name, carver) for kind, carvers in CARVERS.items() for name, carver in carvers.items()]


def timed(work):
    began = process_time()
    result = work()
    return process_time() - began, result


def carving_time(kind, algorithm, rows, cols):
    """Mean seconds an attempt, since a retry's luck is not a matter of size. Quick work gets more seeds."""
    seconds = attempts = 0
    while seconds < ENOUGH_SECONDS * (4 if rows * cols == MILLION else 1):
        carve = partial(maze.generate, rows, cols, kind=kind, algorithm=algorithm, seed=attempts)
        took, made = timed(carve)
        seconds, attempts = seconds + took, attempts + made.attempts
    return seconds / attempts


def peers():
    from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
    from mazelib.generate.Kruskal import Kruskal
    from mazelib.generate.Prims import Prims
    from mazelib.generate.Wilsons import Wilsons

    head("Against mazelib 0.9.16", "Work", "mazelib", "Ours", "Times as fast", "Target", "")
    for algorithm, generator, side, target, rounds in [
        ("dfs", BacktrackingGenerator, 300, 20, 5),
        ("prim", Prims, 300, 20, 5),
        ("wilson", Wilsons, 300, 10, 8),
        ("kruskal", Kruskal, 100, 200, 1),
    ]:
        times = map(partial(_carving_times, algorithm, generator, side), range(rounds))
        _race(f"Wall `{algorithm}`, {side}x{side}", times, target)
    _race("Solving 300x300, against Tremaux", map(_solving_times, range(5)), 5)


def _carving_times(algorithm, generator, side, seed):
    from mazelib import Maze

    Maze.set_seed(seed)
    ours = partial(maze.generate, side, side, kind="wall", algorithm=algorithm, seed=seed)
    return timed(generator(side, side).generate)[0], timed(ours)[0]


def _solving_times(seed):
    """Both solve the same maze, corner to corner."""
    from mazelib import Maze
    from mazelib.solve.Tremaux import Tremaux

    ours, theirs = maze.generate(300, 300, kind="wall", seed=seed), Maze(seed)
    theirs.grid, theirs.start, theirs.end = ours.to_array().astype(np.int8), (1, 1), (599, 599)
    theirs.solver, theirs.prune = Tremaux(), False
    return timed(theirs.solve)[0], timed(lambda: maze.solve(ours).path)[0]


def _race(work, times, target):
    """The two take turns, so that a busy moment slows both."""
    theirs, ours = map(mean, zip(*times, strict=True))
    ratio = theirs / ours
    row(work, f"{theirs:.2f} s", f"{ours:.3f} s", f"{ratio:,.0f}", target, verdict(ratio >= target))


def scaling():
    columns = [f"{rows:,}x{cols:,}" for rows, cols in SQUARES + STRIPS]
    head("Seconds by size", "Algorithm", *columns, "Most for 10 times the cells", f"At most {MOST_GROWTH}")
    for kind, name, carver in ALGORITHMS:
        times = {
            (rows, cols): carving_time(kind, name, rows, cols)
            for rows, cols in SQUARES + STRIPS
            if rows * cols <= carver.max_cells and cols <= carver.max_side
        }
        tenfolds = [*pairwise(SQUARES), STRIPS, (SQUARES[0], STRIPS[1])]
        growth = max(times[large] / times[small] for small, large in tenfolds if large in times)
        holds = len(times) == len(columns) and growth <= MOST_GROWTH
        row(
            f"{kind} `{name}`",
            *(f"{times[size]:.3f}" if size in times else "refused" for size in SQUARES + STRIPS),
            f"{growth:.1f} times",
            "slower by nature" if name in SLOWER_BY_NATURE else verdict(holds),
        )


def memory():
    head("Peak bytes a cell, 1000x1000", "Algorithm", "Carved", "And solved", f"At most {MOST_BYTES}")
    for kind, name, carver in ALGORITHMS:
        if carver.max_cells >= MILLION:
            with ProcessPoolExecutor(1, get_context("forkserver")) as fresh_process:
                carved, solved = fresh_process.submit(_peak_bytes, kind, name).result()
            row(f"{kind} `{name}`", carved, solved, verdict(solved <= MOST_BYTES))


def _peak_bytes(kind, algorithm):
    """How far the process's resident memory rises above what the imports took."""

    def peak():
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)

    before = peak()
    made = maze.generate(1000, 1000, kind=kind, algorithm=algorithm, seed=0)
    carved = peak()
    maze.solve(made)
    return (carved - before) // MILLION, (peak() - before) // MILLION


def toys():
    head("An STL against the PDF, 30x30", "Grid", "PDF", "STL", "Times as long", "At most 5")
    for kind, shape in product(CARVERS, SHAPES):
        made = maze.generate(30, 30, kind=kind, shape=shape, seed=1)
        pdf, stl = (min(timed(partial(write, made, name))[0] for _ in range(7)) for name in ("pdf", "stl"))
        row(f"{kind} {shape}", f"{pdf:.3f} s", f"{stl:.3f} s", f"{stl / pdf:.1f}", verdict(stl <= 5 * pdf))


def main(*chosen):
    print(f"Python {platform.python_version()}, numpy {np.__version__}, {platform.machine()}")
    for part in (peers, scaling, memory, toys):
        if part.__name__ in chosen or not chosen:
            part()


if __name__ == "__main__":
    main(*sys.argv[1:])
