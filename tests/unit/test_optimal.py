"""`optimal`, and the limit that a report gives. tests/bench/optimal.py tries many more sizes and seeds."""

import random
from itertools import combinations, combinations_with_replacement, product
from statistics import mean, median

import networkx as nx
import numpy as np
import pytest

import maze
from maze.base.work import finish
from maze.carvers.block.optimal import narrow
from maze.carvers.block.optimal.corners import CORNERS
from maze.carvers.block.optimum import bound
from maze.carvers.plan import carve
from maze.grids import Grid, tiling_of
from maze.model.recipe import recipe_of
from tests.optima import NARROW_OPTIMA
from tests.unit.oracle import assert_maximal_block_maze, assert_perfect
from tests.unit.test_density import OPTIMA


def optimal(rows, cols, seed=0, **settings):
    return maze.generate(rows, cols, algorithm="optimal", seed=seed, **settings)


def alkauskas(side):
    """The most open cells of a square, from OEIS A354673."""
    return side * side - -(-(2 * side * side - side + 8) // 6) + -(-side // 2)


def largest_tree(exists, ends):
    """By trying every set of blocks."""
    cells = [tuple(cell) for cell in np.argwhere(exists).tolist()]
    grid, others = nx.grid_2d_graph(*exists.shape), [cell for cell in cells if cell not in ends]
    for blocks in range(len(others) + 1):
        for closed in combinations(others, blocks):
            if nx.is_tree(grid.subgraph(set(cells) - set(closed))):
                return len(cells) - blocks
    return None


def test_the_offline_count_agrees_with_the_published_table():
    for short, long in combinations_with_replacement(range(1, 13), 2):
        assert NARROW_OPTIMA[short, long] == OPTIMA[short - 1][long - 1]


@pytest.mark.parametrize("short", range(1, 14))
def test_narrow_grids_are_optimal_and_said_to_be(short):
    for long in (short, short + 1 + short % 3, 17 + short % 2):
        made = optimal(*((short, long) if long % 2 else (long, short)), seed=long)
        assert_maximal_block_maze(made)
        report = maze.check(made)
        assert (report.open, report.limit, report.optimal) == (NARROW_OPTIMA[short, long], report.open, True)


@pytest.mark.parametrize("short", [2, 3, 5, 8, 11])
def test_long_strips_with_any_endpoints(short):
    report = maze.check(optimal(short, 3001, start=(1, 700), goal=(short - 1, 2000)))
    assert report.perfect
    assert report.optimal


@pytest.mark.parametrize("side", [*range(14, 32), 101])
def test_squares_are_optimal(side):
    made = optimal(side, side, seed=side)
    assert_maximal_block_maze(made)
    assert len(made.cells()) == alkauskas(side)


@pytest.mark.parametrize("remainders", CORNERS)
def test_oblongs_are_within_a_cell_of_the_bound(remainders):
    rows, cols = (14 + (remainder - 14) % 6 for remainder in remainders)
    for size in ((rows + 18, cols + 24), (cols, rows + 6)):
        made = optimal(*size)
        assert_maximal_block_maze(made)
        assert len(made.cells()) >= bound(*size) - 1


@pytest.mark.parametrize("side", range(33, 39))
def test_other_endpoints_cost_a_cell_at_most(side):
    cell = random.Random(side).choice(list(product(range(side - 1), repeat=2)))
    for start, goal in (("center", "bottom-left"), (cell, (cell[0] + 1, cell[1])), (cell, cell[::-1])):
        made = optimal(side, side, start=start, goal=goal)
        assert_maximal_block_maze(made)
        assert len(made.cells()) >= alkauskas(side) - 1


@pytest.mark.parametrize("side", [15, 17, 33, 35])
def test_endpoints_that_every_optimal_frame_blocks(side):
    made = optimal(side, side, start=(1, 1), goal=(side - 2, side - 2))
    assert_maximal_block_maze(made)
    assert len(made.cells()) >= alkauskas(side) - 1


def test_the_count_agrees_with_brute_force_on_masks_and_endpoints():
    chance, answers = random.Random(0), set()
    for _ in range(60):
        rows, cols = chance.choice([(3, 4), (4, 4), (2, 6), (5, 3)])
        exists = np.array([chance.random() < 0.85 for _ in range(rows * cols)])
        start, goal = chance.choices(np.flatnonzero(exists).tolist(), k=2)
        counted = finish(narrow.count(Grid(tiling_of("square", rows, cols), exists), start, goal))
        most = largest_tree(exists.reshape(rows, cols), {divmod(start, cols), divmod(goal, cols)})
        assert (counted and counted.limit) == most, (exists, start, goal)
        answers.add(most)
    assert len(answers) > 5


def test_the_limit_allows_for_the_endpoints():
    report = maze.check(optimal(2, 3, start=(0, 1), goal=(1, 1)))
    assert (report.open, report.bound, report.limit, report.optimal) == (4, 5, 4, True)


def test_a_narrow_mask_is_proven_optimal_and_growth_on_it_is_not():
    best, grown = (
        maze.check(maze.generate(9, 16, mask="heart", algorithm=name, seed=1)) for name in ("optimal", "dfs")
    )
    assert best.optimal
    assert (grown.limit, grown.optimal) == (best.open, False)


def test_a_count_that_drops_edges_claims_no_more_than_it_knows(monkeypatch):
    grid = Grid(tiling_of("square", 9, 11))
    limits = []
    for most in (60, 6000):
        monkeypatch.setattr(narrow, "MOST_EDGES", most)
        limits.append(finish(narrow.count(grid, 0, grid.size - 1)).limit)
    assert limits == [72, 71]


@pytest.mark.parametrize(
    "grid", [{"shape": "hex"}, {"shape": "triangle"}, {"shape": "polar", "rows": 7}, {"mask": "ring"}]
)
def test_other_grids_are_as_open_as_by_densest_with_a_longer_solution(grid):
    settings = {"rows": 16, "cols": 16, "seed": 1, **grid}
    made, plain = (maze.generate(algorithm=name, **settings) for name in ("optimal", "densest"))
    assert_perfect(made)
    report, other = maze.check(made), maze.check(plain)
    assert report.open >= other.open
    assert report.moves > other.moves
    assert report.limit is None or report.open <= report.limit


@pytest.mark.parametrize("side", [20, 30, 31, 50])
def test_solutions_are_long_and_differ(side):
    routes = [tuple(maze.solve(optimal(side, side, seed)).path) for seed in range(5)]
    grown = mean(maze.solve(maze.generate(side, side, seed=seed)).moves for seed in range(40))
    assert median(map(len, routes)) >= 0.7 * grown
    assert len(set(routes)) >= (5 if side >= 30 else 3)  # 20x20 has too few switches for every seed to differ


@pytest.mark.parametrize(
    "settings",
    [
        {"algorithm": "optimal", "rows": 30, "cols": 30},
        {"algorithm": "optimal", "rows": 11, "cols": 40},
        {"algorithm": "optimal", "rows": 14, "cols": 14, "shape": "hex"},
        {"algorithm": "dfs-retry", "rows": 100, "cols": 100, "seed": "unlucky"},
    ],
)
def test_progress_never_goes_back(settings):
    shares = []
    made = finish(carve(recipe_of({"seed": 0, **settings})), shares.append)
    assert made.attempts > 1 or settings["algorithm"] == "optimal"
    assert len(set(shares)) > 3
    assert shares == sorted(shares)
    assert shares[-1] <= 1
