"""The difficulty scores of each preset: `python -m tests.bench.presets [SEEDS]`."""

import sys
from statistics import median_low

import maze
from maze.grids import SHAPES
from maze.model.presets import PRESETS
from tests.bench.tables import head, row, verdict

RARELY = 0.02
GRIDS = {shape: {"shape": shape} for shape in SHAPES} | {
    "square, heart": {"mask": "heart"},
    "square, blocks": {"kind": "block"},
}


def scores(difficulty, seeds, **settings):
    mazes = (maze.generate(difficulty=difficulty, seed=seed, **settings) for seed in range(seeds))
    return sorted(maze.check(m).difficulty for m in mazes)


def overlap(easier, harder):
    """The share of pairs in which the easier preset's maze scores at least as much as the harder one's."""
    return sum(low >= high for low in easier for high in harder) / (len(easier) * len(harder))


def main(seeds=100):
    title = f"Scores over {seeds} seeds: median (least to most)"
    head(title, "Grid", *PRESETS, "Worst overlap", f"At most {RARELY:.0%}")
    for name, settings in GRIDS.items():
        ranges = [scores(difficulty, seeds, **settings) for difficulty in PRESETS]
        worst = max(map(overlap, ranges, ranges[1:]))
        cells = (f"{median_low(found)} ({found[0]} to {found[-1]})" for found in ranges)
        row(name, *cells, f"{worst:.1%}", verdict(worst <= RARELY))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
