"""Square mazes drawn with lines, in pixels or in SVG, read back as the maze that was drawn."""

import networkx as nx
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

import maze
from maze.base.graph import regions_of
from maze.read.files import needs_pixels, read
from maze.read.hints import Hints
from tests.unit.drawn import lined, own, saved, segments, titled, with_gaps

TILES, MAZE = with_gaps(7, 9)


@pytest.mark.parametrize(("line", "corridor"), [(1, 3), (1, 12), (2, 14), (3, 13), (5, 10), (6, 10), (10, 5)])
def test_lines_of_any_thickness(line, corridor):
    for seed, margin in enumerate((0, 2, 25)):
        tiles, m = with_gaps(5 + seed, 11 - seed, seed, algorithm="prim", braid=seed / 4)
        assert read(saved(lined(tiles, line, corridor, margin))) == m


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP"])
@pytest.mark.parametrize(
    ("ink", "paper"), [("black", "white"), ("#ccd", "#112"), ("navy", "wheat"), ("red", "white")]
)
def test_a_screenshot_with_a_title_on_a_dark_page(format, ink, paper):
    image = ImageOps.expand(titled(lined(TILES, 2, 14, 6, ink, paper), paper, ink), 30, "#1e1e1e")
    assert read(saved(image.resize((round(image.width * 1.37), round(image.height * 1.37))), format)) == MAZE


@pytest.mark.parametrize("page", ["black", "#202124", "#333"])
def test_a_dark_page_that_runs_into_the_outer_wall(page):
    for margin in (9, 60):
        assert read(saved(ImageOps.expand(lined(TILES, 2, 14), margin, page))) == MAZE


