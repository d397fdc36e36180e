"""How open `densest`, `dense` and `lattice` are, and at what cost: `python -m tests.bench.density`.

Every maze runs from corner to corner and is checked. Times are CPU seconds for carving alone.
"""

from dataclasses import dataclass
from functools import cache
from itertools import product
from statistics import mean
from time import process_time

import maze
from maze.carvers.block.optimum import bound, ceiling
from tests.bench.tables import head, row, verdict

SEEDS = {30: 40, 100: 10, 1000: 2}  # by side
SMALL_SEEDS = 100
LEAST_SHARE = {
    "densest": {30: 0.988, 100: 0.985, 1000: 0.96},
    "dense": {30: 0.97, 100: 0.97, 1000: 0.92},
    "lattice": {30: 0.92, 100: 0.945, 1000: 0.96},
    "dfs": dict.fromkeys(SEEDS),
}
LEAST_LENGTH = 0.8
MOST_UNITS = {100: 2, 1000: 10}


@dataclass(frozen=True)
class Run:
    seconds: float
    report: maze.Report


def run(algorithm, rows, cols, seed):
    began = process_time()
    made = maze.generate(rows, cols, algorithm=algorithm, seed=seed)
    seconds, report = process_time() - began, maze.check(made)
    assert report.perfect, made.link
    assert not report.removable, made.link
    return Run(seconds, report)


@cache
def runs(algorithm, side):
    return [run(algorithm, side, side, seed) for seed in range(SEEDS[side])]


def seconds(algorithm, side):
    return mean(one.seconds for one in runs(algorithm, side))


def shares():
    columns = "Algorithm", "Size", "Seeds", "Open cells", "Optimum", "Seconds", "Mean share", "Target", ""
    head("Share of the bound", *columns)
    for algorithm, targets in LEAST_SHARE.items():
        for side, target in targets.items():
            counts = [one.report.open for one in runs(algorithm, side)]
            share = mean(counts) / bound(side, side)
            spread = " to ".join(f"{count:,}" for count in sorted({min(counts), max(counts)}))
            figures = spread, f"{ceiling(side, side):,}", f"{seconds(algorithm, side):.3f}", f"{share:.2%}"
            judged = (f"{target:.1%}", verdict(share >= target)) if target else ("", "")
            row(f"`{algorithm}`", f"{side}x{side}", len(counts), *figures, *judged)


def other_targets():
    head("Length and time", "Figure", "Measured", "Target", "")
    for side in (30, 100):
        swapped, grown = (mean(one.report.moves for one in runs(name, side)) for name in ("dense", "dfs"))
        figure, ratio = f"`dense` solution beside `dfs`'s, {side}x{side}", swapped / grown
        row(figure, f"{ratio:.0%}", f"at least {LEAST_LENGTH:.0%}", verdict(ratio >= LEAST_LENGTH))
    for side, most in MOST_UNITS.items():
        units = seconds("densest", side) / seconds("dfs", 1000)
        figure = f"`densest` time, {side}x{side}, in runs of `dfs` at 1000x1000"
        row(figure, f"{units:.3f}", f"at most {most}", verdict(units <= most))
    small = product(range(1, 9), range(1, 9), range(SMALL_SEEDS))
    optimal = [run("densest", rows, cols, seed).report.optimal for rows, cols, seed in small]
    figure = f"`densest` optimal, every grid up to 8x8, {SMALL_SEEDS} seeds each"
    row(figure, f"{sum(optimal):,} of {len(optimal):,}", "all", verdict(all(optimal)))


def main():
    shares()
    other_targets()


if __name__ == "__main__":
    main()
