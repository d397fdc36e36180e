from itertools import combinations

import networkx as nx
import numpy as np
import pytest

import maze
from maze.base.graph import NONE, components, distances
from maze.base.work import finish
from maze.grids import SHAPES, tiling_of
from maze.grids.masks import OUTLINES, cells_of_mask, mask_of_cells
from tests.unit.making import bitmap, rubble, walls
from tests.unit.oracle import assert_perfect, graph_of

ISLANDS = bitmap("..###...", "..###...", "########", "########", ".#######")


def pairs_of(table):
    return [(cell, other) for cell, row in enumerate(table.tolist()) for other in row if other != NONE]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(("rows", "cols"), [(1, 1), (1, 6), (2, 1), (7, 2), (8, 9)])
def test_neighbours_are_mutual_and_make_one_planar_graph(shape, rows, cols):
    tiling = tiling_of(shape, rows, cols)
    pairs = pairs_of(tiling.table())
    assert len(pairs) == len(set(pairs))
    assert set(pairs) == {(other, cell) for cell, other in pairs if cell != other}
    graph = nx.compose(nx.Graph(pairs), nx.empty_graph(tiling.size))
    assert nx.is_connected(graph)
    assert nx.is_planar(graph)
    assert [tiling.cell_at(*at) for at in tiling.listed(tiling.all_cells())] == list(range(tiling.size))


@pytest.mark.parametrize("shape", ["square", "hex", "triangle"])
def test_neighbours_are_the_cells_that_share_a_drawn_side(shape):
    tiling = tiling_of(shape, 5, 6)
    table, corners = tiling.table(), (tiling.corners(tiling.all_cells()) * 1000).round().tolist()
    outlines = [list(map(tuple, outline)) for outline in corners]
    for one, other in combinations(range(tiling.size), 2):
        shared = set(outlines[one]) & set(outlines[other])
        assert (other in table[one]) == (len(shared) == 2)
        if len(shared) == 2:
            side = table[one].tolist().index(other)
            assert shared == {outlines[one][side], outlines[one][(side + 1) % tiling.sides]}


def test_polar_cells_are_of_even_size_and_lie_beside_their_neighbours():
    tiling = tiling_of("polar", 70, 1)
    widths = 2 * np.pi * np.arange(1, 70) / tiling.sizes[1:]
    assert 0.7 < widths.min() < widths.max() < 1.42
    centres, (ones, others) = tiling.centres(tiling.all_cells()), np.array(pairs_of(tiling.table())).T
    assert np.hypot(*(centres[ones] - centres[others]).T).max() < 1.42


def test_a_polar_maze_runs_from_the_rim_to_the_centre():
    made = walls(6, 6, shape="polar")
    assert (made.start[0], made.goal) == (5, (0, 0))


def test_a_triangle_grid_that_falls_apart_is_refused():
    with pytest.raises(maze.MazeError, match="at least 2 columns"):
        walls(9, 1, shape="triangle")


@pytest.mark.parametrize("shape", SHAPES)
def test_parts_and_distances_agree_with_networkx(shape):
    for made in [*(rubble("wall", shape, seed) for seed in range(20)), walls(40, 90, "bfs", shape=shape)]:
        graph = nx.compose(nx.Graph(pairs_of(made.ways)), nx.empty_graph(made.grid.size))
        labels, reached = components(made.ways), nx.shortest_path_length(graph, made.start_cell)
        assert all(set(labels[list(part)]) == {min(part)} for part in nx.connected_components(graph))
        found = finish(distances(made.ways, [made.start_cell]))
        assert found.tolist() == [reached.get(cell, NONE) for cell in range(made.grid.size)]


@pytest.mark.parametrize("name", OUTLINES)
@pytest.mark.parametrize("shape", SHAPES)
def test_outlines_hold_a_maze_on_every_shape(name, shape):
    made = walls(8 if shape == "polar" else 16, 20, "kruskal", shape=shape, mask=name)
    assert_perfect(made)
    assert 0.1 < len(made.cells()) / made.grid.size <= 1
    assert made.grid.masked or shape == "polar"


def test_the_circle_is_round():
    def disc(radius):
        return {(r, c) for r in range(41) for c in range(41) if np.hypot(r - 20, c - 20) <= radius}

    assert disc(20.4) <= set(walls(41, 41, mask="circle").cells()) <= disc(20.6)


@pytest.mark.parametrize("shape", SHAPES)
def test_any_set_of_cells_survives_as_text(shape):
    tiling = tiling_of(shape, 5, 7)
    exists = tiling.all_cells() % 3 != 1
    assert cells_of_mask(mask_of_cells(exists, tiling), tiling).tolist() == exists.tolist()


