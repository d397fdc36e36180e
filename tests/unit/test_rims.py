"""A shaped maze on paper is the same maze inside a smooth rim, by shapely's geometry."""

import numpy as np
import pytest
import shapely

import maze
from maze.base.work import finish
from maze.draw.primitives import PIXELS_PER
from maze.draw.rim import shaped_drawing
from maze.draw.strokes import loops_in
from maze.draw.style import style_of
from maze.grids import SHAPES
from maze.grids.masks import OUTLINES
from maze.model.scene import Scene, scene_of
from maze.write.print.figure import figure_in
from maze.write.print.setup import Box

PAGE = Box(0, 0, 183, 235)
BLOTS = [np.random.default_rng(seed).random((9, 9)) < 0.72 for seed in range(4)]


def lines_of(strokes):
    strokes = strokes.with_arcs_cut(0.1)
    return shapely.multilinestrings(np.stack([strokes.starts, strokes.ends], axis=1))


def rooms_of(m, scene):
    """The pieces of paper between the walls that hold a cell's centre, and the paper round them."""
    drawing, rim = finish(shaped_drawing(scene, style_of({}), 20))
    walls = [lines_of(layer.strokes) for layer in drawing.layers if layer.name == "walls"]
    ink = shapely.union_all(shapely.buffer(shapely.get_parts(walls), 0.03, quad_segs=1))
    centres = shapely.multipoints(m.grid.tiling.centres(m.grid.cells()))
    parts = shapely.get_parts(ink.envelope.buffer(1).difference(ink))
    return [part for part in parts if part.intersects(centres)], ink, rim


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("mask", [*OUTLINES, *range(len(BLOTS))])
def test_the_rim_opens_no_way_and_closes_none(shape, mask):
    size = {"level": 4} if mask in OUTLINES else {"rows": 9}
    m = maze.generate(
        kind="wall", shape=shape, mask=mask if mask in OUTLINES else BLOTS[mask], seed=1, **size
    )
    (room,), ink, rim = rooms_of(m, Scene(m, (), np.zeros(0, dtype=np.int32)))
    assert ink.envelope.contains(room)
    assert rim or mask not in OUTLINES or shape == "polar"
    assert not room.interiors  # so there is no loop
    assert shapely.distance(shapely.points(m.grid.tiling.centres(m.grid.cells())), ink).min() > 0.1
    if gaps := len(scene_of(m).gaps):
        (room,), ink, rim = rooms_of(m, scene_of(m))
        assert not ink.envelope.contains(room) or mask not in OUTLINES or mask == "ring"  # it opens inwards
        assert rim is None or len(rim.doors) == gaps


def test_a_circle_of_squares_is_round():
    m = maze.generate(21, 21, kind="wall", mask="circle", seed=1)
    _, rim = finish(shaped_drawing(scene_of(m), style_of({}), 20))
    assert np.ptp(np.hypot(*(rim.loops.starts - 10.5).T)) < 0.3  # the staircase strays by over a cell


@pytest.mark.parametrize("settings", [{"kind": "block"}, {"kind": "wall", "bridges": 1}], ids=str)
@pytest.mark.parametrize("mask", ["star", "ring"])
def test_a_shaded_maze_lies_within_its_rim(settings, mask):
    m = maze.generate(level=6, mask=mask, seed=1, **settings)
    drawing, rim = finish(shaped_drawing(scene_of(m), style_of({}), 20))
    loops = loops_in(drawing.layers[0].strokes)
    assert len(loops[0]) == len(loops_in(rim.loops)[0])
    outer = max((shapely.Polygon(loop.starts) for loop in loops_in(rim.loops)), key=lambda each: each.area)
    assert outer.contains(lines_of(drawing.layers[0].strokes.only(slice(len(rim.loops), None))))


def on_paper(m, **look):
    drawing = finish(figure_in(PAGE, scene_of(m), style_of(look))).drawing
    return drawing, drawing.scale / PIXELS_PER["mm"]


def test_a_heart_fills_its_page_and_a_circle_stays_round():
    for mask, least, most in (("heart", 0.9, 1.001), ("circle", 0.7, 0.85)):
        drawing, cell = on_paper(maze.generate(level=12, kind="wall", mask=mask, seed=1))
        assert drawing.width * cell > 0.97 * PAGE.width
        assert least < drawing.height * cell / PAGE.height < most


@pytest.mark.parametrize("mask", ["none", "heart"])
def test_a_child_gets_large_pictures_outside_the_maze(mask):
    m = maze.generate(12, 12, kind="wall", mask=mask, seed=1)
    drawing, cell = on_paper(m, start_mark="mouse", goal_mark="cheese")
    for name in ("start", "goal"):
        pad = max((layer for layer in drawing.layers if layer.name == name), key=lambda layer: layer.width)
        assert pad.width * cell > 25
        walls = [lines_of(layer.strokes) for layer in drawing.layers if layer.name == "walls"]
        assert shapely.distance(shapely.Point(pad.strokes.starts[0]), walls).min() > pad.width / 2
