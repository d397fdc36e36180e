"""`dense`, `densest` and `lattice`, and what is claimed about the most open cells."""

from itertools import combinations, product
from statistics import mean

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import maze
from maze.base.rng import Rng
from maze.base.work import finish
from maze.carvers.block.optimum import bound, ceiling
from maze.carvers.block.trellis import cut_loops, has_loop
from maze.carvers.carving import Carving
from maze.carvers.plan import plan_for
from maze.measure.density import bound_of, limit_of
from maze.model.recipe import recipe_of
from maze.model.steps import CLOSE, PROGRESS
from tests.unit.oracle import assert_maximal_block_maze, assert_perfect, graph_of

ALGORITHMS = ("dense", "densest", "lattice")

# The most open cells, by rows and columns from 1. OEIS A360920, by Andrew Howroyd.
OPTIMA = (
    (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12),
    (2, 3, 5, 6, 8, 9, 11, 12, 14, 15, 17, 18),
    (3, 5, 7, 9, 12, 14, 16, 18, 21, 23, 25, 27),
    (4, 6, 9, 12, 15, 18, 21, 24, 27, 30, 33, 36),
    (5, 8, 12, 15, 19, 22, 26, 30, 34, 37, 41, 44),
    (6, 9, 14, 18, 22, 26, 31, 35, 39, 44, 48, 52),
    (7, 11, 16, 21, 26, 31, 36, 41, 46, 51, 56, 61),
    (8, 12, 18, 24, 30, 35, 41, 46, 52, 58, 63, 69),
    (9, 14, 21, 27, 34, 39, 46, 52, 59, 65, 71, 78),
    (10, 15, 23, 30, 37, 44, 51, 58, 65, 72, 79, 86),
    (11, 17, 25, 33, 41, 48, 56, 63, 71, 79, 87, 94),
    (12, 18, 27, 36, 44, 52, 61, 69, 78, 86, 94, 102),
)
# On larger squares. OEIS A354673, by Giedrius Alkauskas, gives the blocks.
FEWEST_BLOCKS = {
    13: 49,
    14: 58,
    15: 66,
    18: 98,
    30: 282,
    33: 342,
    34: 364,
    35: 386,
    36: 410,
    37: 433,
    38: 458,
}


def open_cells(made):
    return made.rows * made.cols - int(made.to_array().sum())


def mazes(algorithm, side, seeds):
    return [maze.generate(side, side, algorithm=algorithm, seed=seed) for seed in range(seeds)]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_endpoint_pair_on_small_grids(algorithm):
    for rows, cols in product(range(1, 6), repeat=2):
        if algorithm == "densest" and rows * cols > 16:
            continue  # it searches long wherever the endpoints rule out the optimum
        cells = list(product(range(rows), range(cols)))
        for seed, (start, goal) in enumerate(product(cells, repeat=2)):
            assert_maximal_block_maze(
                maze.generate(rows, cols, algorithm=algorithm, seed=seed, start=start, goal=goal)
            )


@st.composite
def grids_with_endpoints(draw, rows, cols):
    height, width = draw(rows), draw(cols)
    cell = st.tuples(st.integers(0, height - 1), st.integers(0, width - 1))
    seed = draw(st.integers(0, 9999))
    return {"rows": height, "cols": width, "start": draw(cell), "goal": draw(cell), "seed": seed}


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@settings(derandomize=True, deadline=None, max_examples=25)
@given(grids_with_endpoints(st.integers(1, 16), st.integers(1, 16)))
def test_any_size_and_endpoints(algorithm, recipe):
    assert_maximal_block_maze(maze.generate(algorithm=algorithm, **recipe))


@settings(derandomize=True, deadline=None, max_examples=12)
@given(grids_with_endpoints(st.integers(33, 38), st.integers(33, 38)))
def test_a_trellis_holds_any_endpoints_within_a_few_cells_of_the_bound(recipe):
    made = maze.generate(algorithm="densest", **recipe)
    assert_maximal_block_maze(made)
    assert open_cells(made) >= bound(made.rows, made.cols) - 4