def test_an_array_sets_the_size_and_travels_in_the_link():
    mask = bitmap("#...#", ".....", "..#..")
    made = maze.generate(kind="wall", mask=mask, seed=1)
    assert (made.rows, made.cols) == (3, 5)
    assert made.cells() == list(map(tuple, np.argwhere(mask).tolist()))
    assert maze.from_link(made.link).passages() == made.passages()


def test_pieces_are_joined_by_the_shortest_strips():
    made = maze.generate(kind="wall", mask=ISLANDS, seed=1)
    assert_perfect(made)
    assert set(map(tuple, np.argwhere(ISLANDS).tolist())) <= set(made.cells())
    assert len(made.cells()) == ISLANDS.sum() + 3 + 2
    assert made.notes == ("The mask has 3 separate pieces; they are joined by 2 strips.",)


def test_pieces_can_be_cut_to_the_largest():
    made = maze.generate(kind="wall", mask=ISLANDS, pieces="largest", seed=1)
    assert made.cells() == [(row, col) for row in (0, 1) for col in (5, 6, 7)]
    assert made.notes == ("The mask has 3 separate pieces; only the largest is kept.",)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("kind", ["block", "wall"])
def test_scattered_dust_becomes_one_maze(shape, kind):
    for seed in range(10):
        dust = np.random.default_rng(seed).random((9, 12)) < 0.3
        assert_perfect(maze.generate(kind=kind, shape=shape, mask=dust, seed=seed))


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"mask": bitmap("##", "##")}, "mask is empty"),
        ({"mask": np.ones((0, 3), dtype=bool)}, "mask is empty"),
        ({"mask": [True, False]}, "two-dimensional"),
        ({"mask": [[True], [True, True]]}, "two-dimensional"),
        ({"mask": bitmap(".."), "rows": 4}, "leave rows out"),
        ({"mask": "blob"}, "no mask called"),
        ({"mask": "3x3.AAAA"}, "damaged"),
        ({"mask": "999999x999999.AAAA"}, "the limit is"),
        ({"mask": "circle", "start": (0, 0)}, "start 0,0 is outside the mask"),
        ({"goal": (30, 0)}, "runs from 0,0 to 29,29"),
        ({"start": (0, -1)}, "outside the grid"),
        ({"shape": "polar", "goal": (1, 6)}, "ring 1 runs from 0 to 5"),
        ({"shape": "polar", "goal": (30, 0)}, "rings run from 0 to 29"),
    ],
)
def test_bad_masks_and_endpoints_get_a_sentence(settings, reason):
    with pytest.raises(maze.MazeError, match=reason):
        maze.generate(**settings)


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("top-left", (0, 0)),
        ("top-right", (0, 6)),
        ("bottom-left", (4, 0)),
        ("bottom-right", (4, 6)),
        ("center", (2, 3)),
        (" (3, 1) ", (3, 1)),
    ],
)
def test_named_endpoints(name, cell):
    assert maze.generate(5, 7, start=name).start == maze.generate(5, 7, goal=name).goal == cell


def test_a_named_endpoint_moves_to_the_nearest_cell_of_a_mask():
    made = maze.generate(mask=bitmap("###..", "#....", "#...#", "#..##", "#..##"))
    assert (made.start, made.goal) in [((1, 1), (2, 3)), ((1, 1), (4, 2))]


def test_edge_follows_from_the_seed_and_covers_the_border():
    mazes = [walls(3, 4, seed=seed, start="edge", goal="edge") for seed in range(80)]
    assert all(made.start != made.goal and maze.from_link(made.link) == made for made in mazes)
    assert {made.start for made in mazes} == set(mazes[0].cells()) - {(1, 1), (1, 2)}


@pytest.mark.parametrize("kind", ["block", "wall"])
def test_farthest_is_measured_along_the_passages(kind):
    for seed in range(5):
        one = maze.generate(9, 9, kind=kind, seed=seed, start=(2, 3), goal="farthest")
        assert maze.solve(one).moves == nx.eccentricity(graph_of(one), (2, 3))
        other = maze.generate(9, 9, kind=kind, seed=seed, start="farthest", goal=(2, 3))
        assert maze.solve(other).moves == nx.eccentricity(graph_of(other), (2, 3))
        both = maze.generate(9, 9, kind=kind, seed=seed, start="farthest", goal="farthest")
        assert maze.solve(both).moves == nx.diameter(graph_of(both))