def plotted(tiles):
    """As matplotlib's imshow: a thin frame on the squares' edge, with ticks and numbers outside."""
    image = lined(tiles, 20, 20, 40)
    pen, (right, bottom) = ImageDraw.Draw(image), np.subtract(image.size, 40)
    pen.rectangle([40, 40, right, bottom], outline="black")
    for at in range(50, min(right, bottom), 40):
        pen.line([35, at, 40, at], "black")
        pen.line([at, bottom, at, bottom + 5], "black")
        pen.text((16, at - 5), str(at // 20 - 2), "black")
    return saved(image)


def test_a_plot_with_axes():
    found = read(plotted(TILES))
    moves = maze.solve(MAZE).moves
    assert maze.solve(found).moves == (moves if found.kind == "wall" else 2 * moves + 2)
    scattered = (np.random.default_rng(3).random((10, 10)) < 0.25).astype(np.uint8)
    assert np.array_equal(read(plotted(scattered)).to_array(), scattered)


def test_arrows_through_the_openings_are_no_walls():
    pen = ImageDraw.Draw(image := lined(TILES, 3, 27, 60))
    for col, tip in ((MAZE.start[1], 76), (MAZE.goal[1], 305)):
        x = 76 + 30 * col
        pen.line([x, tip - 45, x, tip - 5], "black", 3)
        pen.polygon([x - 8, tip - 14, x + 8, tip - 14, x, tip], "black")
    assert read(saved(image)) == MAZE


def unsteady(seed, ink, paper, width):
    """Cells of 50 pixels, whose corners are off by up to 2 to 7 pixels, according to the seed."""
    shake = 2 + seed % 6
    shifts = np.random.default_rng(seed).uniform(-shake, shake, (10, 8, 2))
    pen = ImageDraw.Draw(image := Image.new("L", (550, 450), paper))
    for ends in np.reshape(list(segments(TILES, 1, 0)), (-1, 2, 2)):
        pen.line((50 + 50 * ends + shifts[tuple(ends.T)]).ravel().tolist(), ink, width)
    return saved(image)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize(
    ("ink", "paper", "width", "too_shaky"), [(0, 255, 4, {5, 11}), (255, 0, 1, {4, 5, 11})]
)
def test_an_unsteady_drawing_is_read_right_or_left_to_be_traced(ink, paper, width, too_shaky, seed):
    drawing = unsteady(seed, ink, paper, width)
    if seed in too_shaky:
        with pytest.raises(maze.MazeError) as refusal:
            read(drawing)
        assert refusal.value.message.code == "picture-only-traceable"
    else:
        assert read(drawing) == MAZE


@pytest.mark.parametrize(("paper", "ink"), [("#111", "#eee"), ("lightyellow", "darkblue")])
def test_an_svg_whose_paper_does_not_fill_it(paper, ink):
    path = "".join("M{} {}L{} {}".format(*segment) for segment in segments(TILES, 10, 5))
    svg = (
        f'<svg width="103" height="80" viewBox="0 0 100 80"><rect width="100" height="80" fill="{paper}"/>'
        f'<path fill="none" stroke="{ink}" stroke-width=".8" d="{path}"/></svg>'
    )
    assert read(svg.encode()) == MAZE


@pytest.mark.parametrize("kind", ["block", "wall"])
def test_our_own_maze_in_an_outline(kind, tmp_path):
    m = maze.generate(17, 23, kind=kind, mask="heart", seed=8)
    found, made = maze.check(read(saved(own(m, tmp_path)))), maze.check(m)
    assert (found.moves, found.open, found.perfect) == (made.moves, made.open, True)


def test_every_kind_of_webp_tells_its_size():
    image = lined(TILES, 2, 14)
    for options in ({}, {"lossless": True}, {"exif": b"Exif\0\0II*\0\x08\0\0\0\0\0\0\0\0\0"}):
        assert read(saved(image, "WEBP", **options)) == MAZE
    huge = saved(image, "WEBP", lossless=True)
    with pytest.raises(maze.MazeError, match="16,384 x 16,384"):
        needs_pixels(huge[:21] + b"\xff\xff\xff\x0f" + huge[25:])


@pytest.mark.parametrize("kind", ["wall", "block"])
@pytest.mark.parametrize(
    "look", [{}, {"solution": True}, {"blocks": "squares"}, {"ink": "#ccd", "paper": "#112"}]
)
def test_our_own_pictures_without_their_record(kind, look, tmp_path):
    m = maze.generate(11, 14, kind=kind, seed=2, start="bottom-right", goal="farthest")
    assert read(saved(own(m, tmp_path, **look))) == m


def test_a_maze_in_an_outline_is_not_solved_round_the_outside(tmp_path):
    m = maze.generate(14, 14, kind="wall", seed=2, mask="heart")
    report = maze.check(read(saved(own(m, tmp_path))))
    assert (report.perfect, report.moves) == (True, maze.solve(m).moves)


def test_marks_outside_point_at_their_gaps_and_taps_overrule_them():
    pen = ImageDraw.Draw(image := lined(TILES, 2, 18, 40))
    for (_, col), y, colour in ((MAZE.start, 22, "red"), (MAZE.goal, image.height - 22, "green")):
        pen.regular_polygon((51 + 20 * col, y, 9), 3, fill=colour)
    m = read(saved(image))
    assert (m.start, m.goal) == (MAZE.goal, MAZE.start)
    assert read(saved(image), Hints(start_pixel=(91, 71))).start == (1, 2)
    with pytest.raises(maze.MazeError, match="outside the picture"):
        read(saved(image), Hints(goal_pixel=(900, 1)))


def test_a_named_colour_is_the_wall():
    assert read(saved(lined(TILES, 3, 12, 9, "yellow", "#dde")), Hints("#ffff00")) == MAZE


@pytest.mark.parametrize("page", ["#202124", "black"])
def test_blocks_on_a_dark_page_keep_their_gaps(page):
    for margin in (16, 23):
        assert np.array_equal(
            read(saved(ImageOps.expand(lined(TILES, 8, 8), margin, page))).to_array(), TILES
        )


def test_light_blocks_are_walls_where_only_they_make_a_border():
    assert np.array_equal(read(saved(lined(TILES, 6, 6, 0, "white", "black"))).to_array(), TILES)


WALLS = list(segments(TILES, 10, 5))
DRAWINGS = {
    "lines": '<g stroke="black">'
    + "".join('<line x1="{}" y1="{}" x2="{}" y2="{}"/>'.format(*w) for w in WALLS)
    + "</g>",
    "a path": '<path fill="none" style="stroke:rgb(20,20,20);stroke-width:2px" d="'
    + "".join(f"M{x},{y}{'h' if x2 > x else 'v'}10" for x, y, x2, _ in WALLS)
    + '"/><text x="9" y="9">A maze</text>',
    "classes": '<style>.w { stroke: #fff; fill: none }</style><rect width="100%" height="100%"/>'
    + "".join('<polyline class="w" points="{},{} {},{}"/>'.format(*w) for w in WALLS),
    "rectangles": '<g transform="translate(100) scale(-1 1)">'
    + "".join(
        f'<rect x="{99 - x2}" y="{y - 1}" width="{x2 - x + 2}" height="{y2 - y + 2}"/>'
        for x, y, x2, y2 in WALLS
    )
    + "</g>",
    "uses": '<defs><path id="w" d="m0 0c3 0 7 0 10 0" stroke="navy"/></defs>'
    + "".join(
        f'<use href="#w" transform="translate({x} {y}) rotate({90 * (y2 > y)})"/>' for x, y, _, y2 in WALLS
    ),
}


def svg(name):
    size = 'width="10cm" height="8cm" viewBox="0 0 100 80"'
    return f'<?xml version="1.0"?>\n<!-- a maze -->\n<svg {size}>{DRAWINGS[name]}</svg>'


@pytest.mark.parametrize("name", DRAWINGS)
def test_other_tools_svg(name):
    assert read(svg(name).encode()) == MAZE


def test_our_svg_after_inkscape(tmp_path):
    maze.save(m := maze.generate(5, 5, shape="hex", seed=1), path := tmp_path / "m.svg")
    assert read(path.read_bytes().replace(b"<metadata id=", b"<metadata\n     id=")) == m


@pytest.mark.parametrize("corners_join", [False, True])
def test_regions_are_the_components_that_networkx_finds(corners_join):
    flags = np.random.default_rng(1).random((25, 30)) < 0.5
    graph = nx.grid_2d_graph(*flags.shape)
    graph.add_edges_from(
        ((r, c), (r + 1, c + d)) for r, c in np.ndindex(25, 30) for d in (-1, 1) if corners_join
    )
    parts = sorted(
        map(sorted, nx.connected_components(graph.subgraph(map(tuple, np.argwhere(flags).tolist()))))
    )
    regions = regions_of(flags, corners_join)
    assert [list(map(tuple, np.argwhere(regions.labels() == n).tolist())) for n in range(len(parts))] == parts
    assert regions.boxes.tolist() == [[*np.min(part, 0), *np.max(part, 0) + 1] for part in parts]


@pytest.mark.parametrize(("ink", "paper"), [("#063", "#ffd"), ("#fe0", "#024"), ("#4fc3f7", "#121212")])
@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP"])
def test_coloured_lines_under_a_pixel_wide_are_no_marks(ink, paper, format):
    image = lined(TILES, 1, 13, 8, ink, paper)
    assert (
        read(saved(image.resize((image.width * 4 // 5, image.height * 4 // 5)), format, quality=70)) == MAZE
    )


def test_an_svg_cannot_draw_in_another_file(tmp_path):
    lined(TILES, 2, 14).save(other := tmp_path / "other.png")
    text = f'<svg width="150" height="120"><rect width="9" height="9"/><image href="{other}"/></svg>'
    with pytest.raises(maze.MazeError):
        read(text.encode())
