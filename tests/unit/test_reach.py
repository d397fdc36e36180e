"""A block maze enters every part of its mask."""

import networkx as nx
import numpy as np
import pytest

import maze
from maze.base.errors import code_of
from maze.carvers.block import BLOCK_CARVERS
from maze.grids import SHAPES
from tests.unit.oracle import assert_perfect
from tests.unit.test_requests import ask

FIVE = np.zeros((14, 59), dtype=bool)
for i in range(5):
    FIVE[1:13, 12 * i : 12 * i + 9] = True
DOZEN = np.tile(np.pad(np.ones((5, 5), dtype=bool), ((0, 2), (0, 2))), (3, 4))


def missed(m, mask):
    """The pieces of the mask with no open cell, and the solid stretches that are more than a thick wall."""
    tiling = m.grid.tiling
    place = tiling.listed(tiling.all_cells())
    graph = nx.Graph((place[a], place[b]) for a, row in enumerate(tiling.table()) for b in row if b >= 0)
    drawn, is_open = graph.subgraph(cell for cell in place if mask[cell]), set(m.cells())
    solid = set(drawn) - is_open - nx.node_boundary(graph, is_open)
    pieces = [piece for piece in nx.connected_components(drawn) if not piece & is_open]
    return pieces + [part for part in nx.connected_components(graph.subgraph(solid)) if len(part) > 3]


def assert_whole(m, mask):
    assert_perfect(m)
    assert maze.check(m).removable == 0, m.link
    assert not missed(m, mask), m.link


@pytest.mark.parametrize("algorithm", sorted(BLOCK_CARVERS.keys() - {"lattice"}))
def test_every_carver_enters_every_island_of_hexagons(algorithm):
    m = maze.generate(mask=FIVE, shape="hex", algorithm=algorithm, goal="2,2", seed=1)
    assert_whole(m, FIVE)
    assert len(m.cells()) > FIVE.sum() / 2


@pytest.mark.parametrize("shape", SHAPES)
def test_islands_dots_and_thin_strokes_on_every_shape(shape):
    cols = maze.generate(9, 24, shape=shape).grid.tiling.cols
    for seed in range(6):
        noise = np.random.default_rng(seed).random((9, cols)) < (0.1, 0.45)[seed % 2]
        for mask in (noise,) if shape == "polar" else (noise, DOZEN):
            m = maze.generate(
                mask=mask, shape=shape, algorithm=("dfs", "frontier", "walk")[seed % 3], seed=seed
            )
            assert_whole(m, mask)


def test_where_no_block_maze_can_enter_every_arm_the_mask_is_widened():
    """Each arm of a pinwheel hangs on its own cell of the hub, and the four would be a loop."""
    pinwheel = np.zeros((10, 10), dtype=bool)
    pinwheel[:5, 4] = pinwheel[4, 5:] = pinwheel[5:, 5] = pinwheel[5, :5] = True
    m = maze.generate(mask=pinwheel, seed=1)
    assert_perfect(m)
    assert {(0, 4), (4, 9), (9, 5), (5, 0)} <= set(m.cells())
    assert [code_of(note) for note in m.notes] == ["mask-widened"]
    assert maze.from_link(m.link) == m
    assert ask("replay", link=m.link, subjects=["carve"])


def test_a_named_endpoint_stays_where_it_was_before_the_widening():
    mask = "12x11.eAHbf1Hm-zq75-eL127vaUrYV7EBAGBXCnE"
    for seed in range(8):
        ends = {"start": "edge", "goal": "farthest", "algorithm": ("dfs", "tricky")[seed % 2]}
        assert_perfect(maze.generate(mask=mask, shape="hex", seed=seed, **ends))


def test_only_the_key_brings_the_rule_into_a_link():
    new, old = (maze.generate(mask=FIVE, shape="hex", seed=1, reach=reach) for reach in (None, "some"))
    assert missed(old, FIVE)
    assert new.link == old.link.replace("v=1", "v=2").replace("&mask", "&reach=all&mask")
    assert maze.from_link(new.link) == new
    assert maze.from_link(old.link) == maze.from_link(old.link.replace("v=1", "v=2")) == old
    for settings in ({}, {"kind": "wall", "mask": "heart"}, {"mask": "heart", "stop_at_goal": True}):
        assert maze.generate(**settings).link.startswith("#v=1&")


def test_a_new_maze_made_from_an_old_link_is_whole(run):
    old = maze.generate(mask=FIVE, shape="hex", seed=1, reach="some")
    assert "reach=all" in ask("change", settings=old.recipe.texts(), changed=["seed"])["scene"]["link"]
    assert old.fingerprint in run("generate --format json --link", old.link)[1]
    assert "reach=all" in run("generate --format json --mask heart --link", old.link)[1]


def test_a_books_link_keeps_its_rule(run):
    link = "#v=2&seed=1&book=1&kinds=block&outlines=star&from_level=6&qr=https://example.org/"
    for keys, is_whole in (("", False), ("&book_reach=all", True)):
        assert ("reach=all" in run("book --link", link + keys)[1]) == is_whole
    assert "reach=all" in run("book --count 1 --kind block --outlines star --from-level 12")[1]
