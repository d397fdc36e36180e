"""The look in files: colours, marks, highlights, physical sizes and outlines."""

from dataclasses import replace

import networkx as nx
import numpy as np
import pytest

import maze
from maze.base.work import finish
from maze.draw.colors import THEMES, contrast
from maze.draw.drawing import drawing_of
from maze.draw.marks import is_word
from maze.draw.pictures import MARK_NAMES
from maze.draw.raster import bands_of
from maze.draw.style import look_keys, style_of
from maze.grids import SHAPES
from tests.unit.test_pictures import EVERY_GRID, SVG, colors_at, move_of, pen_strokes, png, scene, svg

SMALL = maze.generate(4, 6, kind="wall", seed="look")


def hex_of(color):
    return "#" + bytes(list(color)).hex()


def test_the_look_is_stored_as_these_texts():
    given = {"ink": "Navy", "paper": "NONE", "goal_color": "#F80", "start_mark": " 🐭 ", "goal_mark": "#1"}
    assert look_keys(given | {"blocks": "squares", "line_width": "1.50", "size": 99}) == {
        **{"ink": "000080", "paper": "none", "goal_color": "ff8800", "start_mark": "🐭", "goal_mark": "#1"},
        **{"blocks": "squares", "line_width": "1.5"},
    }
    # Links hold these names: one that went would be shown as a word.
    names = "dot target star heart flag house flower gem crown mouse cheese fish rocket planet"
    assert set(MARK_NAMES) == set(names.split())


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_is_a_look_whose_colours_stand_out(theme):
    style = style_of(THEMES[theme])
    assert look_keys(THEMES[theme]) == THEMES[theme]
    assert {style.start_mark, style.goal_mark} <= set(MARK_NAMES)
    assert contrast(style.ink, style.paper) >= 3
    for color in (style.solution_color, style.start_color, style.goal_color):
        assert contrast(color, style.paper) >= 2


def test_contrast_is_that_of_wcag():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("paper", ["black", "navy", "gray", "orange", "0072b2", "d55e00", "1f2430", "7683a3"])
def test_colours_that_are_not_chosen_show_on_any_paper(paper):
    style = style_of({"paper": paper})
    for color in (style.ink, style.solution_color, style.start_color, style.goal_color):
        assert contrast(color, style.paper) >= 2


@pytest.mark.parametrize("color", ["white", "navy", "gray"])
def test_every_mark_shows_on_paper_of_its_own_colour_and_none_looks_like_another(color):
    cells = set()
    for mark in MARK_NAMES:
        picture = np.asarray(png(SMALL, size=320, paper=color, start_color=color, start_mark=mark))
        cell = picture[48:72, 48:72]
        shades = [contrast(hex_of(pixel), hex_of(picture[0, 0])) for pixel in cell.reshape(-1, 3)]
        assert sum(shade > 3 for shade in shades) > 10
        assert sum(shade < 1.1 for shade in shades) > 50
        cells.add(cell.tobytes())
    assert len(cells) == len(MARK_NAMES)


def test_one_sign_stands_in_its_cell_and_more_make_a_word():
    assert not any(map(is_word, ["A", "e\u0301", "🐭", "❤️", "👍🏽", "🇫🇷", "👨‍👩‍👧", "1️⃣", "家", "star"]))
    assert all(map(is_word, ["Go", "Star", "🐭🧀", "出口", "constructor"]))


@pytest.mark.parametrize("goal", [(3, 5), (0, 1), (1, 3)])
def test_words_stand_in_the_margins_clear_of_the_maze_and_of_each_other(goal):
    style = style_of({"start_mark": "Start here", "goal_mark": "<Home>"})
    drawing = finish(drawing_of(scene(SMALL.with_endpoints(0, 6 * goal[0] + goal[1])), style, 40))
    first, second = drawing.texts
    assert (first.text, second.text) == ("Start here", "<Home>")
    assert first.y != second.y or abs(first.x - second.x) > (first.max_width + second.max_width) / 2
    plain, labelled = (
        np.concatenate(list(bands_of(replace(drawing, texts=(), layers=layers))))
        for layers in (drawing.layers[:1], drawing.layers)
    )
    assert np.array_equal(plain[37:-37], labelled[37:-37])
    assert (plain != labelled).any(axis=2).sum() > 5000


def test_in_a_fine_maze_a_word_leaves_its_mark_in_sight():
    style = style_of({"start_mark": "Start", "goal_mark": "End"})
    drawing = finish(drawing_of(scene(maze.generate(90, 90, kind="wall", seed=1)), style, 4))
    for text, disc in zip(drawing.texts, drawing.discs[:2], strict=True):
        assert abs(text.x - disc.x) > text.max_width / 2 + disc.radius


