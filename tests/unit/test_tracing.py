"""Pictures with no square grid are solved on their pixels. The judge is the maze that was drawn."""

import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

import maze
from maze.base.work import finish
from maze.read.files import picture_of
from maze.read.hints import Hints
from maze.read.pictures.bitmaps import dilated
from maze.read.pictures.stages import read_picture
from tests.unit.drawn import lined, own, painted_route, photographed, saved, warped, with_gaps

BROUGHT = Path(__file__).parents[1] / "brought"


def traced(data, **hints):
    return finish(read_picture(finish(picture_of(data)), Hints(**hints)))


def under(image, points):
    """The pixels along a route, a quarter of a pixel apart."""
    along = np.append(0, np.hypot(*np.diff(points, axis=0).T).cumsum())
    xs, ys = (np.interp(np.arange(0, along[-1], 0.25), along, axis).round().astype(int) for axis in points.T)
    return np.asarray(image)[ys.clip(0, image.height - 1), xs.clip(0, image.width - 1)]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("wobble", [0, 2.5], ids=["printed", "by hand"])
def test_a_photograph_at_a_slant(seed, wobble):
    tiles, m = with_gaps(8 + seed, 12, seed)
    clean = warped(lined(tiles, 4, 36, 30), seed, wobble=wobble)
    trace = traced(saved(photographed(clean, seed), "JPEG"))
    assert under(clean.convert("L"), trace.points).min() > 200
    middles = warped(painted_route(m, 4, 36, 30, breadth=20), seed, wobble=wobble, fill="black")
    assert (under(middles, trace.points) > 0).mean() > 0.95
    turns = np.diff(np.unwrap(np.arctan2(*np.diff(trace.points, axis=0).T)))
    assert np.percentile(abs(turns), 95) < 0.5


@pytest.mark.parametrize("shape", ["hex", "triangle", "polar"])
def test_other_shapes_from_mark_to_mark(shape, tmp_path):
    m = maze.generate(8, None if shape == "polar" else 12, kind="wall", shape=shape, seed=3)
    plain = own(m, tmp_path)
    trace = traced(saved(plain))
    assert under(plain, trace.points).max(axis=1).min() > 120
    solution = np.ptp(np.asarray(own(m, tmp_path, solution=True)), axis=2) > 50
    assert under(Image.fromarray(dilated(solution, 16)), trace.points).all()


@pytest.mark.parametrize("shape", ["hex", "triangle", "polar"])
def test_a_photographed_mark_is_not_shut_in_by_its_rim(shape, tmp_path):
    m = maze.generate(7, None if shape == "polar" else 10, kind="wall", shape=shape, seed=4)
    clean = warped(own(m, tmp_path), 4)
    trace = traced(saved(photographed(clean, 4), "JPEG"))
    assert trace.notes[-1].startswith("From a mark to another.")
    assert under(clean, trace.points).max(axis=1).min() > 110


def test_a_round_svg_is_traced_in_its_own_pixels(tmp_path):
    m = maze.generate(5, kind="wall", shape="polar", seed=3)
    maze.save(m, path := tmp_path / "m.svg", size=500)
    trace = traced(path.read_bytes().replace(b"perfect-maze", b"other"))
    assert trace.goal == pytest.approx((250, 250), abs=3)
    assert under(own(m, tmp_path, size=500), trace.points).max(axis=1).min() > 120


@pytest.mark.parametrize("table", ["#100c08", "#403020", "#777", "#a06030"])
def test_the_edge_of_the_sheet_is_no_wall(table):
    tiles, m = with_gaps(9, 12)
    trace = traced(saved(photographed(warped(lined(tiles, 4, 36, 30), 1, fill=table), 1), "JPEG"))
    middles = warped(painted_route(m, 4, 36, 30, breadth=20), 1, fill="black")
    assert (under(middles, trace.points) > 0).mean() > 0.95


def test_no_route_goes_between_the_maze_and_its_frame(tmp_path):
    m = maze.generate(7, 10, kind="wall", shape="triangle", seed=1)
    maze_alone = own(m, tmp_path)
    for margin in (5, 25, 45):
        framed = ImageOps.expand(ImageOps.expand(maze_alone, margin, "white"), 3, "black")
        points = traced(saved(ImageOps.expand(framed, 9, "white"))).points - margin - 12
        assert points.mean(axis=0) == pytest.approx(traced(saved(maze_alone)).points.mean(axis=0), abs=3)


def test_no_route_goes_round_the_outside():
    tiles, m = with_gaps(8, 8)
    here, there = maze.solve(m).path[9:11]
    tiles[here[0] + there[0] + 1, here[1] + there[1] + 1] = 1
    assert not len(traced(saved(warped(lined(tiles, 3, 30, 40), 1))).points)


def test_a_slit_in_a_line_is_no_way_through():
    tiles, _ = with_gaps(8, 8)
    whole = lined(tiles, 3, 37, 40)
    pen = ImageDraw.Draw(slit := whole.copy())
    for at in range(61, 360, 40):
        pen.line((at, 0, at, whole.height), "white", 2)
    trace = traced(saved(slit.rotate(5, Image.Resampling.BILINEAR, fillcolor="white")))
    assert under(whole.rotate(5, fillcolor="white").convert("L"), trace.points).min() > 200


def test_a_closed_maze_asks_for_its_endpoints():
    tiles = maze.generate(6, 6, kind="wall", seed=1).to_array()
    data = saved(lined(tiles, 3, 30, 40).rotate(4, fillcolor="white"))
    with pytest.raises(maze.MazeError, match=r"no openings.*--start-pixel"):
        traced(data)
    points = traced(data, start_pixel=(55, 62), goal_pixel=(228, 215)).points
    assert points[[0, -1]] == pytest.approx(np.array([(55, 62), (228, 215)]), abs=3)


def test_the_command_gives_points_and_a_picture(run):
    status, out, _ = run("solve --format json", BROUGHT / "round.png")
    record = json.loads(out)
    assert (status, record["kind"], record["points"][-1]) == (0, "picture", pytest.approx([200, 200], abs=1))
    assert run("solve -o out.png --solution-color red", BROUGHT / "round.png")[0] == 0
    with Image.open("out.png") as image:
        assert image.size == (400, 400)
        assert (under(image, np.array(record["points"][9:-9])) == (255, 0, 0)).all()
    assert run("solve -o out.svg", BROUGHT / "round.png")[0] == 2
    assert not Path("out.svg").exists()
