"""What gems and locks cost, in time and in a link's length: `python -m tests.bench.items [SEEDS]`."""

import sys
from statistics import median_low
from time import process_time

import maze
from maze.base.work import finish
from maze.links.payload import address_of
from tests.bench.tables import head, row, verdict


def seconds(seed, **settings):
    began = process_time()
    maze.solve(maze.generate(seed=seed, **settings))
    return process_time() - began


def main(seeds=20):
    head(
        f"30x30, over {seeds} seeds",
        "Kind",
        "Gems",
        "Locks",
        "Time over optimal's",
        "At most 3",
        "Links that need no Python",
    )
    optimal = median_low(seconds(seed, algorithm="optimal") for seed in range(seeds))
    for kind in ("block", "wall"):
        for gems, locks in ((4, 2), (6, 4)):
            settings = {"kind": kind, "gems": gems, "locks": locks}
            ratio = median_low(seconds(seed, **settings) for seed in range(seeds)) / optimal
            mazes = (maze.generate(seed=seed, **settings) for seed in range(seeds))
            whole = sum(
                "&maze=" in finish(address_of(m, "https://example.org/maze/", {"play": "1"})) for m in mazes
            )
            row(kind, gems, locks, f"{ratio:.2f}", verdict(ratio <= 3), whole)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
