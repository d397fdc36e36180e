from collections import Counter
from itertools import pairwise, product

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import maze
from maze.base.graph import edges
from maze.base.rng import Rng
from maze.carvers.carver import Job
from maze.carvers.spanning import spanning_tree
from maze.carvers.wall import WALL_CARVERS, walks
from maze.grids import SHAPES, Grid, tiling_of
from maze.model import steps
from maze.model.clashes import objection
from tests.unit.making import carving_steps, walls
from tests.unit.oracle import assert_perfect, graph_of

ON_SHAPES = [
    (name, shape)
    for name in WALL_CARVERS
    for shape in SHAPES
    if not objection(f"algorithm={name}", {f"shape={shape}"})
]


def assert_spanning(made):
    assert_perfect(made)
    assert len(made.cells()) == made.grid.count, made.link


def dead_end_share(made):
    return sum(exits == 1 for _, exits in graph_of(made).degree) / made.grid.count


def carved(algorithm, rows, cols):
    """The (from, to) of each step that carves, in order."""
    taken = carving_steps(kind="wall", algorithm=algorithm, rows=rows, cols=cols, seed=1)
    return [(divmod(a, cols), divmod(b, cols)) for action, a, b in taken if action <= steps.ADVANCE]


def plain_kruskal(pairs):
    joined, kept = nx.utils.UnionFind(), []
    for one, other in pairs:
        if joined[one] != joined[other]:
            joined.union(one, other)
            kept.append((one, other))
    return kept


@pytest.mark.parametrize(("algorithm", "shape"), ON_SHAPES)
def test_every_small_grid_is_spanned(algorithm, shape):
    for seed, (rows, cols) in enumerate(product(range(1, 6), repeat=2)):
        if not (shape == "triangle" and cols == 1 and rows > 2):
            assert_spanning(walls(rows, cols, algorithm, seed, shape=shape))


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(st.sampled_from(ON_SHAPES), st.integers(1, 12), st.integers(2, 24), st.text(max_size=5))
def test_larger_grids_are_spanned(choice, rows, cols, seed):
    assert_spanning(walls(rows, cols, choice[0], seed, shape=choice[1]))


@pytest.mark.parametrize(("algorithm", "shape"), ON_SHAPES)
def test_a_mask_is_spanned_or_refused(algorithm, shape):
    if not objection("mask", {f"algorithm={algorithm}"}):
        assert_spanning(walls(9, 12, algorithm, shape=shape, mask="ring"))
    else:
        with pytest.raises(maze.MazeError, match="without a mask: choose dfs"):
            walls(9, 12, algorithm, shape=shape, mask="ring")


@pytest.mark.parametrize("algorithm", [name for name, each in WALL_CARVERS.items() if not each.plans_route])
def test_moving_an_endpoint_keeps_the_walls(algorithm):
    passages = walls(8, 9, algorithm).passages()
    for start, goal in [((3, 4), (0, 8)), ("edge", "farthest"), ("center", "center")]:
        assert walls(8, 9, algorithm, start=start, goal=goal).passages() == passages
    assert walls(8, 9, algorithm, seed=2).passages() != passages


@pytest.mark.parametrize("algorithm", WALL_CARVERS)
def test_stop_at_goal_leaves_a_tree_or_is_refused(algorithm):
    if objection("stop_at_goal", {f"algorithm={algorithm}"}):
        with pytest.raises(maze.MazeError, match="cannot stop at the goal"):
            walls(9, 9, algorithm, stop_at_goal=True)
        return
    mazes = [walls(12, 12, algorithm, seed, goal=(2, 3), stop_at_goal=True) for seed in range(10)]
    for made in mazes:
        assert_perfect(made)
        assert graph_of(made).degree[made.goal] == 1
    assert min(len(made.cells()) for made in mazes) < 72
    assert walls(5, 5, algorithm, goal="top-left", stop_at_goal=True).cells() == [(0, 0)]


