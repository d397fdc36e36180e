"""SVG and PNG, judged by reading the files: their strokes by geometry, their pixels by Pillow."""

import base64
import io
import re
import tracemalloc
from itertools import combinations, pairwise, product
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

import maze
from maze.base.graph import edges
from maze.draw.style import Style, style_of
from maze.grids import SHAPES
from maze.model.scene import scene_of
from maze.write.png import png_of
from maze.write.svg import svg_of

SVG = "{http://www.w3.org/2000/svg}"
INK, PAPER, AMBER, BLUE, ORANGE = (31, 36, 48), (255, 255, 255), (230, 159, 0), (0, 114, 178), (213, 94, 0)
EVERY_GRID = list(product(("block", "wall"), SHAPES))


def scene(m, solved=False):
    return scene_of(m, maze.solve(m).route if solved else None)


def svg(m, solved=False, **style):
    return ElementTree.fromstring(svg_of(scene(m, solved), style_of(style)))


def png(m, solved=False, **style):
    return Image.open(io.BytesIO(png_of(scene(m, solved), style_of(style))))


def pen_strokes(root, name):
    """What the pen does between going down and lifting: its first point, then (command, numbers)."""
    data = "".join(path.get("d") for path in root.iter(f"{SVG}path") if path.get("class") == name)
    for stroke in data.split("M")[1:]:
        first, *rest = re.split(r"([hvla])", stroke)
        numbers = [[float(number) for number in text.split()] for text in rest[1::2]]
        yield np.array(first.split(), dtype=float), list(zip(rest[::2], numbers, strict=True))


def move_of(command, numbers):
    return np.array({"h": [*numbers, 0], "v": [0, *numbers]}.get(command, numbers[-2:]))


def straight_lines(root):
    for point, commands in pen_strokes(root, "walls"):
        for command, numbers in commands:
            if command != "a":
                yield point, point + move_of(command, numbers)
            point = point + move_of(command, numbers)


def colors_at(image, m, points):
    scale = image.width / (m.grid.tiling.extent[0] + 2)
    x, y = ((np.asarray(points) + 1) * scale).astype(int).T
    return [tuple(color) for color in np.asarray(image)[y, x].tolist()]


def doorways(m):
    """Each pair of neighbours, and a point on the side that they share."""
    tiling = m.grid.tiling
    lows, highs = edges(m.grid.table)
    points = (tiling.centres(lows) + tiling.centres(highs)) / 2
    if m.shape == "polar":
        inner, outer = tiling.positions(lows)[0], tiling.positions(highs)[0]
        is_direct = (inner == outer) | (m.kind == "block")
        towards = np.where(is_direct[:, None], points, tiling.centres(highs)) - tiling.radius
        points = tiling.radius + towards * ((inner + outer) / 2 / np.hypot(*towards.T))[:, None]
    return list(zip(tiling.listed(lows), tiling.listed(highs), strict=True)), points


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("mask", [None, "ring"])
def test_a_wall_stands_exactly_where_there_is_no_passage(shape, mask):
    m = maze.generate(9, 12, kind="wall", shape=shape, mask=mask, seed="walls", braid=0.3)
    pairs, points = doorways(m)
    passages = set(m.passages())
    assert colors_at(png(m, size=700), m, points) == [PAPER if pair in passages else INK for pair in pairs]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("blocks", ["joined", "squares"])
def test_blocks_are_ink_and_open_cells_are_paper(shape, blocks):
    m = maze.generate(9, 12, shape=shape, seed="blocks", braid=0.5)
    tiling = m.grid.tiling
    expected = dict.fromkeys(tiling.listed(tiling.all_cells()), INK) | dict.fromkeys(m.cells(), PAPER)
    expected |= {m.start: BLUE, m.goal: ORANGE}
    image = png(m, size=600, blocks=blocks)
    assert colors_at(image, m, tiling.centres(tiling.all_cells())) == list(expected.values())


@pytest.mark.parametrize(("kind", "shape"), EVERY_GRID)
def test_the_solution_goes_through_its_own_doorways_only(kind, shape):
    m = maze.generate(7, 10, kind=kind, shape=shape, seed="route")
    path = maze.solve(m).path
    steps = {frozenset(step) for step in pairwise(path)}
    pairs, points = doorways(m)
    colors = colors_at(png(m, solved=True, size=600), m, points)
    assert {frozenset(pair) for pair, color in zip(pairs, colors, strict=True) if color == AMBER} == steps


