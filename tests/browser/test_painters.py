"""The canvas and Python each hold the rules for strokes, and have to paint the same picture."""

import base64
import io
import json

import numpy as np
import pytest
from PIL import Image

import maze
from maze.base.work import finish
from maze.draw.colors import THEMES
from maze.draw.marks import is_word
from maze.draw.pictures import MARK_NAMES
from maze.draw.style import look_keys, style_of
from maze.web.making import show
from maze.web.viewing import tint
from maze.write.html import bundle
from maze.write.html.bundle import joined
from tests.browser.driving import visitor
from tests.unit.test_pictures import png

# Pixels to a cell. At this size the widths of walls are whole pixels, so the canvas does not round them.
SCALE = 50
# The painters smooth edges differently, so means over patches this many pixels wide are compared. Of 255,
# smoothing makes them differ by up to 18, and a wall that is one pixel too thin by 26 or more.
PATCH, TOLERANCE = 7, 22

SHAPES = {"square": (7, 9), "hex": (7, 9), "triangle": (7, 15), "polar": (5, None)}
VARIANTS = {
    "braided": {"braid": 0.5},
    "uncarved": {"goal": (2, 3), "stop_at_goal": True},
    "masked": {"mask": "ring"},
}
GRIDS = [
    (kind, shape, blocks)
    for kind in ("wall", "block")
    for shape in SHAPES
    for blocks in (("joined", "squares") if kind == "block" else ("joined",))
]

PAINTER = """
import { portraitOf } from "./viewer/portrait.js";
import { Board } from "./viewer/board.js";
import { lookOf } from "./viewer/look.js";
import { isWord } from "./viewer/marks.js";
import { paletteOf } from "./viewer/palette.js";
Object.assign(window, { portraitOf, Board, lookOf, isWord, paletteOf });
"""


@pytest.fixture(scope="module")
def painter(browser):
    with visitor(browser) as context:
        page = context.new_page()
        page.evaluate(joined("test.js", lambda name: PAINTER if name == "test.js" else bundle.source(name)))
        yield page


def on_canvas(painter, made, look, highlight=None):
    marks = highlight and finish(tint(made.link, highlight))["marks"]
    address = painter.evaluate(
        """([scene, marks, look, scale]) => {
            const content = {board: new Board(scene), marks, route: scene.route};
            return portraitOf(content, paletteOf(lookOf(look)), scale, {density: 1}).canvas.toDataURL();
        }""",
        json.loads(bundle.inline_json([finish(show(made.link))["scene"], marks, look, SCALE])),
    )
    return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2])))


def in_python(made, look, highlight=None):
    size = round((made.grid.tiling.extent[0] + 2) * SCALE)
    return png(made, solved=True, size=size, highlight=highlight, **look)


def difference(canvas, picture):
    """The most that a patch differs in a channel."""
    assert canvas.size == picture.size
    first, second = (np.array(image.convert("RGBA").convert("RGBa"), float) for image in (canvas, picture))
    gaps = first - second
    for axis in (0, 1):
        gaps = sum(np.roll(gaps, shift, axis) for shift in range(PATCH)) / PATCH
    return abs(gaps).max()


def assert_alike(painter, *subject):
    assert difference(on_canvas(painter, *subject), in_python(*subject)) < TOLERANCE


@pytest.mark.parametrize(("kind", "shape", "blocks"), GRIDS)
@pytest.mark.parametrize("variant", VARIANTS)
def test_the_canvas_and_python_paint_the_same(painter, kind, shape, blocks, variant):
    made = maze.generate(*SHAPES[shape], kind=kind, shape=shape, seed="paint", **VARIANTS[variant])
    assert_alike(painter, made, {"blocks": blocks})


