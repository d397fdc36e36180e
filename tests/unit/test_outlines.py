"""The ready-made masks."""

import networkx as nx
import numpy as np
import pytest

import maze
from maze.grids import tiling_of
from maze.grids.masks import OUTLINES, cells_of_mask


def bitmap(name, rows, cols):
    return cells_of_mask(name, tiling_of("square", rows, cols)).reshape(rows, cols)


@pytest.mark.parametrize("name", OUTLINES)
def test_an_outline_is_one_symmetric_piece_that_fills_its_grid(name):
    for side in (*range(10, 34), 60):
        cells = bitmap(name, side, side)
        assert nx.is_connected(nx.grid_2d_graph(side, side).subgraph(map(tuple, np.argwhere(cells).tolist())))
        assert np.array_equal(cells, cells[::-1, ::-1].T if name == "moon" else cells[:, ::-1])
        assert 0.35 < cells.mean() < 0.85
        assert min(cells.any(axis=0).mean(), cells.any(axis=1).mean()) >= 0.75


@pytest.mark.parametrize("name", OUTLINES)
def test_an_outline_keeps_its_proportions_on_a_wide_grid(name):
    assert np.array_equal(bitmap(name, 20, 40), np.pad(bitmap(name, 20, 20), ((0, 0), (10, 10))))


@pytest.mark.parametrize("name", OUTLINES)
@pytest.mark.parametrize("shape", ["square", "hex", "polar"])
def test_an_outline_needs_no_strip_at_the_default_size(name, shape):
    assert maze.generate(kind="wall", shape=shape, mask=name, seed=1).notes == ()