@pytest.mark.parametrize(("kind", "shape"), EVERY_GRID)
def test_a_heat_map_has_one_colour_for_each_distance(kind, shape):
    m = maze.generate(4, 6, kind=kind, shape=shape, seed="heat")
    distances = nx.shortest_path_length(nx.Graph(m.passages()), m.start)
    cells = [cell for cell in distances if cell not in (m.start, m.goal)]
    centres = m.grid.tiling.centres(np.array([m.grid.tiling.cell_at(*cell) for cell in cells]))
    colors = colors_at(png(m, highlight="distance", size=200), m, centres)
    pairs = sorted({(distances[cell], color) for cell, color in zip(cells, colors, strict=True)})
    assert len(pairs) == len(dict(pairs)) == len(set(colors))
    reds = [color[0] for _, color in pairs]
    assert reds == sorted(reds, reverse=True)


@pytest.mark.parametrize(
    ("size", "inches", "unit"),
    [("127mm", 5, "mm"), ("12,7 CM", 5, "mm"), ("5 in", 5, "in"), ('.5"', 0.5, "in"), ("480px", 5, "px")],
)
def test_a_size_may_have_a_unit(size, inches, unit):
    style = style_of({"size": size})
    assert (style.size, style.unit) == (pytest.approx(96 * inches), unit)


def test_an_svg_states_its_size_in_the_unit_given():
    root = svg(SMALL, size="120mm")
    assert (root.get("width"), root.get("height")) == ("120mm", "90mm")


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"size": "2ft"}, "pixels, mm or in"),
        ({"size": "1,200mm"}, "thousands or decimals: write 1200mm or 1.2mm"),
        ({"size": "1mm"}, "from 4.3 to"),
        ({"thickness": "3"}, "with its unit"),
        ({"thickness": "0mm"}, "with its unit"),
        ({"size": "80mm", "thickness": "5.1mm"}, "half a cell, which at this size is 5 mm"),
        ({"highlight": "all"}, "distance or flaws"),
        ({"goal_mark": "x" * 13}, "up to 12 characters"),
        ({"start_mark": "a\x1bb"}, "start mark"),
    ],
)
def test_a_bad_measure_or_mark_is_refused_with_its_cause(given, words):
    with pytest.raises(maze.MazeError, match=words):
        svg(SMALL, **given)


def covered(drawing, name, **changes):
    layers = tuple(replace(layer, **changes) for layer in drawing.layers if layer.name in name)
    return np.concatenate(list(bands_of(replace(drawing, layers=layers, discs=()))))[..., 0].astype(int)


@pytest.mark.parametrize(("kind", "shape"), EVERY_GRID)
@pytest.mark.parametrize("thickness", [6, 20])
def test_outlines_are_closed_and_enclose_just_what_a_pen_of_that_thickness_covers(kind, shape, thickness):
    m = maze.generate(
        6, 9, kind=kind, shape=shape, mask="ring" if thickness == 6 else None, braid=0.5, seed=3
    )
    outlined = finish(drawing_of(scene(m), style_of({"thickness": f"{thickness}px"}), 40))
    penned = finish(drawing_of(scene(m), style_of({"blocks": "squares"}), 40))
    wanted = covered(penned, ("walls", "blocks"), width=thickness / 40)
    assert (abs(covered(outlined, ["walls"], width=0, fill=1) - wanted) > 170).mean() < 0.002
    root = svg(m, size=400, thickness="3px")
    assert {path.get("fill") for path in root.iter(f"{SVG}path")} == {"none"}
    loops = [sum(move_of(*command) for command in commands) for _, commands in pen_strokes(root, "walls")]
    assert loops
    assert np.allclose(loops, 0, atol=1e-6)


@pytest.mark.parametrize("shape", SHAPES)
def test_the_walls_of_a_perfect_maze_with_no_way_out_are_cut_in_one_piece(shape):
    m = maze.generate(7, 9, kind="wall", shape=shape, start=(3, 3), goal=(3, 4), seed="piece")
    assert len(list(pen_strokes(svg(m, thickness="4px"), "walls"))) == 2  # its outside, and the corridors


def test_a_large_block_maze_is_still_joined_but_gets_no_outlines(monkeypatch):
    m = maze.generate(9, 9, seed="large")
    rounded = np.asarray(png(m, size=440).convert("L"))[36:-36, 36:-36] < 128
    monkeypatch.setattr("maze.draw.drawing.MAX_CONTOUR_CELLS", 80)
    plain = np.asarray(png(m, size=440).convert("L"))[36:-36, 36:-36] < 128
    assert 0 < (plain != rounded).mean() < 0.03
    with pytest.raises(maze.MazeError, match="up to 80 cells"):
        svg(m, thickness="1mm")