@pytest.mark.parametrize(
    ("algorithm", "settings", "reason"),
    [
        ("wilson", {"rows": 1, "cols": 100_000}, "too slow past 2,000 cells a side"),
        ("aldous-broder", {"rows": 1000, "cols": 1000}, "too slow past 100,000 cells"),
        ("division", {"shape": "hex"}, "needs a square grid"),
        ("binary-tree", {"shape": "triangle"}, "needs a square, hex or polar grid"),
        ("spiral", {}, "No wall algorithm is called"),
    ],
)
def test_a_refusal_says_why_and_what_would_do(algorithm, settings, reason):
    with pytest.raises(maze.MazeError, match=f"{reason}.*: choose dfs"):
        maze.generate(kind="wall", algorithm=algorithm, **settings)


@pytest.mark.parametrize("algorithm", ["wilson", "aldous-broder"])
def test_a_random_walk_gives_up_in_a_winding_mask(algorithm, monkeypatch):
    monkeypatch.setattr(walks, "LEAST_PATIENCE", 0)
    snake = np.ones((61, 60), dtype=bool)
    snake[1::4, :-1] = snake[3::4, 1:] = False
    with pytest.raises(maze.MazeError, match="too long and narrow"):
        maze.generate(kind="wall", algorithm=algorithm, seed=1, mask=snake, stop_at_goal=True)


@pytest.mark.parametrize(
    ("algorithm", "share"),
    [
        # Roughly the figures that are usually quoted.
        ("dfs", 0.10),
        ("hunt-and-kill", 0.10),
        ("prim", 0.36),
        ("kruskal", 0.30),
        ("eller", 0.28),
        ("sidewinder", 0.28),
        ("division", 0.27),
        # Exact: a room is a dead end if two coins fall the right way; and the uniform tree's known share.
        ("binary-tree", 1 / 4),
        ("wilson", 8 / np.pi**2 * (1 - 2 / np.pi)),
        ("aldous-broder", 8 / np.pi**2 * (1 - 2 / np.pi)),
    ],
)
def test_share_of_dead_ends(algorithm, share):
    assert dead_end_share(walls(80, 80, algorithm)) == pytest.approx(share, abs=0.015)


@pytest.mark.parametrize("algorithm", ["wilson", "aldous-broder"])
def test_all_192_trees_of_3x3_are_equally_likely(algorithm):
    grid, rng, each = Grid(tiling_of("square", 3, 3)), Rng("uniform", algorithm), 50
    runs = (WALL_CARVERS[algorithm].steps(Job(grid, 0, 8, rng)) for _ in range(192 * each))
    seen = Counter(frozenset(frozenset(s[1:]) for s in run if s[0] == steps.CARVE) for run in runs)
    assert len(seen) == 192
    chi_square = sum((count - each) ** 2 / each for count in seen.values())
    assert chi_square < 257  # with 191 degrees of freedom, chance passes this once in a thousand


def test_wilson_shows_its_walk_and_erases_its_loops():
    walk, erased = [], 0
    for action, _, there in carving_steps(kind="wall", algorithm="wilson", rows=9, cols=9, seed=1)[1:]:
        if action == steps.TRAIL:
            assert there not in walk
            walk.append(there)
        else:
            assert walk.pop() == there
            erased += action == steps.UNMARK
    assert erased
    assert not walk


@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "polar"])
def test_kruskal_carves_what_the_plain_algorithm_does_in_its_order(shape):
    taken = carving_steps(kind="wall", algorithm="kruskal", rows=17, cols=23, shape=shape, seed="k")
    lows, highs = edges(tiling_of(shape, 17, 23).table())
    order = Rng("k", "carve").permutation(len(lows))
    batches = [zip(a, b, strict=True) for action, a, b in taken if action == steps.CARVE_ALL]
    expected = plain_kruskal(zip(lows[order], highs[order], strict=True))
    assert [pair for batch in batches for pair in batch] == expected


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.integers(0, 29), st.integers(0, 29)), max_size=60, unique=True))
def test_spanning_tree_of_any_graph(pairs):
    kept = spanning_tree(30, *np.array(pairs, dtype=np.int32).reshape(-1, 2).T)
    assert [pair for pair, is_kept in zip(pairs, kept, strict=True) if is_kept] == plain_kruskal(pairs)


