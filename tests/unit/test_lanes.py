"""Block mazes of hexagons, triangles and rings, drawn as corridors and judged by their pixels."""

from dataclasses import replace

import networkx as nx
import numpy as np
import pytest
from PIL import Image, ImageDraw

import maze
from maze.base.graph import edges
from maze.base.work import finish
from maze.draw.drawing import drawing_of
from maze.draw.style import style_of
from maze.model.cells import OPEN
from tests.unit.test_look import covered
from tests.unit.test_pictures import AMBER, colors_at, png, scene

SIZES = {"hex": (6, 7), "triangle": (5, 11), "polar": (5, None)}
EVERY_SHAPE = pytest.mark.parametrize("shape", SIZES)


def open_pairs(m):
    lows, highs = edges(m.grid.table)
    both = m.is_open[lows] & m.is_open[highs]
    return lows[both], highs[both]


def middle_lines(m):
    """Points along every move."""
    tiling, shares = m.grid.tiling, np.linspace(0, 1, 12)[:, None]
    first, second = (tiling.centres(cells) @ [1, 1j] for cells in open_pairs(m))
    points = first + (second - first) * shares
    if m.shape == "polar":
        hub = tiling.radius * (1 + 1j)
        is_arc = np.isclose(abs(first - hub), abs(second - hub))
        arcs = points[:, is_arc] - hub
        points[:, is_arc] = hub + arcs / abs(arcs) * abs(first[is_arc] - hub)
    return points.ravel()


@EVERY_SHAPE
@pytest.mark.parametrize("weight", [0.25, 1, 3])
def test_paper_is_just_what_lies_within_half_a_corridor_of_a_move(shape, weight):
    m = maze.generate(*SIZES[shape], shape=shape, seed=f"lanes {weight}")
    tiling, rng = m.grid.tiling, np.random.default_rng(1)
    centres = np.delete(tiling.centres(tiling.all_cells()), [m.start_cell, m.goal_cell], axis=0)
    points = (centres + rng.uniform(-0.45, 0.45, (60, *centres.shape))).reshape(-1, 2)
    beyond = abs((points @ [1, 1j])[:, None] - middle_lines(m)).min(axis=1) - (0.5 - 0.14 * weight**0.5)
    is_light = np.array(colors_at(png(m, size=700, line_width=weight), m, points))[:, 0] > 128
    is_sure = abs(beyond) > 0.025
    assert (is_light == (beyond < 0))[is_sure].all()


@EVERY_SHAPE
@pytest.mark.parametrize("share", [0.4, 0.6, 0.8])
@pytest.mark.parametrize("weight", [0.05, 3])
def test_paint_flows_between_two_cells_only_if_one_can_walk_between_them(shape, share, weight):
    m = maze.generate(*SIZES[shape], shape=shape, seed="any")
    is_open = np.random.default_rng(2).random(m.grid.size) < share
    is_open[[m.start_cell, m.goal_cell]] = True
    m = replace(m, codes=is_open.astype(np.uint8) * np.uint8(OPEN))
    graph = nx.empty_graph(np.flatnonzero(is_open))
    graph.add_edges_from(zip(*open_pairs(m), strict=True))
    drawing = finish(drawing_of(scene(m), style_of({"line_width": weight}), scale := 20))
    image = Image.fromarray(np.uint8(255) * (covered(drawing, ["blocks"]) > 128)).copy()
    spots = [
        tuple(spot) for spot in ((m.grid.tiling.centres(m.grid.tiling.all_cells()) + 1) * scale).astype(int)
    ]
    for number, part in enumerate(nx.connected_components(graph), 1):
        ImageDraw.floodfill(image, spots[min(part)], number)
        assert {cell for cell, spot in enumerate(spots) if image.getpixel(spot) == number} == part


@EVERY_SHAPE
def test_an_open_hall_has_no_pillars(shape):
    m = maze.generate(*SIZES[shape], shape=shape, seed="hall")
    m = replace(m, codes=np.full_like(m.codes, OPEN))
    strokes = finish(drawing_of(scene(m), style_of({"line_width": 3}), 40)).layers[0].strokes
    jumps = abs(strokes.starts[1:] - strokes.ends[:-1]).max(axis=1) > 1e-6
    assert jumps.sum() == 1  # from the frame's loop to the hall's


@EVERY_SHAPE
def test_the_solution_covers_no_ink_in_the_narrowest_corridors(shape):
    m = maze.generate(*SIZES[shape], shape=shape, seed="route")
    bare, solved = (np.asarray(png(m, solved, size=400, line_width=3)) for solved in (False, True))
    is_route = (solved == AMBER).all(axis=2)
    assert is_route.any()
    assert (bare[is_route] == 255).all()
