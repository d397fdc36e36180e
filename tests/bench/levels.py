"""The scores of the levels on every kind and shape: `python -m tests.bench.levels [SEEDS]`."""

import sys
from itertools import pairwise, product
from statistics import mean

import maze
from maze.grids import SHAPES
from maze.model.presets import LEVELS
from maze.model.recipe import KINDS
from tests.bench.tables import head, row

SHOWN = 1, 2, 5, 10, 15, 20, 25, 30


def mean_score(seeds, **settings):
    return mean(maze.check(maze.generate(seed=seed, **settings)).difficulty for seed in range(seeds))


def main(seeds=40):
    head(f"Mean score by level, over {seeds} seeds", "Grid", *map(str, SHOWN), "Steps up, of 29")
    table = []
    for kind, shape in product(KINDS, SHAPES):
        table.append(means := [mean_score(seeds, level=level, kind=kind, shape=shape) for level in LEVELS])
        rises = sum(low < high for low, high in pairwise(means))
        row(f"{kind}, {shape}", *(f"{means[level - 1]:.1f}" for level in SHOWN), str(rises))
    worst = max(abs(score / mean(level) - 1) for level in zip(*table, strict=True) for score in level)
    print(f"\nThe most that a grid strays from its level's mean: {worst:.0%}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
