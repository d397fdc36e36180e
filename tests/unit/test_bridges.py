"""Corridors that pass over and under each other, judged from the public passages by networkx."""

import json
from itertools import pairwise

import networkx as nx
import numpy as np
import pytest
from PIL import Image

import maze
from maze.base.packing import pack
from maze.base.work import finish
from maze.links.payload import payload_of
from maze.model.cells import TUNNEL_ACROSS, TUNNEL_DOWN
from maze.model.editing import toggled
from maze.replay.film import run_of
from maze.solvers.solution import SOLVERS
from maze.web.form import recipe_of_form
from maze.web.making import show
from maze.write.html.snippet import snippet_of
from maze.write.print.layouts import book_of
from tests.unit.making import walls
from tests.unit.oracle import assert_perfect, graph_of
from tests.unit.test_pictures import AMBER, INK, PAPER, png

CARVERS = "dfs", "kruskal", "prim", "wilson", "bfs", "aldous-broder", "hunt-and-kill", "growing-tree"
MOVES = {(-1, 0): "U", (0, 1): "R", (1, 0): "D", (0, -1): "L"}
WOVEN = walls(9, 11, bridges=1, seed=3)


def tunnels(pairs):
    """The two ends of each, by the cell between them."""
    return {
        ((a[0] + b[0]) // 2, (a[1] + b[1]) // 2): (a, b)
        for a, b in pairs
        if abs(a[0] - b[0]) + abs(a[1] - b[1]) > 1
    }


def assert_crossings(made):
    graph, under = graph_of(made), tunnels(made.passages())
    assert sorted(under) == made.bridges
    for (row, col), (first, last) in under.items():
        down, across = row - first[0], col - first[1]
        assert {down, across} == {0, 1}
        assert last == (row + down, col + across)
        assert set(graph[row, col]) == {(row - across, col - down), (row + across, col + down)}


@pytest.mark.parametrize("algorithm", CARVERS)
def test_it_is_perfect_with_at_least_25_crossings(algorithm):
    for seed in range(8):
        made = walls(20, 20, algorithm, seed, bridges=0.5)
        assert_perfect(made)
        assert_crossings(made)
        assert len(made.cells()) == 400
        assert len(made.bridges) >= 25
        assert maze.check(made).perfect


@pytest.mark.parametrize("algorithm", CARVERS[:4])
def test_any_mask_stays_whole(algorithm):
    for seed in range(12):
        mask = np.random.default_rng(seed).random((14, 14)) < 0.93
        made = walls(14, 14, algorithm, seed, bridges=1, mask=mask)
        assert_perfect(made)
        assert_crossings(made)
        assert made.bridges
        assert made.cells() == walls(14, 14, mask=mask).cells()


def test_the_share_sets_their_number_and_a_narrow_grid_says_why_it_has_none():
    most = len(walls(30, 30, bridges=1).bridges)
    assert [len(walls(30, 30, bridges=share).bridges) for share in (0, 0.001, 0.25)] == [0, 1, -(-most // 4)]
    assert walls(2, 9, bridges=1).notes == ("There is no room for a bridge: one needs 3 by 3 cells.",)


@pytest.mark.parametrize("braid", [0, 1])
def test_every_solver_takes_a_tunnel_as_one_move(braid):
    for seed in range(10):
        made = walls(12, 12, "kruskal", seed, bridges=1, braid=braid)
        assert_crossings(made)
        fewest = nx.shortest_path_length(graph := graph_of(made), made.start, made.goal)
        for solver in SOLVERS:
            solution = maze.solve(made, solver)
            assert solution.path or (braid and solver == "wall-follower")
            assert nx.is_path(graph, solution.path)
            assert solution.moves == fewest or (braid and solver in ("dfs", "tremaux", "wall-follower"))


def test_a_large_one_is_solved_by_its_tour():
    made = walls(110, 110, "kruskal", bridges=1)
    solution = maze.solve(made)
    assert solution.proves_tree
    assert solution.path == nx.shortest_path(graph_of(made), made.start, made.goal)


def test_the_scorer_takes_a_tunnel_as_one_move_and_says_so():
    path = maze.solve(WOVEN).path
    moves = "".join(MOVES[tuple(np.sign(np.subtract(b, a)))] for a, b in pairwise(path))
    assert maze.score(WOVEN, moves).shortest
    assert maze.score(WOVEN, path).shortest
    bridge, (before, _) = next(iter(tunnels(pairwise(path)).items()))
    through = [*path[: path.index(before) + 1], bridge, *path[path.index(before) + 1 :]]
    assert "a tunnel is one move" in maze.score(WOVEN, through).problem


def test_links_name_version_2_only_where_they_need_it():
    assert (WOVEN.link[:5], WOVEN.cells_link[:5], walls(9, 11).link[:5]) == ("#v=2&", "#v=2&", "#v=1&")
    assert maze.from_link(WOVEN.cells_link).bridges == WOVEN.bridges
    assert maze.from_link(WOVEN.link.replace("v=2&", "")) == WOVEN
    first = maze.from_link(WOVEN.link.replace("v=2", "v=1"))
    assert first == walls(9, 11, seed=3)
    assert "v=2" in first.notes[0]
    assert "embed.html#v=2&" in finish(snippet_of(WOVEN, "/", {"as": "url"}))
    assert ' v="2"' in finish(snippet_of(WOVEN, "/", {"as": "element"}))
    carried = maze.from_link(WOVEN.cells_link)
    assert maze.from_link(f"#v=2&maze={finish(payload_of(carried, True))}") == WOVEN


def test_a_link_with_a_senseless_tunnel_is_refused():
    bridge, head = WOVEN.grid.bridges[0], WOVEN.cells_link.partition("cells=")[0]
    changes = [(cell, bit) for cell in (0, 10, bridge, bridge + 1) for bit in (TUNNEL_ACROSS, TUNNEL_DOWN)]
    for cell, bit in changes:
        codes = WOVEN.codes.copy()
        if not codes[cell] & bit:
            codes[cell] |= bit
            with pytest.raises(maze.MazeError, match="does not fit"):
                maze.from_link(f"{head}cells={pack(codes.tobytes())}")


def test_editing_a_bridge_takes_its_tunnel_away_and_nothing_else():
    ends = tunnels(WOVEN.passages())[WOVEN.bridges[0]]
    for side in range(4):
        edited = maze.from_link(toggled(WOVEN, int(WOVEN.grid.bridges[0]), side).link)
        assert set(WOVEN.passages()) ^ set(edited.passages()) == {ends}
        assert edited.bridges == WOVEN.bridges[1:]


@pytest.mark.parametrize("algorithm", ["dfs", "kruskal"])
def test_a_replay_ends_on_the_maze(algorithm):
    made = walls(9, 9, algorithm, bridges=1, braid=0.5)
    film = finish(run_of(made, "carve")).film
    codes = film.first.copy()
    for cell, code in zip(film.cells, film.codes, strict=True):
        codes[cell] = code
    assert np.array_equal(codes, made.codes)


def test_json_names_the_bridges_and_has_no_tiles(tmp_path):
    maze.save(WOVEN, tmp_path / "m.json", geometry=True)
    record = json.loads((tmp_path / "m.json").read_text())
    geometry, bridges = record["geometry"], [list(cell) for cell in WOVEN.bridges]
    assert "tiles" not in record
    assert record["bridges"] == bridges == [geometry["cells"][place] for place in geometry["bridges"]]
    # Of a grid's 2 * 99 + 20 sides, a passage opens one, and a tunnel two.
    assert len(geometry["walls"]) == 218 - 98 - len(bridges)


def test_a_bridge_has_rails_and_the_route_breaks_beneath_it():
    scale, path = 100, maze.solve(WOVEN).path
    picture, dives = png(WOVEN, solved=True, size=13 * scale).convert("RGB"), tunnels(pairwise(path))

    def colour(cell, step=(0, 0), far=0):
        return picture.getpixel([round((cell[k] + 1.5 + far * step[k]) * scale) for k in (1, 0)])

    assert dives
    for bridge, (first, _) in tunnels(WOVEN.passages()).items():
        step = bridge[0] - first[0], bridge[1] - first[1]
        assert colour(bridge) == (AMBER if bridge in path else PAPER)
        assert {colour(bridge, step, far) for far in (-0.32, 0.32)} == {INK}
        assert {colour(bridge, step, far) for far in (-0.22, 0.22)} == {PAPER}
        assert {colour(bridge, step, far) for far in (-0.6, 0.6)} == {AMBER if bridge in dives else PAPER}


def test_a_book_has_them_where_it_can():
    options = {"count": 4, "seed": "b", "bridges": "0.5", "kinds": "wall,block"}
    puzzles = book_of(options).puzzles
    mazes = [finish(puzzles.solved(index)).maze for index in range(4)]
    assert [bool(made.bridges) for made in mazes] == [made.kind == "wall" for made in mazes] != [False] * 4
    with pytest.raises(maze.MazeError, match="this book has none"):
        book_of(options | {"kinds": "block"})


@pytest.mark.parametrize(("side", "share"), [(5, 0.5), (15, 0.5), (30, 0.03)])
@pytest.mark.parametrize("look", [{}, {"ink": "white", "paper": "black"}])
def test_a_screenshot_is_not_read_as_a_flat_maze(side, share, look, tmp_path):
    picture = png(walls(side, side, bridges=share, seed=1), **look).convert("RGB")
    Image.fromarray(np.array(picture)).save(tmp_path / "screenshot.png")
    with pytest.raises(maze.MazeError) as refusal:
        maze.load(tmp_path / "screenshot.png")
    assert refusal.value.message.code == "picture-has-bridges"


@pytest.mark.parametrize("share", [0, 0.05, 0.5, 1])
def test_the_maze_after_an_opened_one_has_about_as_many(share):
    opened = walls(20, 20, bridges=share, seed=1)
    recipe, _ = finish(recipe_of_form(finish(show(opened.cells_link))["settings"], ["seed"]))
    assert recipe.bridges == pytest.approx(share, rel=0.3)


def test_the_command_names_the_flag_that_bridges_need(run):
    assert run("generate --bridges 0.5")[::2] == (
        2,
        "Bridges need a wall maze of squares: add --kind wall.\n",
    )
    assert "--kind" not in run("generate --bridges 0.5 --kind wall --shape hex")[2]
