"""Levels and the maze of the day: what they stand for is frozen, and they rise evenly on every grid."""

import json
from dataclasses import replace
from hashlib import sha256
from itertools import pairwise, product
from statistics import mean
from typing import get_args

import numpy as np
import pytest

import maze
from maze.cli import main
from maze.grids import SHAPES, Shape
from maze.links.keys import keys_of, recipe_of_keys
from maze.model.recipe import KINDS, Kind, recipe_of
from maze.model.series import LEVELS, level_of
from tests.unit.oracle import assert_perfect

GRIDS = list(product(KINDS, SHAPES))
# The sizes of the first level and the last, and a digest of all thirty links.
PINNED = {
    ("block", "square"): ((6, 6), (68, 68), "c5d429685b01"),
    ("block", "hex"): ((9, 8), (89, 77), "63fabff3aba0"),
    ("block", "triangle"): ((4, 7), (47, 81), "374641af5a7d"),
    ("block", "polar"): ((4, 4), (38, 38), "8dee22c4739c"),
    ("wall", "square"): ((5, 5), (60, 60), "70d8ca5ebc83"),
    ("wall", "hex"): ((6, 5), (62, 54), "066b8010eb16"),
    ("wall", "triangle"): ((4, 7), (46, 80), "b4d5669c0a74"),
    ("wall", "polar"): ((4, 4), (33, 33), "2913521620bf"),
}


def mean_score(**settings):
    return mean(maze.check(maze.generate(seed=seed, **settings)).difficulty for seed in range(5))


def test_the_types_name_every_kind_and_shape():
    assert (get_args(Kind), get_args(Shape)) == (tuple(KINDS), tuple(SHAPES))


@pytest.mark.parametrize(("kind", "shape"), GRIDS)
def test_what_each_level_stands_for_is_frozen_and_its_link_is_recognised(kind, shape):
    recipes = [recipe_of({"level": level, "kind": kind, "shape": shape, "seed": 1}) for level in LEVELS]
    settings = "".join(recipe.link for recipe in recipes).replace("&whole=0", "").replace("&whole=1", "")
    digest = sha256(settings.encode()).hexdigest()[:12]
    assert (*((each.rows, each.cols) for each in (recipes[0], recipes[-1])), digest) == PINNED[kind, shape]
    assert [level_of(recipe_of_keys(keys_of(recipe.link))) for recipe in recipes] == list(LEVELS)
    assert level_of(replace(recipes[4], braid=0.5)) is None
    assert level_of(replace(recipes[4], algorithm="walk")) is None


@pytest.mark.parametrize(
    ("kind", "shape", "mask", "fingerprint"),
    [
        ("wall", "square", "heart", "375cb67f60778322"),
        ("block", "hex", "star", "7534a22929bc7145"),
        ("wall", "polar", "ring", "8fe38319d4068c94"),
        ("wall", "triangle", "moon", "92b0bd973bba9422"),
    ],
)
def test_a_mask_enlarges_the_grid_and_keeps_the_level(kind, shape, mask, fingerprint):
    settings = {"level": 10, "kind": kind, "shape": shape}
    m = maze.generate(**settings, mask=mask, seed=1, reach="some")
    assert (m.fingerprint, level_of(m.recipe)) == (fingerprint, 10)
    assert mean_score(**settings, mask=mask) == pytest.approx(mean_score(**settings), rel=0.15)


def test_a_wide_picture_gets_a_wide_grid():
    m = maze.generate(level=10, mask=np.ones((10, 40), dtype=bool), seed=1)
    assert (m.rows, m.cols, level_of(m.recipe)) == (13, 50, 10)


def test_scores_rise_and_are_alike_on_every_grid():
    table = [
        [mean_score(level=n, kind=kind, shape=shape) for n in (1, 4, 8, 16, 30)] for kind, shape in GRIDS
    ]
    assert all(low < high for scores in table for low, high in pairwise(scores))
    for scores in zip(*table, strict=True):
        assert scores == pytest.approx([mean(scores)] * len(GRIDS), rel=0.1, abs=1.5)


@pytest.mark.parametrize(("kind", "shape"), GRIDS)
def test_a_solution_winds(kind, shape):
    for seed in range(5):
        assert_perfect(m := maze.generate(level=5, kind=kind, shape=shape, seed=seed))
        points = m.grid.tiling.centres(maze.solve(m).route)
        assert np.hypot(*np.diff(points, axis=0).T).sum() > 2 * np.hypot(*m.grid.tiling.extent)


@pytest.mark.parametrize("settings", [{"level": 0}, {"level": 31}, {"level": 2, "difficulty": "easy"}])
def test_bad_levels(settings):
    with pytest.raises(maze.MazeError, match=r"(?i)level"):
        maze.generate(**settings)


def test_flags_override_a_level_which_overrides_a_link(capsys):
    link = maze.generate(5, 6, kind="wall", algorithm="prim", shape="hex", seed=1).link
    main(["generate", "--link", link, "--level", "10", "--cols", "9", "--format", "json"])
    expected = maze.generate(23, 9, kind="wall", shape="hex", goal="farthest", seed=1)
    assert json.loads(capsys.readouterr().out)["link"] == expected.link
