from itertools import product
from statistics import median

import networkx as nx
import pytest

import maze
from maze.base.work import finish
from maze.grids import SHAPES
from maze.measure.choices import hardness_of
from maze.model import steps
from maze.replay.film import run_of
from maze.solvers.solution import solution_of
from tests.unit.making import carving_steps
from tests.unit.oracle import assert_maximal_block_maze, assert_perfect, graph_of

GRIDS = list(product(("block", "wall"), SHAPES))


def tricky(**settings):
    return maze.generate(algorithm="tricky", **settings)


@pytest.mark.parametrize(
    ("kind", "floors"),
    [
        ("block", {"choices": 12, "detour": 55, "moves": 120, "open": 580}),
        ("wall", {"choices": 22, "detour": 130, "moves": 120}),
    ],
)
def test_it_is_hard_for_any_eye(kind, floors):
    mazes = [tricky(kind=kind, seed=seed) for seed in range(15)]
    reports = [maze.check(made) for made in mazes]
    for figure, floor in floors.items():
        assert median(getattr(report, figure) for report in reports) >= floor, figure
    for sight in (5, 12):
        seen = [finish(hardness_of(made, finish(solution_of(made)).route, False, sight)) for made in mazes]
        assert median(each.choices for each in seen) >= 0.9 * floors["choices"]


@pytest.mark.parametrize(("kind", "shape"), GRIDS)
def test_it_has_twice_the_choices_of_dfs(kind, shape):
    def choices(algorithm, seeds):
        settings = {"level": 8, "kind": kind, "shape": shape, "algorithm": algorithm}
        return median(maze.check(maze.generate(seed=seed, **settings)).choices for seed in range(seeds))

    assert choices("tricky", 3) >= 2 * choices("dfs", 15)


@pytest.mark.parametrize(("kind", "shape"), GRIDS)
def test_no_seed_is_a_dud(kind, shape):
    for level, seed in product((1, 2, 3), range(4)):
        made = tricky(level=level, kind=kind, shape=shape, seed=seed)
        graph = graph_of(made)
        assert any(graph.degree[cell] > 2 for cell in nx.shortest_path(graph, made.start, made.goal)[1:-1])
        assert level < 3 or maze.check(made).choices, made.link


@pytest.mark.parametrize(("kind", "shape"), GRIDS)
def test_any_mask_and_endpoints(kind, shape):
    ends = [("edge", "center"), ("farthest", "edge"), ("farthest", "farthest"), ("center", "center")]
    for mask, (start, goal) in zip((None, "star", "ring", "heart"), ends, strict=True):
        made = tricky(kind=kind, shape=shape, rows=9, cols=15, mask=mask, start=start, goal=goal, seed=1)
        assert_perfect(made)
        assert len(made.cells()) == made.grid.count if kind == "wall" else not maze.check(made).removable
        if start == "farthest":
            moves = nx.shortest_path_length(graph_of(made), made.goal)
            assert moves[made.start] == max(moves.values())


def test_every_endpoint_pair_on_a_small_grid_of_blocks():
    for start, goal in product(product(range(2), range(3)), repeat=2):
        assert_maximal_block_maze(tricky(rows=3, cols=4, start=start, goal=goal, seed=1))


@pytest.mark.parametrize("size", [(1, 300), (2, 150), (110, 110)])
def test_strips_and_grids_too_large_for_a_second_draft(size):
    assert_maximal_block_maze(tricky(rows=size[0], cols=size[1], seed=1))
    assert_perfect(tricky(kind="wall", rows=size[0], cols=size[1], seed=1))


def test_bridges_leave_it_hard():
    mazes = [tricky(kind="wall", rows=20, cols=20, bridges=0.5, seed=seed) for seed in range(5)]
    for made in mazes:
        assert_perfect(made)
        graph = graph_of(made)
        assert len(graph) == 400
        assert len(made.bridges) >= 25
        for row, col in made.bridges:
            down, across = [(row - 1, col), (row + 1, col)], [(row, col - 1), (row, col + 1)]
            over = sorted(graph[row, col])
            assert over in (down, across)
            assert graph.has_edge(*(across if over == down else down))
    assert median(maze.check(made).choices for made in mazes) >= 9


@pytest.mark.parametrize("kind", ["block", "wall"])
def test_the_replay_lays_the_route_and_then_the_decoys(kind):
    settings = {"kind": kind, "algorithm": "tricky", "level": 5, "seed": 1}
    made = maze.generate(**settings)
    opened = [there for action, _, there in carving_steps(**settings) if action <= steps.ADVANCE]
    route = nx.shortest_path(graph_of(made), made.start, made.goal)
    assert [divmod(cell, made.cols) for cell in opened[: len(route)]] == route
    film = finish(run_of(made, "carve")).film
    codes = film.first.copy()
    for cell, code in zip(film.cells, film.codes, strict=True):
        codes[cell] = code
    assert (codes == made.codes).all()
