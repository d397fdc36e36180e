from collections import Counter
from itertools import islice, pairwise

import networkx as nx
import numpy as np
import pytest

import maze
from maze.base.work import finish
from maze.grids import SHAPES
from maze.model import steps
from maze.solvers.solution import SOLVERS
from maze.solvers.tour import tree_route
from tests.unit.making import blocks, drawn, rubble, walls
from tests.unit.oracle import graph_of

SHORTEST = {"bfs", "exhaustive", "astar", "dead-end"}
KINDS = ["block", "wall"]


def taken(solver, made):
    return list(SOLVERS[solver].search(made))


def only_path(made):
    return nx.shortest_path(graph_of(made), made.start, made.goal)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("shape", SHAPES)
def test_every_solver_agrees_with_networkx_on_rubble(kind, shape):
    for seed in range(120):
        made = rubble(kind, shape, seed)
        graph, ends = graph_of(made), (made.start, made.goal)
        reachable = set(ends) <= set(graph) and nx.has_path(graph, *ends)
        for solver in SOLVERS:
            found = maze.solve(made, solver)
            if not reachable:
                assert (found.path, found.moves) == ([], None)
                assert found.reason.startswith("No path: ")
            elif found.path:
                assert (found.path[0], found.path[-1], found.reason) == (*ends, None)
                assert nx.is_simple_path(graph, found.path)
                assert solver not in SHORTEST or found.moves == nx.shortest_path_length(graph, *ends)
            else:
                assert solver == "wall-follower"
                assert "a path exists" in found.reason
        assert graph.edges == graph_of(made).edges


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("shape", SHAPES)
def test_every_solver_finds_the_one_path_of_a_perfect_maze(kind, shape):
    for seed in range(5):
        made = maze.generate(8, 11, kind=kind, shape=shape, seed=seed, start="center", goal="edge")
        assert [maze.solve(made, solver).path for solver in SOLVERS] == [only_path(made)] * len(SOLVERS)


@pytest.mark.parametrize("solver", SOLVERS)
def test_no_path_comes_with_its_reason(solver):
    made = drawn("S.#.", "..#G")
    assert maze.solve(made, solver).reason == "No path: the goal is cut off from the start."
    assert maze.solve(made, solver, goal=(0, 2)).reason == "No path: the goal 0,2 is a block."
    assert maze.solve(made, solver, start=(1, 2)).reason == "No path: the start 1,2 is a block."
    assert maze.solve(made, solver, start=(1, 3)).path == [(1, 3)]


def test_an_unknown_solver_is_refused():
    with pytest.raises(maze.MazeError, match="The solver must be bfs, dfs"):
        maze.solve(walls(2, 2), "magic")


@pytest.mark.parametrize("shape", SHAPES)
def test_a_wall_follower_always_gets_from_border_to_border(shape):
    """Only with each cell's sides in their true order does it keep to the outer wall among loops."""
    for seed in range(40):
        made = walls(7, 9, "prim", seed, shape=shape, braid=1, start="edge", goal="edge")
        assert maze.solve(made, "wall-follower").path, made.link


def test_a_wall_follower_keeps_left_and_misses_an_island():
    assert maze.solve(drawn("S..", ".#.", "G.."), "wall-follower").moves == 6
    found = maze.solve(drawn("S....", ".....", "..G..", ".....", "....."), "wall-follower")
    assert found.moves is None
    assert found.reason.startswith("The wall-follower solver stopped: a path exists")


def _grounds():
    ground = np.ones((60, 60), dtype=bool)
    yield blocks(ground, (0, 0), (59, 59))
    ground[1:, 40] = False
    yield blocks(ground, (59, 0), (59, 59))
    ground[0, 40] = False
    yield blocks(ground, (30, 0), (59, 59))
    yield walls(60, 60, braid=1)


@pytest.mark.parametrize("made", list(_grounds()), ids=["open", "detour", "cut off", "braided"])
def test_exhaustive_takes_linear_work_among_loops(made):
    most = 10 * made.grid.size
    assert sum(1 for _ in islice(SOLVERS["exhaustive"].search(made), most)) < most
    assert maze.solve(made, "exhaustive").moves == maze.solve(made).moves


def test_a_star_goes_straight_over_open_ground():
    made = blocks(np.ones((20, 20), dtype=bool), (0, 0), (19, 19))
    assert sum(action == steps.VISIT for action, _, _ in taken("astar", made)) == 19 + 19 + 1


def test_dead_end_filling_leaves_only_the_path():
    made = walls(10, 10, "kruskal")
    filled = {divmod(cell, 10) for action, _, cell in taken("dead-end", made) if action == steps.BACK}
    assert set(made.cells()) - filled == set(only_path(made))


def test_tremaux_walks_no_passage_more_than_twice():
    made = walls(12, 12, braid=1)
    walked = Counter(map(frozenset, pairwise(divmod(here, 12) for _, here, _ in taken("tremaux", made))))
    assert set(walked) <= set(map(frozenset, made.passages()))
    assert max(walked.values()) == 2
    once = {passage for passage, times in walked.items() if times == 1}
    assert once == set(map(frozenset, pairwise(maze.solve(made, "tremaux").path)))


@pytest.mark.parametrize("solver", ["dfs", "wall-follower", "tremaux"])
def test_the_trail_left_marked_is_the_path(solver):
    made = walls(10, 10, "kruskal", braid=0.3)
    marks = {divmod(there, 10): action for action, _, there in taken(solver, made)}
    assert steps.BACK in marks.values()
    assert {cell for cell, mark in marks.items() if mark == steps.TRAIL} == set(maze.solve(made, solver).path)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("shape", SHAPES)
def test_the_euler_tour_solves_trees_and_only_trees(kind, shape):
    grown = [
        maze.generate(9, 14, kind=kind, shape=shape, seed=seed, mask=mask, start="edge", goal="center")
        for seed in range(8)
        for mask in (None, "cross")
    ]
    for made in grown + [rubble(kind, shape, seed) for seed in range(200)]:
        graph = graph_of(made)
        if made.start != made.goal and made.start in graph and made.goal in graph:
            route = finish(tree_route(made))
            assert (route is not None) == nx.is_tree(graph)
            assert route is None or made.grid.tiling.listed(route) == only_path(made)


@pytest.mark.parametrize(
    "lines",
    [("S.#.", "..#G"), ("S.#..", "G.#.#"), ("S..#.", "...##", ".G###", "####.")],
)
def test_the_euler_tour_is_not_fooled_by_as_many_loops_as_spare_parts(lines):
    assert finish(tree_route(drawn(*lines))) is None


@pytest.mark.parametrize("lines", [("S.G#.", "####."), ("S.G", "###", "#.."), ("S.G#", "####", "....")])
def test_pruning_dead_ends_never_hides_a_part_that_is_cut_off(lines):
    assert finish(tree_route(drawn(*lines))) is None


@pytest.mark.parametrize("settings", [{}, {"braid": 0.01}, {"goal": "top-left"}])
def test_a_large_maze_gets_a_shortest_path(settings):
    made = walls(100, 101, "kruskal", **settings)
    path = maze.solve(made).path
    assert nx.is_simple_path(graph_of(made), path)
    assert (path[0], path[-1], len(path)) == (made.start, made.goal, len(only_path(made)))
