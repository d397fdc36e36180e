"""Pictures with no square grid are solved on their pixels. The judge is the maze that was drawn."""

import json
import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

import maze
from maze.base.work import finish
from maze.draw.colors import THEMES
from maze.grids.grid import EAST, WEST
from maze.model.scene import scene_of
from maze.read.files import picture_of
from maze.read.hints import Hints
from maze.read.pictures.bitmaps import dilated
from maze.read.pictures.ends import Unsure
from maze.read.pictures.stages import read_picture
from maze.read.pictures.tracing import Trace
from tests.unit.drawn import lined, on_table, own, painted_route, photographed, saved, warped, with_gaps

BROUGHT = Path(__file__).parents[1] / "brought"
PICTURES = BROUGHT.with_name("pictures")


def traced(data, **hints):
    return finish(read_picture(picture_of(data), Hints(**hints)))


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
    assert traced(data) == Unsure([])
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


def strays(trace, expected, reach):
    return np.hypot(*(np.array([trace.start, trace.goal]) - expected).T).max() > reach


@pytest.mark.parametrize(
    ("name", "start", "goal", "length"),
    [
        ("torch-lit", (247, 308), (846, 399), 32 * 52),
        ("opening-near-edge", (480, 16), (607, 444), 22 * 54),
        ("card-on-dark-table", (362, 105), (643, 406), 10 * 86),
        ("sun-patches", (127, 74), (744, 553), 27 * 80),
    ],
)
def test_hard_light_needs_no_help(name, start, goal, length):
    """The length is the solution's moves times a cell's pixels. A route cuts corners, but no wall."""
    trace = traced((PICTURES / f"{name}.jpg").read_bytes())
    assert not trace.doubts
    assert not strays(trace, [start, goal], 30)
    assert 0.75 < np.hypot(*np.diff(trace.points, axis=0).T).sum() / length < 1.1


def test_pencil_across_a_corridor_is_crossed_and_pointed_out(run):
    status, out, err = run("solve --format json", PICTURES / "pencil-letters.jpg")
    assert status == 0
    assert "ringed" in err
    assert min(np.hypot(x - 305, y - 180) for x, y in json.loads(out)["doubts"]) < 40  # the M


def test_a_faint_wall_is_gone_round_however_far():
    tiles, m = with_gaps(9, 12)
    faint = np.array(lined(tiles, 4, 36, 30))
    faint[80:-80, 200:260] = np.maximum(faint[80:-80, 200:260], 170)
    trace = traced(saved(warped(Image.fromarray(faint), 2)))
    middles = warped(painted_route(m, 4, 36, 30, breadth=24), 2, fill="black")
    assert not trace.doubts
    assert (under(middles, trace.points) > 0).mean() > 0.95


def test_one_opening_is_no_reason_to_go_to_the_centre(run):
    tiles, m = with_gaps(8, 8)
    tiles[-1] = 1
    lined(tiles, 3, 30, 40).rotate(0.001).save("square.png")
    lined(tiles, 3, 30, 40).rotate(4, fillcolor="white").save("tilted.png")
    for name in ("square.png", "tilted.png"):
        status, _, err = run("solve", name)
        x, y = map(int, re.search(r"may be at (\d+),(\d+)", err).groups())
        assert (status, x, y) == (2, pytest.approx(58 + 33 * m.start[1], abs=15), pytest.approx(50, abs=15))
        assert run("solve --start-pixel 157,58 --goal-pixel 200,200", name)[0] == 0
    assert run("solve --start 0,3 --goal 5,5", "square.png")[0] == 0


def test_the_corner_of_a_margin_is_no_end(run):
    assert run("solve", PICTURES / "margin-as-corner.png")[0] == 2
    assert run("solve --start-pixel 20,90 --goal-pixel 380,170", PICTURES / "margin-as-corner.png")[0] == 0


def test_hexagons_do_not_pass_for_squares():
    trace = traced((PICTURES / "hex-zigzag-rim.jpg").read_bytes())
    assert len(trace.points)
    assert not strays(trace, [(33, 250), (484, 250)], 25)


def altered(name, turn=0, light=1, quality=80):
    """A picture of ours as a JPEG, turned by some degrees and dimmed."""
    with Image.open(PICTURES / f"{name}.jpg") as image:
        turned = image.rotate(turn, Image.Resampling.BICUBIC, True, fillcolor=image.getpixel((3, 3)))
    return saved(turned.point(lambda shade: int(shade * light)), "JPEG", quality=quality)


@pytest.mark.parametrize(
    ("turn", "light", "ends"), [(90, 1, [(250, 484), (250, 33)]), (0, 0.45, [(33, 250), (484, 250)])]
)
def test_nor_do_turned_or_dim_hexagons(turn, light, ends):
    trace = traced(altered("hex-zigzag-rim", turn, light), start_pixel=ends[0], goal_pixel=ends[1])
    assert isinstance(trace, Trace)
    assert len(trace.points)


@pytest.mark.parametrize(("turn", "light"), [(9, 1), (0, 0.45)])
def test_things_on_a_dark_table_do_not_make_the_paper_a_wall(turn, light):
    data = altered("card-on-dark-table", turn, light)
    start, goal = ((374, 197), (657, 485)) if turn else ((362, 105), (643, 406))
    trace = traced(data, start_pixel=start, goal_pixel=goal)
    shades = under(Image.fromarray(picture_of(data).rgb).convert("L"), trace.points)
    assert (shades > 200 * light).mean() > 0.85  # the rest is on the two dots