@pytest.mark.parametrize("short", range(1, 9))
def test_long_strips(short):
    rows, cols = (short, 1100 // short) if short % 2 else (1100 // short, short)
    for algorithm in ALGORITHMS:
        assert_maximal_block_maze(maze.generate(rows, cols, algorithm=algorithm, seed=short))


@pytest.mark.parametrize("algorithm", ["dense", "densest"])
@pytest.mark.parametrize(
    "grid",
    [
        {"shape": "hex", "rows": 9, "cols": 10},
        {"shape": "triangle", "rows": 9, "cols": 14},
        {"shape": "polar", "rows": 6},
        {"mask": "heart", "rows": 16, "cols": 16},
    ],
)
def test_swaps_open_more_than_growth_on_other_grids(algorithm, grid):
    recipe = {"seed": 1, "start": "edge", "goal": "center", **grid}
    made = maze.generate(algorithm=algorithm, **recipe)
    assert_perfect(made)
    is_open, table = np.append(made.is_open, False), made.grid.table
    assert not (~made.is_open & (is_open[table].sum(axis=1) == 1)).any()
    assert len(made.cells()) > len(maze.generate(algorithm="dfs", **recipe).cells())


@pytest.mark.parametrize("grid", [{"shape": "hex"}, {"mask": "heart"}])
def test_lattice_refuses_all_but_whole_square_grids(grid):
    with pytest.raises(maze.MazeError, match="lattice algorithm needs"):
        maze.generate(algorithm="lattice", **grid)


def test_densest_finds_the_optimum_up_to_8x8():
    for rows, cols, seed in product(range(1, 9), range(1, 9), range(8)):
        made = maze.generate(rows, cols, algorithm="densest", seed=seed)
        assert_maximal_block_maze(made)
        assert open_cells(made) == OPTIMA[rows - 1][cols - 1], made.link


def test_densest_gets_past_searches_that_are_stuck():
    """On these grids a search now and then ends where no swap leads on."""
    for (rows, cols), seed in product([(3, 6), (6, 3)], range(400)):
        assert open_cells(maze.generate(rows, cols, algorithm="densest", seed=seed)) == 14


@pytest.mark.parametrize("side", [33, 34, 36, 37, 38])
def test_densest_on_a_trellis_is_the_optimum(side):
    for made in mazes("densest", side, 2):
        assert_maximal_block_maze(made)
        assert made.to_array().sum() == FEWEST_BLOCKS[side]


def test_optimal_trellises_of_100x100_are_different_puzzles():
    made = mazes("densest", 100, 4)
    for one in made:
        assert_maximal_block_maze(one)
        assert open_cells(one) == 6732
    assert len({tuple(maze.solve(one).path) for one in made}) == len(made)


def test_densest_is_optimal_at_a_million_cells():
    report = maze.check(maze.generate(1000, 1000, algorithm="densest", seed=0))
    assert report.perfect
    assert report.open == 667_332


@pytest.mark.parametrize(("algorithm", "share"), [("dense", 0.97), ("densest", 0.988)])
def test_swaps_come_near_the_bound_and_seeds_still_differ(algorithm, share):
    made = mazes(algorithm, 30, 6)
    assert mean(map(open_cells, made)) >= share * 619
    for one, other in combinations(made, 2):
        assert (one.to_array() != other.to_array()).mean() >= 0.3


@pytest.mark.parametrize(("side", "seeds", "least"), [(30, 40, 0.92 * 619), (100, 10, 0.945 * 6732)])
def test_lattice_comes_near_the_bound(side, seeds, least):
    assert mean(map(open_cells, mazes("lattice", side, seeds))) >= least


def test_dense_keeps_nine_tenths_of_the_solution():
    for swapped, grown in zip(mazes("dense", 20, 10), mazes("dfs", 20, 10), strict=True):
        kept, before = (len(nx.shortest_path(graph_of(m), m.start, m.goal)) for m in (swapped, grown))
        assert kept >= 0.9 * before


@pytest.mark.parametrize(("algorithm", "side"), [("dense", 20), ("densest", 24), ("densest", 35)])
def test_steps_show_the_closing_of_cells_and_steady_progress(algorithm, side):
    plan = finish(plan_for(recipe_of({"algorithm": algorithm, "rows": side, "cols": side, "seed": 0})))
    steps = list(plan.steps(Carving("block", plan.grid)))
    progress = [done / parts for action, done, parts in steps if action == PROGRESS]
    assert any(step[0] == CLOSE for step in steps)
    assert len(set(progress)) > 2
    assert progress == sorted(progress)
    assert progress[-1] <= 1


def test_cutting_loops_never_parts_the_open_cells():
    outcomes = set()
    for seed in range(30):
        is_open = np.ones((5, 6), dtype=np.bool_)
        list(cut_loops(is_open, [0, 14, 15, 20, 21][: 2 + seed % 4], Rng(str(seed), "test")))
        graph = nx.grid_2d_graph(5, 6).subgraph(map(tuple, np.argwhere(is_open).tolist()))
        assert nx.is_connected(graph)
        assert has_loop(is_open) != nx.is_tree(graph)
        outcomes.add(has_loop(is_open))
    assert outcomes == {False, True}


def test_the_ceiling_is_the_published_optimum():
    for rows, cols in product(range(1, 13), repeat=2):
        assert bound(rows, cols) >= ceiling(rows, cols) == OPTIMA[rows - 1][cols - 1]
    for side, blocks in FEWEST_BLOCKS.items():
        assert ceiling(side, side) == side * side - blocks
    assert [bound(side, side) for side in (8, 30, 100, 1000)] == [47, 619, 6732, 667_332]


def test_optimal_is_said_only_where_it_is_proven():
    square = maze.generate(30, 30, seed=0)
    assert bound_of(square) == 619
    assert finish(limit_of(square, 617)) == 618
    oblong = maze.generate(14, 20, seed=0)  # no optimum is on record, so only the bound proves one
    assert finish(limit_of(oblong, bound_of(oblong) - 1)) == bound_of(oblong)
    for other in ({"kind": "wall"}, {"shape": "hex"}, {"mask": "heart"}):
        report = maze.check(maze.generate(30, 30, seed=0, **other))
        assert (report.bound, report.optimal) == (None, False)
        assert (report.limit is not None) == ("mask" in other)
