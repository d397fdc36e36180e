from itertools import pairwise

import networkx as nx
import pytest

import maze
from maze.base.arrays import where
from maze.base.work import finish
from maze.grids import SHAPES
from maze.measure.difficulty import effort_of
from maze.measure.report import flaws_of
from maze.model.presets import PRESETS
from tests.bench.presets import RARELY, overlap, scores
from tests.unit.making import drawn, rubble, walls
from tests.unit.oracle import assert_perfect, graph_of

KINDS = ["block", "wall"]


def effort(made):
    return finish(effort_of(made, maze.solve(made).route))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("shape", SHAPES)
def test_reports_and_flaws_agree_with_networkx(kind, shape):
    for seed in range(60):
        made = rubble(kind, shape, seed)
        graph, report, ends = graph_of(made), maze.check(made), (made.start, made.goal)
        parts = sorted(nx.connected_components(graph), key=lambda part: (-len(part), min(part)))
        reachable = any(part.issuperset(ends) for part in parts)
        assert report.perfect == (reachable and nx.is_tree(graph)) == (not report.problems)
        assert (report.open, report.parts) == (len(graph), len(parts))
        assert report.loops == len(nx.cycle_basis(graph))
        assert report.dead_ends == sum(exits == 1 for _, exits in graph.degree)
        assert report.moves == (nx.shortest_path_length(graph, *ends) if reachable else None)
        assert (report.difficulty is not None) == reachable

        on_loop, cut_off = (set(made.grid.tiling.listed(where(flags))) for flags in finish(flaws_of(made)))
        home = next((part for part in parts if made.start in part), parts[0] if parts else set())
        assert on_loop == {cell for loop in nx.cycle_basis(graph) for cell in loop}
        assert cut_off == set(graph) - home


def test_a_report_names_each_problem():
    assert maze.check(drawn("S.#.", "..#G")).problems == (
        "The goal cannot be reached from the start.",
        "It has 2 separate parts.",
        "It has 1 loop.",
    )


def test_removable_blocks_are_those_with_one_open_neighbour():
    assert maze.check(drawn("S.#", "#G#", "###")).removable == 3
    assert maze.check(walls(3, 3)).removable is None


def test_only_a_perfect_maze_is_called_optimal():
    best, looped = maze.check(drawn("S..", ".#.", ".#G")), maze.check(drawn("S..", "...", "##G"))
    assert (best.open, best.bound, best.optimal) == (7, 7, True)
    assert (looped.open, looped.optimal) == (7, False)


def test_effort_counts_moves_forks_and_the_depth_of_wrong_turns():
    assert effort(drawn("S...G..")) == 4
    assert effort(drawn("S...G", "##.##", "#...#")) == 4 + 2 + 3
    assert effort(drawn("##.##", "S...G", "##.##")) == 4 + 2 + 1 + 1
    assert effort(drawn("..S.G")) == 2 + 2 + 2
    assert effort(drawn("." * 300 + "SG")) == 1 + 2 + 200


@pytest.mark.parametrize("braid", [0, 0.01])
def test_a_large_maze_is_reported_like_a_small_one(braid):
    made = walls(100, 101, "kruskal", braid=braid)
    report = maze.check(made)
    assert (report.perfect, report.parts) == (not braid, 1)
    assert report.loops == len(nx.cycle_basis(graph_of(made)))


@pytest.mark.parametrize("shape", SHAPES)
def test_effort_follows_its_formula(shape):
    for seed in range(5):
        made = walls(7, 12, "kruskal", seed, shape=shape)
        graph, path = graph_of(made), maze.solve(made).path
        rest = graph.subgraph(set(graph) - set(path))
        turns = [(fork, mouth) for fork in path[:-1] for mouth in graph[fork] if mouth in rest]
        depths = [1 + max(nx.shortest_path_length(rest, mouth).values()) for _, mouth in turns]
        assert effort(made) == len(path) - 1 + 2 * len(dict(turns)) + sum(depths)
        score = maze.check(made).difficulty
        assert score**2 <= effort(made) < (score + 1) ** 2


def test_preset_scores_rise_and_rarely_overlap():
    for easier, harder in pairwise(scores(name, 100) for name in ("easy", "medium", "hard", "expert")):
        assert overlap(easier, harder) <= RARELY


@pytest.mark.parametrize("difficulty", PRESETS)
@pytest.mark.parametrize("shape", SHAPES)
def test_presets_suit_any_shape_mask_and_kind(difficulty, shape):
    for settings in ({"mask": "star"}, {"kind": "block", "mask": "ring"}):
        report = maze.check(maze.generate(difficulty=difficulty, shape=shape, seed=1, **settings))
        assert report.perfect
        assert report.moves


def test_other_settings_bend_a_preset():
    assert maze.generate(rows=4, difficulty="hard").rows == 4
    assert maze.generate(difficulty="easy", shape="polar").goal == (0, 0)
    masked = maze.generate(difficulty="easy", mask=[[True] * 7] * 3)
    assert (masked.rows, masked.cols) == (3, 7)
    assert_perfect(masked)