def test_joined_blocks_leave_corridors_of_one_width_and_no_gap_at_a_corner():
    m = maze.generate(14, 14, seed="corners", braid=1)
    solid = np.pad(m.to_array(), 1, constant_values=1)
    image, corners = png(m, size=800), list(product(range(15), repeat=2))
    for (row, col), color in zip(corners, colors_at(image, m, np.flip(corners, 1)), strict=True):
        assert color == (INK if solid[row : row + 2, col : col + 2].any() else PAPER)
    pixels = np.asarray(image)
    level = (solid[1:-1, 1:-1] == 0) & (solid[:-2, 1:-1] == 1) & (solid[2:, 1:-1] == 1)
    level[m.start] = level[m.goal] = False
    widths = [(pixels[50 * r + 50 :][:50, 50 * c + 75, 0] > 128).sum() for r, c in np.argwhere(level)]
    assert set(widths) == {36}


def test_uncarved_rooms_are_shaded():
    m = maze.generate(8, 8, kind="wall", algorithm="bfs", goal=(2, 2), stop_at_goal=True, seed="grey")
    assert (7, 7) not in m.cells()
    assert colors_at(png(m), m, [(7.5, 7.5)]) == [tuple(round(255 * 0.75 + level / 4) for level in INK)]


def test_the_outer_wall_is_open_at_the_endpoints_only():
    m = maze.generate(4, 4, kind="wall", seed="gaps")
    border = [point for n in np.arange(0.5, 4) for point in ((n, 0), (n, 4), (0, n), (4, n))]
    colors = colors_at(png(m), m, border)
    assert [point for point, color in zip(border, colors, strict=True) if color != INK] == [
        (0.5, 0),
        (3.5, 4),
    ]


@pytest.mark.parametrize(("kind", "shape"), EVERY_GRID)
def test_a_straight_run_is_one_stroke_and_is_drawn_once(kind, shape):
    m = maze.generate(7, 9, kind=kind, shape=shape, mask="circle", seed="laser")
    lines = list(straight_lines(svg(m, blocks="squares")))
    for (a, b), (c, d) in combinations([line for line in lines if (line[0] != line[1]).any()], 2):
        along = (b - a) / np.hypot(*(b - a))
        if all(abs((point - a) @ (along[1], -along[0])) < 0.02 for point in (c, d)):
            near, far = sorted(((c - a) @ along, (d - a) @ along))
            assert far < -0.1 or near > (b - a) @ along + 0.1


def test_round_walls_are_arcs_about_the_centre_that_twelve_o_clock_does_not_cut():
    m = maze.generate(12, kind="wall", shape="polar", seed="arcs")
    tips = []
    for point, commands in pen_strokes(svg(m), "walls"):
        for command, numbers in commands:
            ends = point, point + move_of(command, numbers)
            if command == "a":
                assert [np.hypot(*(end - 11.5)) for end in ends] == pytest.approx(numbers[:2], abs=0.002)
            point = ends[1]
        if commands[0][0] == commands[-1][0] == "a":
            tips += [tuple(point.round(2)), tuple((point - sum(move_of(*c) for c in commands)).round(2))]
    assert len(set(tips)) == len(tips) > 100


@pytest.mark.parametrize(("kind", "shape"), EVERY_GRID)
@pytest.mark.parametrize("size", [(1, 1), (2, 3), (3, 2)])
def test_both_formats_carry_their_maze(kind, shape, size):
    m = maze.generate(*size, kind=kind, shape=shape, seed="<&>")
    assert maze.from_link(svg(m, solved=True).find(f"{SVG}metadata[@id='perfect-maze']").text) == m
    assert maze.from_link(png(m, solved=True).text["perfect-maze"]) == m


def test_colours_line_width_and_size_are_as_chosen():
    m = maze.generate(3, 8, kind="wall", seed="style")
    style = {"ink": "F00", "paper": "navy", "solution_color": "#00ff00", "line_width": "2.5", "size": "1000"}
    image, root = png(m, solved=True, **style), svg(m, solved=True, **style)
    assert image.size == (1000, 500)
    assert (root.get("width"), root.get("height")) == ("1000", "500")
    common = {color for count, color in image.getcolors(1 << 16) if count > 5000}
    assert common == {(255, 0, 0), (0, 0, 128), (0, 255, 0)}
    assert (np.asarray(image)[:130, 550] == (255, 0, 0)).all(axis=1).sum() >= 0.16 * 2.5 * 100
    assert root.find(f"{SVG}path[@class='walls']").get("stroke-width") == "0.4"