@pytest.mark.parametrize("kind", ["wall", "block"])
@pytest.mark.parametrize(
    ("look", "highlight"),
    [
        *((keys, None) for keys in THEMES.values()),
        ({"start_mark": "crown", "goal_mark": "dot"}, None),
        ({"paper": "none", "goal_mark": "flag"}, None),
        ({"paper": "d55e00"}, None),
        ({"paper": "navy", "start_color": "navy", "goal_color": "navy", "goal_mark": "gem"}, "distance"),
        ({}, "distance"),
        ({}, "flaws"),
    ],
)
def test_they_paint_a_look_the_same(painter, kind, look, highlight):
    assert_alike(painter, maze.generate(4, 5, kind=kind, braid=1, seed="look"), look, highlight)


@pytest.mark.parametrize("shape", ["hex", "triangle", "polar"])
@pytest.mark.parametrize(
    ("look", "highlight"),
    [({"paper": "none", "line_width": "3"}, None), ({"line_width": "0.25"}, "distance"), ({}, "flaws")],
)
def test_they_paint_lanes_the_same(painter, shape, look, highlight):
    assert_alike(painter, maze.generate(*SHAPES[shape], shape=shape, braid=1, seed="look"), look, highlight)


@pytest.mark.parametrize(
    ("settings", "look"), [({}, {}), ({"mask": "ring", "braid": 1}, THEMES["Space"]), ({}, {"paper": "none"})]
)
def test_they_paint_bridges_the_same(painter, settings, look):
    made = maze.generate(16, 16, kind="wall", bridges=1, seed=3, **settings)
    assert made.bridges
    assert_alike(painter, made, look)


@pytest.mark.parametrize(
    ("settings", "look"),
    [
        ({"kind": "wall", "rooms": 2}, {}),
        ({"rooms": 1}, THEMES["Space"]),
        ({"kind": "wall", "shape": "triangle", "rows": 7, "cols": 15}, {"paper": "none"}),
        ({"kind": "wall", "shape": "polar", "rows": 7}, {"paper": "0a9bb8"}),
    ],
)
def test_they_paint_gems_locks_and_their_order_the_same(painter, settings, look):
    assert_alike(painter, maze.generate(**{"rows": 14, "cols": 14} | settings, gems=6, locks=4, seed=1), look)


@pytest.mark.parametrize(("kind", "weight"), [("wall", "2.25"), ("block", "2.939")])  # whole pixels again
def test_they_weigh_walls_the_same(painter, kind, weight):
    assert_alike(painter, maze.generate(4, 5, kind=kind, seed="look"), {"line_width": weight})


def test_they_put_a_words_label_in_the_same_place(painter):
    made = maze.generate(4, 5, kind="wall", goal=(0, 1), seed="look")
    look = {"start_mark": "Start", "goal_mark": "The end", "start_color": "00f", "goal_color": "f00"}
    for color in ((0, 0, 255), (255, 0, 0)):
        spots = [
            np.argwhere((np.array(image.convert("RGB")) == color).all(axis=2))
            for image in (on_canvas(painter, made, look), in_python(made, look))
        ]
        assert np.allclose(*([*found.min(axis=0), *found.max(axis=0)] for found in spots), atol=1)


def test_they_take_the_same_looks_and_tell_words_alike(painter):
    marks = [*MARK_NAMES, "A", "Go", "🐭", "🐭🧀", "❤️", "👍🏽", "🇫🇷", "👨‍👩‍👧", "家", "constructor"]
    assert painter.evaluate("marks => marks.map(isWord)", marks) == [is_word(mark) for mark in marks]
    good = {"ink": "Navy", "paper": "NONE", "goal_color": "#F80", "start_mark": " 🐭 ", "line_width": "1.50"}
    assert painter.evaluate("lookOf", good) == look_keys(good)
    bad = {"ink": "none", "goal_mark": "x" * 13, "start_mark": "\u202eab", "line_width": "9", "blocks": "x"}
    assert painter.evaluate("lookOf", bad) == {}
    for key, text in bad.items():
        with pytest.raises(maze.MazeError):
            style_of({key: text})


def test_a_wall_one_pixel_thinner_is_noticed(painter):
    made = maze.generate(7, 9, kind="wall", seed="paint")
    assert difference(on_canvas(painter, made, {}), in_python(made, {"line_width": 7 / 8})) > TOLERANCE
