import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import maze
from maze.base.packing import pack
from maze.grids import SHAPES
from maze.model.recipe import SETTINGS
from tests.unit.making import rubble

BAD = {
    "rows": ["", 0, -1, "abc", "1e9", 2.5, True, 100_001, 10**400, "²", [3]],
    "cols": ["", "0", "-1"],
    "kind": ["", "maze", 3],
    "algorithm": ["", "magic", 3],
    "shape": ["", "cube"],
    "seed": ["x" * 201, 10**5000, 1.5, b"bytes", "\ud800"],
    "start": ["", "middle", "1", "1,2,3", "1.5,2", (1,), (1.5, 2), (10**5000, 0), 7, "-1,0"],
    "goal": ["", "30,30"],
    "stop_at_goal": ["", "maybe", 2],
    "braid": ["", "abc", -0.1, 1.1, "nan", float("nan"), float("inf"), 10**400],
    "mix": ["", "2"],
    "pieces": ["", "all"],
    "difficulty": ["", "nightmare"],
}


def assert_a_sentence(error):
    message = str(error.value)
    assert message.endswith(".")
    assert message.isprintable()
    assert len(message) < 300


@pytest.mark.parametrize("name", BAD)
def test_a_bad_value_gets_a_sentence_that_names_the_setting(name):
    word = {"cols": "columns"}.get(name, name.replace("_", " "))
    for value in BAD[name]:
        with pytest.raises(maze.MazeError, match=f"(?i){word}") as error:
            maze.generate(**{name: value})
        assert_a_sentence(error)


@pytest.mark.parametrize(
    "settings",
    [{"rows": 2001, "cols": 2000}, {"rows": 100_000, "cols": 100_000}, {"rows": 100_000, "shape": "polar"}],
)
def test_too_many_cells_are_refused(settings):
    with pytest.raises(maze.MazeError, match="the limit is 4,000,000"):
        maze.generate(**settings)


@pytest.mark.parametrize("kind", ["block", "wall"])
def test_awkward_seeds_survive_a_link_and_differ(kind):
    seeds = ["0", "4294967296", "迷宮", "a&b #c", "a", "50% + 1=2", "x" * 200]
    mazes = [maze.generate(9, 9, kind=kind, seed=seed) for seed in seeds]
    assert len(set(mazes)) == len(seeds)
    for seed, made in zip(seeds, mazes, strict=True):
        again = maze.from_link(f"https://example.org/maze/?rows=2{made.link}")
        assert (again.seed, again.fingerprint) == (seed, made.fingerprint)


@pytest.mark.parametrize(
    ("one", "other"), [(42, "42"), (0, "0"), (np.int64(7), 7), (" xmas\n", "xmas"), ("e\u0301", "\u00e9")]
)
def test_seeds_that_are_the_same(one, other):
    assert maze.generate(9, 9, seed=one) == maze.generate(9, 9, seed=other)


def test_a_fresh_seed_is_reported():
    made = maze.generate(9, 9)
    assert maze.generate(9, 9, seed=made.seed) == made
    assert len({maze.generate(1, 1).seed for _ in range(5)}) > 1


def test_a_link_holds_every_setting():
    recipe = {"kind": "wall", "algorithm": "growing-tree", "rows": 11, "cols": 12, "seed": "s"}
    recipe |= {"start": (5, 5), "goal": "edge", "stop_at_goal": True, "shape": "hex"}
    recipe |= {"braid": 0.0001, "mix": 1 / 3, "pieces": "largest", "reach": "all", "mask": "heart"}
    flat_or_not = recipe, {"kind": "wall", "bridges": 0.1234, "gems": 2, "locks": 1, "rooms": 3}
    assert {name for each in flat_or_not for name in each} == set(SETTINGS) - {"hidden"}  # see test_hidden.py
    for each in flat_or_not:
        made = maze.generate(**each)
        assert maze.from_link(made.link).recipe == made.recipe


def test_keys_come_in_any_order_with_defaults_and_unknown_ones_ignored():
    expected = maze.generate(30, 7, kind="block", algorithm="dfs", seed="x", start=(0, 0), goal=(29, 6))
    assert maze.from_link("#seed=x&colour=red&cols=7") == expected


@pytest.mark.parametrize("kind", ["block", "wall"])
@pytest.mark.parametrize("shape", SHAPES)
def test_a_link_can_carry_the_maze_itself(kind, shape):
    for made in [rubble(kind, shape, seed) for seed in range(10)]:
        again = maze.from_link(made.link)
        assert (again, again.cells(), again.passages()) == (made, made.cells(), made.passages())


@pytest.mark.parametrize(
    ("link", "reason"),
    [
        ("", "not a maze link"),
        ("https://example.org/", "not a maze link"),
        (None, "must be text"),
        ("#v=3&rows=3", "version"),
        ("#v=1&rows=", "not empty"),
        ("#v=1&rows=1e9", "Rows must be"),
        ("#v=1&algorithm=magic", "No block algorithm"),
        ("#v=1&goal=99,99", "outside the grid"),
        ("#v=1&seed=%ff", "not text"),
        ("#v=1&cells=abc", "damaged"),
        ("#v=1&rows=99999&cols=99999&cells=abc", "the limit is"),
        (f"#v=1&rows=2&cols=2&cells={pack(bytes(3))}", "does not fit"),
        (f"#v=1&rows=2&cols=2&cells={pack(bytes(5000))}", "damaged"),
        (f"#v=1&kind=wall&rows=1&cols=1&cells={pack(b'B')}", "does not fit"),  # a passage to the outside
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_link_gets_a_sentence(link, reason):
    with pytest.raises(maze.MazeError, match=reason) as error:
        maze.from_link(link)
    assert_a_sentence(error)


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(st.sampled_from([*SETTINGS, "cells"]), st.text("01,.-x%& \n迷", max_size=3))
def test_any_link_gives_a_maze_or_a_maze_error(name, text):
    try:
        made = maze.from_link(f"#rows=4&cols=4&seed=1&{name}={text}")
    except maze.MazeError:
        return
    assert maze.from_link(made.link) == made
