from importlib import import_module
from itertools import product

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import maze
from maze.grids import SHAPES
from tests.unit.oracle import assert_maximal_block_maze, assert_perfect, graph_of

ONE_PASS = ["dfs", "frontier", "walk"]
GROWERS = [*ONE_PASS, "dfs-retry", "frontier-retry"]


@pytest.mark.parametrize("algorithm", GROWERS)
def test_every_endpoint_pair_on_every_grid_up_to_5x5(algorithm):
    for rows, cols in product(range(1, 6), repeat=2):
        for seed, (start, goal) in enumerate(product(product(range(rows), range(cols)), repeat=2)):
            made = maze.generate(rows, cols, algorithm=algorithm, seed=seed, start=start, goal=goal)
            assert (made.rows, made.cols, made.start, made.goal) == (rows, cols, start, goal)
            assert made.attempts == 1 or algorithm not in ONE_PASS
            assert_maximal_block_maze(made)


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(st.data(), st.sampled_from(GROWERS), st.integers(1, 24), st.integers(1, 24), st.integers(0))
def test_larger_grids(data, algorithm, rows, cols, seed):
    cells = st.tuples(st.integers(0, rows - 1), st.integers(0, cols - 1))
    ends = {"start": data.draw(cells), "goal": data.draw(cells)}
    assert_maximal_block_maze(maze.generate(rows, cols, algorithm=algorithm, seed=seed, **ends))


@pytest.mark.parametrize("algorithm", ONE_PASS)
@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("mask", [None, "star", "ring"])
def test_shapes_and_masks_give_maximal_trees(algorithm, shape, mask):
    grid = {"rows": 6 if shape == "polar" else 11, "cols": 13, "shape": shape, "mask": mask}
    for seed in range(4):
        made = maze.generate(algorithm=algorithm, seed=seed, start="edge", goal="center", **grid)
        assert_perfect(made)
        for beside in made.grid.table[~made.is_open]:
            assert made.is_open[beside[beside >= 0]].sum() != 1, made.link


@pytest.mark.parametrize(("algorithm", "published"), [("dfs-retry", 0.82), ("frontier-retry", 0.70)])
def test_retry_rates(algorithm, published):
    """What decides the rate is the goal's corner, so a small grid shows it. The benchmark runs 100x100."""
    attempts = [maze.generate(16, 16, algorithm=algorithm, seed=seed).attempts for seed in range(1000)]
    assert attempts.count(1) / 1000 == pytest.approx(published, abs=0.04)


def test_retrying_has_a_cap(monkeypatch):
    unlucky = next(s for s in range(99) if maze.generate(9, 9, algorithm="dfs-retry", seed=s).attempts > 1)
    monkeypatch.setattr(import_module("maze.carvers.block.growth"), "MOST_ATTEMPTS", 1)
    with pytest.raises(maze.MazeError, match="still a block"):
        maze.generate(9, 9, algorithm="dfs-retry", seed=unlucky)


@pytest.mark.parametrize(("algorithm", "published"), [("dfs", 0.591), ("frontier", 0.601)])
def test_the_lifeline_leaves_as_much_open_as_plain_growth(algorithm, published):
    made = maze.generate(100, 100, algorithm=algorithm, seed=1)
    assert len(made.cells()) / 10_000 == pytest.approx(published, abs=0.007)


@pytest.mark.parametrize("algorithm", GROWERS)
def test_stop_at_goal(algorithm):
    spared = 0
    for seed in range(10):
        recipe = {"rows": 15, "cols": 15, "algorithm": algorithm, "seed": seed, "goal": (4, 5)}
        stopped, whole = maze.generate(stop_at_goal=True, **recipe), maze.generate(**recipe)
        assert_perfect(stopped)
        assert graph_of(stopped).degree[stopped.goal] == 1
        assert set(stopped.cells()) <= set(whole.cells())
        spared += len(whole.cells()) - len(stopped.cells())
    assert spared > 200


def test_depth_first_winds_more_than_the_frontier():
    def moves(algorithm):
        made = maze.generate(40, 40, algorithm=algorithm, seed=1)
        return nx.shortest_path_length(graph_of(made), made.start, made.goal)

    assert moves("dfs") > 2 * moves("frontier")
