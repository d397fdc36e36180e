import networkx as nx
import numpy as np
import pytest

import maze
from maze.base.work import finish
from maze.carvers.registry import CARVERS
from maze.replay.film import COARSE_FRAMES, run_of
from maze.replay.tints import HEAT_LEVELS, Tint, heat_tints
from maze.solvers.solution import SOLVERS
from tests.unit.oracle import graph_of

EVERY_CARVER = [(kind, name) for kind, carvers in CARVERS.items() for name in carvers]


def last_frame(film):
    codes, marks = film.first.copy(), np.zeros_like(film.first)
    for cell, code, mark in zip(film.cells, film.codes, film.marks, strict=True):
        codes[cell], marks[cell] = code, mark
    return codes, marks


@pytest.mark.parametrize(("kind", "algorithm"), EVERY_CARVER)
@pytest.mark.parametrize("braid", [0, 0.6])
def test_a_carving_ends_on_the_maze_made_in_one_shot(kind, algorithm, braid):
    m = maze.generate(9, 11, kind=kind, algorithm=algorithm, seed=4, braid=braid, goal="center")
    film = finish(run_of(m, "carve")).film
    codes, marks = last_frame(film)
    assert np.array_equal(codes, m.codes)
    assert not marks.any()
    assert film.stride == 1


def test_kruskal_is_replayed_in_its_own_order_and_not_row_by_row():
    film = finish(run_of(maze.generate(20, 20, kind="wall", algorithm="kruskal", seed=1), "carve")).film
    assert {cell // 100 for cell in film.focus[1:40]} == {0, 1, 2, 3}


def test_a_retry_is_replayed_with_its_failed_attempts():
    mazes = (maze.generate(9, 9, algorithm="dfs-retry", seed=seed, goal="center") for seed in range(50))
    m = next(m for m in mazes if m.attempts > 1)
    film = finish(run_of(m, "carve")).film
    assert np.array_equal(last_frame(film)[0], m.codes)
    assert np.count_nonzero(np.diff(film.ends) == 81) == m.attempts - 1


@pytest.mark.parametrize("algorithm", ["dfs", "lattice", "densest"])
def test_a_large_maze_gets_few_frames(algorithm):
    m = maze.generate(110, 100, algorithm=algorithm, seed=1, braid=0.1)
    film = finish(run_of(m, "carve")).film
    assert COARSE_FRAMES / 2 < len(film.ends) <= COARSE_FRAMES + 2
    assert np.array_equal(last_frame(film)[0], m.codes)


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_solver_only_marks_and_ends_on_its_path(solver):
    m = maze.generate(8, 8, kind="wall", seed=2)
    run = finish(run_of(m, solver))
    assert np.array_equal(last_frame(run.film)[0], m.codes)
    assert m.grid.tiling.listed(run.route) == maze.solve(m).path
    assert 0 < run.film.visited[-1] <= 64


def test_a_solver_that_gives_up_says_why():
    run = finish(run_of(maze.load("tests/samples/open-3x3.txt"), "wall-follower"))
    assert "stopped" in run.outcome
    assert not len(run.route)


def test_an_opened_maze_has_no_carving():
    with pytest.raises(maze.MazeError, match="no carving"):
        finish(run_of(maze.load("tests/samples/plain.txt"), "carve"))


def test_heat_rises_with_distance():
    m = maze.generate(12, 12, seed=1, braid=0.3)
    marks, farthest = finish(heat_tints(m))
    distance = nx.single_source_shortest_path_length(graph_of(m), m.start)
    heat = [marks.reshape(12, 12)[cell] for cell in sorted(distance, key=distance.get)]
    assert farthest == max(distance.values())
    assert heat == sorted(heat)
    assert (heat[0], heat[-1]) == (Tint.HEAT, Tint.HEAT + HEAT_LEVELS - 1)


def test_division_clears_its_hall_at_once_and_then_only_builds():
    m = maze.generate(6, 6, kind="wall", algorithm="division", seed=1)
    walls = 2 * 6 * 5 - len(m.passages())
    assert len(finish(run_of(m, "carve")).film.ends) <= walls + 4


def test_only_the_latest_swap_is_marked():
    film = finish(run_of(maze.generate(9, 9, algorithm="dense", seed=1), "carve")).film
    del film.cells[film.ends[-2] :], film.codes[film.ends[-2] :], film.marks[film.ends[-2] :]
    marks = last_frame(film)[1]
    assert np.count_nonzero(marks == Tint.CLOSED) <= 1
    assert Tint.OPENED in marks
    assert set(marks) <= {Tint.NONE, Tint.OPENED, Tint.CLOSED}