def test_breadth_first_reaches_every_room_by_a_shortest_way():
    (root, _), *_ = carved("bfs", 15, 15)
    for (row, col), moves in nx.shortest_path_length(graph_of(walls(15, 15, "bfs")), root).items():
        assert moves == abs(row - root[0]) + abs(col - root[1])


def test_the_backtracker_makes_a_depth_first_tree():
    """Every wall then stands between a room and one of its ancestors."""
    (root, _), *_ = carved("dfs", 12, 12)
    paths = nx.shortest_path(graph_of(walls(12, 12)), root)
    assert all(one in paths[other] or other in paths[one] for one, other in nx.grid_2d_graph(12, 12).edges)


def test_hunt_and_kill_hunts_row_by_row_and_only_when_stuck():
    grid, visited, hunts = nx.grid_2d_graph(12, 12), set(), 0
    for (_, last), (here, there) in pairwise(carved("hunt-and-kill", 12, 12)):
        visited.add(last)
        if visited.issuperset(grid[last]):
            hunts += 1
            assert there == min(nx.node_boundary(grid, visited))
        else:
            assert here == last
    assert hunts > 5


def test_growing_tree_runs_from_bushy_to_the_backtracker():
    shares = [dead_end_share(walls(50, 50, "growing-tree", mix=mix)) for mix in (0, 0.5, 1)]
    assert shares[0] - 0.04 > shares[1] > shares[2] + 0.04
    assert shares[2] == pytest.approx(0.10, abs=0.015)


def test_eller_never_returns_to_a_row_and_can_lead_upwards():
    lower_rows = [there[0] for _, there in carved("eller", 15, 15)]
    assert lower_rows == sorted(lower_rows)
    assert any(one[0] > other[0] for one, other in _ways_down(walls(15, 15, "eller")))


@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "polar"])
def test_sidewinder_never_turns_back_on_the_way_from_the_top(shape):
    made = walls(12, 15, "sidewinder", shape=shape)
    assert all(one[0] <= other[0] for one, other in _ways_down(made))


def test_binary_tree_only_ever_leads_down_or_right():
    assert all(one < other for one, other in _ways_down(walls(15, 15, "binary-tree")))


def _ways_down(made):
    return nx.bfs_edges(graph_of(made), (0, 0))


def undivided_halls(made):
    """Split each hall along a straight wall with one gap, and give those that have no such wall."""
    halls = [made.to_array()[1:-1, 1:-1]]
    while halls:
        hall = halls.pop()
        cuts = [(h, at) for h in (hall, hall.T) for at in range(1, len(h), 2) if (h[at] == 0).sum() == 1]
        if cuts:
            turned, at = cuts[0]
            halls += turned[:at], turned[at + 1 :]
        else:
            yield hall


@pytest.mark.parametrize("seed", range(5))
def test_division_splits_every_hall_by_a_wall_with_one_gap(seed):
    assert [hall.shape for hall in undivided_halls(walls(14, 19, "division", seed))] == [(1, 1)] * 14 * 19
    assert any(hall.size > 1 for hall in undivided_halls(walls(14, 19, "kruskal", seed)))


def test_division_opens_one_hall_and_then_only_builds_walls():
    _, (action, lows, highs), *rest = carving_steps(kind="wall", algorithm="division", rows=6, cols=9, seed=1)
    doors = {(divmod(a, 9), divmod(b, 9)) for a, b in zip(lows.tolist(), highs.tolist(), strict=True)}
    assert (action, doors) == (steps.CARVE_ALL, set(nx.grid_2d_graph(6, 9).edges))
    assert [action for action, *_ in rest] == [steps.CLOSE] * (len(doors) - (6 * 9 - 1))