def test_without_paper_the_edges_fade_in_opacity_and_keep_their_colour():
    m = maze.generate(5, 5, shape="hex", kind="wall", seed="clear")
    pixels = np.asarray(png(m, paper="none", ink="#804020"))[150:200]
    assert len(set(pixels[..., 3].ravel().tolist())) > 50
    assert (pixels[pixels[..., 3] > 0][:, :3] == (128, 64, 32)).all()
    assert svg(m, paper="none").find(f"{SVG}rect") is None


def test_bands_leave_no_seam(monkeypatch):
    m = maze.generate(6, shape="polar", seed="bands")
    whole = np.asarray(png(m, solved=True, size=200), dtype=int)
    monkeypatch.setattr("maze.draw.raster.BAND_PIXELS", 1400)
    assert abs(np.asarray(png(m, solved=True, size=200)) - whole).max() <= 1


def test_a_path_cut_into_batches_is_the_same_line(monkeypatch):
    m = maze.generate(9, 9, seed="batches")
    before = svg(m, blocks="squares")
    monkeypatch.setattr("maze.write.svg.STROKES_PER_PATH", 3)
    after = svg(m, blocks="squares")
    assert np.array_equal(list(straight_lines(after)), list(straight_lines(before)))
    assert (
        after.find(f"{SVG}path[@class='blocks']").attrib == before.find(f"{SVG}path[@class='blocks']").attrib
    )


@pytest.fixture(scope="module")
def million():
    return maze.generate(1000, 1000, kind="wall", algorithm="kruskal", seed="million")


def test_a_million_cells_export_in_bounded_memory(million):
    tracemalloc.start()
    try:
        image = png(million)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 150e6
    assert image.size == (4008, 4008)
    assert np.array_equal(
        np.asarray(image.convert("L"))[4:-3:2, 4:-3:2][5:-5] < 200, million.to_array()[5:-5]
    )


def test_the_solution_and_marks_show_where_cells_are_smaller_than_pixels():
    m = maze.generate(200, 200, kind="wall", algorithm="kruskal", seed="small")
    counts = {color: count for count, color in png(m, solved=True, size=150).getcolors(1 << 16)}
    assert counts[AMBER] > 100
    assert counts[BLUE] > 30
    assert counts[ORANGE] > 5


def test_too_many_pixels_are_refused_with_a_size_that_would_do():
    with pytest.raises(maze.MazeError, match=r"20,000 x 20,000 pixels.*at most 8,944"):
        png(maze.generate(seed=1), size=20_000)
    with pytest.raises(maze.MazeError, match="1,000,000 a side"):
        png(maze.generate(100_000, 1, seed=1), size=40)


def test_a_notebook_shows_a_small_maze_whole_and_a_huge_one_near_its_start(million):
    small = maze.generate(5, 5, kind="wall", seed=1)
    assert np.array_equal(
        list(straight_lines(ElementTree.fromstring(small._repr_svg_()))), list(straight_lines(svg(small)))
    )
    text = million.with_endpoints(500_700, 0)._repr_svg_()
    assert len(text) < 200_000
    assert "1,000,000 cells" in text
    data = ElementTree.fromstring(text).find(f"{SVG}image").get("href").partition(",")[2]
    assert Image.open(io.BytesIO(base64.b64decode(data))).getpixel((357, 357)) == BLUE


def test_blank_and_unknown_settings_leave_the_default_style():
    assert style_of({"ink": "", "size": None, "line_width": " ", "rows": "abc"}) == Style()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("ink", '"/><b>'),
        ("ink", "none"),
        ("paper", "#12345"),
        ("solution_color", 7),
        ("blocks", "round"),
        *(("line_width", bad) for bad in ("0", "-1", "nan", float("nan"), float("inf"), 10**400, "thick")),
        *(("size", bad) for bad in ("0", "1e9", 2.5, 10**7)),
    ],
)
def test_a_bad_style_gets_a_sentence_that_names_it(name, value):
    with pytest.raises(maze.MazeError, match="(?i)" + name.partition("_")[0]):
        style_of({name: value})
