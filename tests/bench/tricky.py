"""How hard and how quick `tricky` is: `python -m tests.bench.tricky [SEEDS]`."""

import sys
from itertools import product
from statistics import median

import maze
from maze.grids import SHAPES
from maze.model.recipe import KINDS
from tests.bench.native import carving_time
from tests.bench.tables import head, row, verdict

FIGURES = "choices", "detour", "moves", "open"
FLOORS = {"block": (12, 55, 120, 580), "wall": (22, 130, 120, 0)}
LEVELS = 8, 15, 22, 30


def medians(seeds, **settings):
    reports = [maze.check(maze.generate(seed=seed, **settings)) for seed in range(seeds)]
    return [median(getattr(report, figure) for report in reports) for figure in FIGURES]


def floors(seeds):
    head(f"Medians of {seeds} seeds", "30x30", "Choices", "Detour", "Moves", "Open cells", "Floors")
    for kind, algorithm in product(KINDS, ("dfs", "tricky")):
        found = medians(seeds, kind=kind, algorithm=algorithm)
        holds = all(figure >= floor for figure, floor in zip(found, FLOORS[kind], strict=True))
        row(f"{KINDS[kind]}, `{algorithm}`", *found, verdict(holds) if algorithm == "tricky" else "")


def levels(seeds):
    head("Median choices by level, `tricky` : `dfs`", "Grid", *LEVELS, "Twice as many")
    for kind, shape in product(KINDS, SHAPES):
        pairs = [
            [
                medians(seeds, level=level, kind=kind, shape=shape, algorithm=name)[0]
                for name in ("tricky", "dfs")
            ]
            for level in LEVELS
        ]
        holds = all(ours >= 2 * plain for ours, plain in pairs)
        row(f"{kind}, {shape}", *(f"{ours} : {plain}" for ours, plain in pairs), verdict(holds))


def speed():
    head("Time to carve", "Maze", "Against", "Ratio", "At most 3")
    for kind, side in product(KINDS, (30, 1000)):
        peer = ("block", "optimal") if side == 30 else (kind, "dfs")
        ratio = carving_time(kind, "tricky", side, side) / carving_time(*peer, side, side)
        row(f"{kind}, {side}x{side}", f"`{peer[1]}`", f"{ratio:.2f}", verdict(ratio <= 3))


def main(seeds=41):
    floors(seeds)
    levels(seeds // 8 | 1)
    speed()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