@pytest.mark.parametrize("table", ["#1e1c1a", "#78502d", "#828287"])
@pytest.mark.parametrize("seed", range(8))
def test_a_sheet_askew_under_a_lamp_is_told_from_its_table(table, seed):
    tiles, m = with_gaps(7, 9, seed)
    margin, lie = (12, 40)[seed % 2], (7 + 11 * seed, 40 * (seed % 3))
    photo = on_table(lined(tiles, 5, 36, margin, "#222", "#eee"), table, *lie, seed)
    route = on_table(painted_route(m, 5, 36, margin, breadth=40), "black", *lie, None).convert("L")
    found = traced(saved(photo, "JPEG", quality=85))
    assert (under(route, found.points) > 0).mean() > 0.95
    assert np.hypot(*np.diff(found.points, axis=0).T).sum() > 0.6 * 41 * maze.solve(m).moves


def test_a_patch_of_sun_is_no_grid_of_light_blocks():
    trace = traced(altered("sun-patches", 90, quality=85), start_pixel=(74, 773), goal_pixel=(553, 156))
    assert not strays(trace, [(74, 773), (553, 156)], 25)


def test_the_walls_round_an_island_are_no_frame():
    card = Image.new("RGB", (400, 400), "#eee")
    walls = [
        (100, 10, 390, 10, 390, 300, 250, 300),
        (10, 100, 10, 390, 300, 390),
        (150, 90, 290, 90, 290, 200),
    ]
    for wall in walls:
        ImageDraw.Draw(card).line(wall, "#222", 10)
    photo = on_table(card, "#1e1c1a", 0, 120, 1)
    trace = traced(saved(photo, "JPEG"), start_pixel=(190, 190), goal_pixel=(440, 460))
    assert not strays(trace, [(190, 190), (440, 460)], 25)


def test_the_mouth_of_a_drawing_that_touches_the_maze_is_no_end():
    tiles, _ = with_gaps(9, 12, 2)
    image = ImageOps.expand(lined(tiles, 3, 21), (40, 40, 40, 220), "white")
    ImageDraw.Draw(image).line((41, 258, 41, 440, 329, 440, 329, 420), "black", 3)
    ImageDraw.Draw(image).line((329, 258, 329, 395), "black", 3)
    assert isinstance(traced(saved(image.rotate(5, expand=True, fillcolor="white"))), Unsure)


def test_dim_outlined_walls_are_no_bridges():
    trace = traced(altered("outlined-green-walls", light=0.45), start_pixel=(88, 95), goal_pixel=(792, 405))
    assert len(trace.points)
    assert trace.doubts  # since it crosses the dashed grid


def test_a_corner_with_two_gaps_is_offered_once():
    tiles = maze.generate(6, 6, kind="wall", seed=1).to_array()
    tiles[0, 1] = tiles[1, 0] = tiles[-1, -2] = tiles[-1, 3] = 0
    assert len(traced(saved(lined(tiles, 3, 30, 40))).candidates) == 3


@pytest.mark.parametrize(
    ("name", "moves"), [("dark-corners", 41), ("outlined-green-walls", 31), ("fine-lines-large-page", 2110)]
)
def test_grids_that_prove_themselves(name, moves):
    assert maze.solve(traced((PICTURES / f"{name}.jpg").read_bytes())).moves == moves


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("kind", ["block", "wall"])
def test_our_themes_after_a_chat_program(kind, theme, tmp_path):
    settings = {"kind": kind, "seed": theme, "start": "bottom-right", "goal": "center"}

    def sent(m):
        return traced(saved(own(m, tmp_path, **THEMES[theme]).resize((800, 800)), "JPEG", quality=80))

    assert sent(m := maze.generate(14, 14, **settings)) == m
    for items in ({"gems": 1}, {"locks": 1}):
        assert isinstance(sent(maze.generate(14, 14, **settings, **items)), Unsure)


@pytest.mark.parametrize("line_width", [0.25, 1, 2])
@pytest.mark.parametrize("theme", ["Classic", "Garden", "Blueprint"])
def test_our_bridges_are_refused_without_their_metadata(theme, line_width, tmp_path):
    m = maze.generate(8, 8, kind="wall", bridges=0.5, seed=8)
    image = own(m, tmp_path, **THEMES[theme] | {"line_width": line_width})
    for data in saved(image), saved(image.resize((800, 800)), "JPEG", quality=80):
        with pytest.raises(maze.MazeError, match="cross over and under"):
            traced(data)


def test_a_redrawn_maze_keeps_its_doors():
    tiles = maze.generate(5, 7, kind="wall", seed=1).to_array()
    tiles[1, 0] = tiles[-2, -1] = 0
    assert scene_of(traced(saved(lined(tiles, 3, 20, 9)))).gaps == ((0, WEST), (34, EAST))


def test_a_pdf_is_refused_by_name(tmp_path):
    maze.save(maze.generate(5, 5, seed=1), tmp_path / "m.pdf")
    with pytest.raises(maze.MazeError, match=r"PDF.*screenshot"):
        maze.load(tmp_path / "m.pdf")
