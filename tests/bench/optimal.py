"""`optimal` against its targets: `python -m tests.bench.optimal`. Times are CPU seconds."""

import random
from collections import Counter
from itertools import product
from statistics import mean, median
from time import process_time

import maze
from maze.carvers.block.optimum import bound, ceiling
from tests.bench.tables import head, row, verdict
from tests.optima import NARROW_OPTIMA

LEAST_LENGTH = 0.7
MOST_TIME = {30: 3, 100: 1, 1000: 1}  # in runs of `dense`
OTHER_GRIDS = {
    "hexagons, 24x24": {"shape": "hex", "rows": 24, "cols": 24},
    "triangles, 20x30": {"shape": "triangle", "rows": 20, "cols": 30},
    "round, 12 rings": {"shape": "polar", "rows": 12},
    "heart, 13x13": {"mask": "heart", "rows": 13, "cols": 13},
    "heart, 30x30": {"mask": "heart", "rows": 30, "cols": 30},
}


def checked(algorithm="optimal", **settings):
    made = maze.generate(algorithm=algorithm, **settings)
    report = maze.check(made)
    assert report.perfect, made.link
    assert not report.removable, made.link
    return report


def tally(title, shortfalls, most):
    counts = Counter(shortfalls)
    text = ", ".join(f"{count:,} short by {short}" for short, count in sorted(counts.items()))
    row(title, text, f"at most {most}", verdict(max(counts) <= most))


def openness():
    head("Cells short of the best", "Mazes", "Measured", "Target", "")
    squares = [*range(1, 201), 1000]
    tally("Squares", (ceiling(n, n) - checked(rows=n, cols=n, seed=n).open for n in squares), 0)
    narrow = (most - checked(rows=r, cols=c, seed=c).open for (r, c), most in NARROW_OPTIMA.items())
    tally("Short side up to 13, long side up to 40", narrow, 0)
    oblongs = [(r, c) for r, c in product(range(14, 32), repeat=2) if r != c]
    tally(
        "Oblongs from 14 to 31, beside the bound",
        (bound(r, c) - checked(rows=r, cols=c, seed=r).open for r, c in oblongs),
        1,
    )
    ends = (
        ceiling(n, n) - checked(rows=n, cols=n, seed=n, start=a, goal=b).open for n, a, b in endpoint_pairs()
    )
    tally("Other endpoints, squares from 9 to 44", ends, 1)


def endpoint_pairs():
    chance = random.Random(0)
    for side in range(9, 45):
        first, second, third = ((chance.randrange(side - 1), chance.randrange(side)) for _ in range(3))
        yield side, "top-left", "bottom-left"
        yield side, "center", "bottom-right"
        yield side, first, (first[0] + 1, first[1])
        yield side, second, third


def lengths():
    head("Solutions, 20 seeds", "Side", "Median of `optimal`", "Mean of `dfs`", "Share", "")
    for side in (20, 30, 31, 33, 35, 50, 100):
        own = median(checked(rows=side, cols=side, seed=seed).moves for seed in range(20))
        grown = mean(checked("dfs", rows=side, cols=side, seed=seed).moves for seed in range(100))
        judged = "" if side in (33, 35) else verdict(own >= LEAST_LENGTH * grown)  # see docs/density.md
        row(side, round(own), round(grown), f"{own / grown:.0%}", judged)


def variety():
    head("100 seeds at 30x30", "Different mazes", "Different solutions", "")
    made = [maze.generate(30, 30, algorithm="optimal", seed=seed) for seed in range(100)]
    mazes, routes = len({m.fingerprint for m in made}), len({tuple(maze.solve(m).path) for m in made})
    row(mazes, routes, verdict(mazes == 100 and routes >= 90))


def times():
    head("Time", "Side", "`optimal`", "`dense`", "Ratio", "Target", "")
    for side, most in MOST_TIME.items():
        own, dense = (seconds(algorithm, side) for algorithm in ("optimal", "dense"))
        row(
            side,
            f"{own:.2f}",
            f"{dense:.2f}",
            f"{own / dense:.2f}",
            f"at most {most}",
            verdict(own <= most * dense),
        )


def seconds(algorithm, side):
    seeds, began = 1 if side > 100 else 5, process_time()
    for seed in range(seeds):
        maze.generate(side, side, algorithm=algorithm, seed=seed)
    return (process_time() - began) / seeds


def other_grids():
    names = "optimal", "densest", "dfs"
    head("Other grids: mean open cells and moves, 10 seeds", "Grid", *(f"`{name}`" for name in names))
    for title, grid in OTHER_GRIDS.items():
        runs = ([checked(name, seed=seed, **grid) for seed in range(10)] for name in names)
        row(title, *(f"{mean(r.open for r in run):.1f}, {mean(r.moves for r in run):.0f}" for run in runs))


def main():
    for part in (lengths, variety, times, other_grids, openness):
        part()


if __name__ == "__main__":
    main()
