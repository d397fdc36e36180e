from itertools import pairwise
from math import dist, exp

import networkx as nx
import pytest

import maze
from maze.grids import SHAPES
from tests.unit.oracle import graph_of


def by_the_book(made, near, far):
    """The model of docs/levels.md, from one end of a tree."""
    tiling, tree = made.grid.tiling, nx.bfs_tree(graph_of(made), near)
    centre = dict(zip(tiling.listed(tiling.all_cells()), tiling.centres(tiling.all_cells()), strict=True))
    route, depth = nx.shortest_path(tree, near, far), {}
    for cell in nx.dfs_postorder_nodes(tree, near):
        depth[cell] = 1 + max((depth[child] for child in tree[cell]), default=0)

    def nearest(first):
        return min(dist(centre[cell], centre[far]) for cell in nx.descendants_at_distance(tree, first, 7))

    forks, detour = set(), 0
    for fork, right in pairwise(route[:-8]):
        for wrong in tree[fork]:
            if wrong != right and depth[wrong] > 8:
                forks.add(fork)
                cost = sum(depth[cell] > 8 for cell in (wrong, *nx.descendants(tree, wrong)))
                detour += cost / (1 + exp((nearest(wrong) - nearest(right)) / 2))
    return len(forks), detour


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(("kind", "algorithm"), [("wall", "kruskal"), ("wall", "tricky"), ("block", "dfs")])
def test_the_figures_follow_the_model(shape, kind, algorithm):
    for seed in range(3):
        made = maze.generate(level=9, kind=kind, shape=shape, algorithm=algorithm, seed=seed)
        choices, detours = zip(
            by_the_book(made, made.start, made.goal), by_the_book(made, made.goal, made.start), strict=True
        )
        report = maze.check(made)
        assert (report.choices, report.detour) == (min(choices), pytest.approx(min(detours), abs=0.501))


def report_on(tmp_path, *rows):
    (tmp_path / "maze.txt").write_text("\n".join(row.ljust(len(rows[0]), "#") for row in rows))
    return maze.check(maze.load(tmp_path / "maze.txt"))


ROUTE = "S" + "." * 23 + "G"
SHAFT = "#" * 11 + "."


def test_a_wrong_turn_is_real_from_nine_cells(tmp_path):
    assert [report_on(tmp_path, ROUTE, *[SHAFT] * depth).choices for depth in (8, 9)] == [0, 1]


def test_a_loop_within_a_wrong_turn_leaves_it_wrong(tmp_path):
    report = report_on(tmp_path, ROUTE, *[SHAFT] * 3, *[SHAFT + "."] * 2, *[SHAFT] * 6)
    assert (report.loops, report.choices) == (1, 1)


def test_another_way_to_the_goal_is_no_wrong_turn(tmp_path):
    """Both ways round the ring are equally long."""
    sides = ["." + "#" * 23 + "."] * 20
    report = report_on(tmp_path, "S" + "." * 24, *sides, "." * 24 + "G")
    assert (report.loops, report.choices, report.detour) == (1, 0, 0)


def test_an_open_field_has_no_choices(tmp_path):
    report = report_on(tmp_path, ROUTE, *["." * 25] * 20, "#")
    assert (report.moves, report.choices, report.detour) == (24, 0, 0)


def test_without_a_route_there_are_no_figures(tmp_path):
    report = report_on(tmp_path, "S.#.G", "..#..")
    assert (report.choices, report.detour) == (None, None)
