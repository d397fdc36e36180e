"""JSON's geometry, judged with nothing but its own numbers."""

import json
from collections import Counter
from itertools import product

import networkx as nx
import numpy as np
import pytest

import maze
from maze.cli import main
from maze.grids import SHAPES
from maze.model.recipe import KINDS
from tests.unit.making import drawn, rubble
from tests.unit.saving import write


def geometry(m):
    return json.loads(write(m, "json", geometry=True))["geometry"]


def crossings(one, other, walls):
    """How many walls the straight line between two points crosses."""

    def side(a, b, point):
        (x, y), (px, py) = np.transpose(b - a), np.transpose(point - a)
        return x * py - y * px > 0

    one, other, starts, ends = (
        np.add(one, (1e-3, 2e-3)),
        np.add(other, (1e-3, 2e-3)),
        walls[:, :2],
        walls[:, 2:],
    )
    parted = side(starts, ends, one) != side(starts, ends, other)
    return np.count_nonzero(parted & (side(one, other, starts) != side(one, other, ends)))


@pytest.mark.parametrize(("kind", "shape"), list(product(KINDS, SHAPES)))
def test_walls_stand_exactly_where_there_is_no_passage(kind, shape):
    masked = maze.generate(8, 9, kind=kind, shape=shape, mask="ring", braid=0.5, seed=1)
    for m in (
        masked,
        maze.generate(1, 2, kind=kind, shape=shape),
        *(rubble(kind, shape, n) for n in range(6)),
    ):
        found = geometry(m)
        cells, walls = list(map(tuple, found["cells"])), np.reshape(found["walls"], (-1, 4))
        assert cells == m.cells()
        assert [(cells[i], cells[j]) for i, j in found["passages"]] == m.passages()
        assert len(cells) + len(found["blocks"]) == m.grid.count
        for role in ("start", "goal"):
            assert found[role] == (cells.index(getattr(m, role)) if getattr(m, role) in cells else None)

        tiling, passages = m.grid.tiling, set(m.passages())
        for cell, centre in zip(cells, found["centers"], strict=True):
            assert crossings(centre, (-3, -5), walls) > 0
            for beside in tiling.table()[tiling.cell_at(*cell)]:
                if beside >= 0:
                    there = tiling.centres(np.array([beside]))[0]
                    is_joined = tuple(sorted((cell, tiling.position(beside)))) in passages
                    assert crossings(centre, there, walls) == (not is_joined), (m.link, cell, beside)


@pytest.mark.parametrize("shape", SHAPES)
def test_the_walls_of_a_perfect_maze_meet_end_to_end_and_enclose_one_space(shape):
    found = geometry(maze.generate(14, 11, kind="wall", shape=shape, seed=1))
    graph = nx.MultiGraph([(tuple(wall[:2]), tuple(wall[2:])) for wall in found["walls"]])
    assert nx.is_connected(graph)
    assert graph.number_of_edges() == len(graph)  # Euler: one face inside
    points = np.array(graph.nodes)
    assert points.min(axis=0) == pytest.approx([0, 0], abs=0.02)
    assert points.max(axis=0) == pytest.approx([found["width"], found["height"]], abs=0.02)


def test_segments_keep_close_to_their_arcs():
    found = geometry(maze.generate(9, kind="wall", shape="polar", seed=1))
    starts, ends = np.reshape(found["walls"], (-1, 2, 2)).transpose(1, 0, 2) - found["width"] / 2
    radius, end_radius, middle = (np.hypot(*points.T) for points in (starts, ends, (starts + ends) / 2))
    assert 0.01 < (radius - middle)[abs(radius - end_radius) < 0.01].max() <= 0.0201


def test_the_form_is_frozen():
    found = geometry(drawn("S#", ".G"))
    assert Counter(map(tuple, found.pop("walls"))) == Counter(
        [
            (0, 0, 1, 0),
            (1, 1, 2, 1),
            (1, 0, 1, 1),
            (2, 1, 2, 2),
            (1, 2, 0, 2),
            (2, 2, 1, 2),
            (0, 1, 0, 0),
            (0, 2, 0, 1),
        ]
    )
    assert found == {
        "width": 2,
        "height": 2,
        "start": 0,
        "goal": 2,
        "cells": [[0, 0], [1, 0], [1, 1]],
        "centers": [[0.5, 0.5], [0.5, 1.5], [1.5, 1.5]],
        "passages": [[0, 1], [1, 2]],
        "blocks": [[1.5, 0.5]],
    }


@pytest.mark.parametrize(("name", "count"), [("m.json", 1), ("m.jsonl", 1), ("m.json", 2), ("m.jsonl", 2)])
def test_it_comes_on_request_and_the_file_still_reads(tmp_path, name, count):
    m, path = maze.generate(3, 4, shape="hex", seed=1), tmp_path / name
    words = ["generate", "--link", m.link, "--count", str(count), "-o", str(path)]
    assert (main(words), path.read_text().count("geometry")) == (0, 0)
    assert (main([*words, "--geometry"]), path.read_text().count('"centers"')) == (0, count)
    assert maze.load(path) == m


def test_refusals(tmp_path):
    with pytest.raises(maze.MazeError, match="geometry is for json or jsonl"):
        maze.save(maze.generate(2, 2), tmp_path / "m.npz", geometry=True)
    with pytest.raises(maze.MazeError, match="at most 250,000 cells"):
        geometry(maze.generate(501, 500, kind="wall", algorithm="binary-tree"))
