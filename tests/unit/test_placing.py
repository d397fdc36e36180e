"""`farthest` and `edge` in mazes with blocks and separate parts, and the joining of many pieces."""

from itertools import product

import networkx as nx
import numpy as np
import pytest

import maze
from maze.base.work import finish
from maze.grids import SHAPES, tiling_of
from maze.grids.masks import one_piece
from maze.model.recipe import KINDS
from tests.unit.making import bitmap, blocks, drawn, rubble
from tests.unit.oracle import graph_of

CUT_OFF = blocks(bitmap(".#...", "#..#.", "..#.."), (0, 0), (2, 4))


def test_both_farthest_leave_a_cut_off_start():
    assert maze.solve(CUT_OFF, start="farthest", goal="farthest").moves == 9


@pytest.mark.parametrize(("kind", "shape"), list(product(KINDS, SHAPES)))
def test_named_endpoints_among_separate_parts(kind, shape):
    forests = 0
    for seed in range(60):
        graph = graph_of(m := rubble(kind, shape, seed))
        if not graph.edges:
            continue
        if nx.is_forest(graph):
            forests += 1
            longest = max(nx.diameter(graph.subgraph(part)) for part in nx.connected_components(graph))
            assert maze.solve(m, start="farthest", goal="farthest").moves == longest, m.link
        for start, goal in (("edge", "edge"), ("edge", "farthest"), ("farthest", "edge")):
            assert maze.solve(m, start=start, goal=goal).moves, m.link
        if m.start in graph and graph.degree(m.start):
            border = set(m.grid.tiling.listed(m.grid.border())) - {m.start}
            reachable = border & nx.node_connected_component(graph, m.start)
            for solution in (maze.solve(m, goal="edge"), maze.solve(m, start="edge", goal=m.start)):
                assert solution.moves, m.link
                assert not reachable or reachable & {solution.maze.start, solution.maze.goal}, m.link
    assert forests


def test_inside_a_closed_border_the_edge_is_the_cell_nearest_to_it():
    m = drawn("#######", "###.###", "##.S.##", "##.#G##", "#######", "#######")
    assert maze.solve(m, goal="edge").maze.goal == (1, 3)


def test_a_cut_off_start_has_no_way_to_the_edge():
    assert "cut off" in maze.solve(CUT_OFF, goal="edge").reason


def test_joining_a_chessboard_reports_all_the_way():
    side, shares = 400, []
    board = (np.add.outer(np.arange(side), np.arange(side)) % 2 == 0).ravel()
    _, notes = finish(one_piece(tiling_of("square", side, side), board, "bridge"), shares.append)
    assert notes == ["The mask has 80,000 separate pieces; they are joined by 79,999 strips."]
    steps = np.diff([*shares, 1])
    assert 0 <= steps.min() <= steps.max() < 0.25
