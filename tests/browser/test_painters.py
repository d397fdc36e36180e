"""The canvas and Python each hold the rules for strokes, and have to paint the same picture."""

import html
import re

import numpy as np
import pytest
from PIL import Image

import maze
from maze.base.work import finish
from maze.cli import main
from maze.write.html.snippet import snippet_of
from tests.browser.driving import pixels, settle, visitor

# Pixels to a cell. At this size the widths of walls are whole pixels, so the canvas does not round them.
SCALE = 50
# The painters smooth edges differently, so means over patches this many pixels wide are compared. Of 255,
# smoothing makes them differ by up to 18, and a wall that is one pixel too thin by 26 or more.
PATCH, TOLERANCE = 7, 22

SHAPES = {"square": (7, 9), "hex": (7, 9), "triangle": (7, 15), "polar": (5, None)}
LOOKS = {
    "braided": {"braid": 0.5},
    "uncarved": {"goal": (2, 3), "stop_at_goal": True},
    "masked": {"mask": "ring"},
}
CASES = [
    (kind, shape, blocks, look)
    for kind in ("wall", "block")
    for shape in SHAPES
    for blocks in (("joined", "squares") if (kind, shape) == ("block", "square") else ("joined",))
    for look in LOOKS
]


@pytest.fixture(scope="module")
def player(browser):
    with visitor(browser, viewport={"width": 900, "height": 900}) as context:
        yield context.new_page()


def size_of(made):
    """Of a picture with a margin of one cell, in pixels."""
    return [(side + 2) * SCALE for side in made.grid.tiling.extent]


def on_canvas(player, site, made, blocks):
    """The embed's canvas, without and with the solution."""
    snippet = finish(snippet_of(made, site, {"blocks": blocks, "theme": "light"}))
    player.goto("about:blank")
    player.goto(html.unescape(re.search(r'src="([^"]*)"', snippet)[1]))
    width, height = np.ceil(size_of(made))
    player.add_style_tag(content=f"#maze {{ position: fixed; width: {width}px; height: {height}px }}")
    assert settle(player) == "ready"
    plain = pixels(player)
    player.get_by_role("button", name="Solution").dispatch_event("click")
    return plain, pixels(player)


def in_python(made, blocks, path, *flags):
    options = ["--link", made.link, "--blocks", blocks, "--size", str(round(size_of(made)[0]))]
    assert main(["generate", *options, *flags, "-o", str(path)]) == 0
    with Image.open(path) as file:
        picture = np.array(file.convert("RGB"), dtype=float)
    return picture


def difference(made, canvas, picture):
    """The most that a patch differs in a channel, leaving out the start, where the player's ring is."""
    assert canvas.shape == picture.shape
    [(x, y)] = (made.grid.tiling.centres(np.array([made.start_cell])) + 1) * SCALE
    ys, xs = np.indices(canvas.shape[:2]) + 0.5
    gaps = (canvas - picture) * (np.hypot(xs - x, ys - y) > 0.44 * SCALE)[..., None]
    for axis in (0, 1):
        gaps = sum(np.roll(gaps, shift, axis) for shift in range(PATCH)) / PATCH
    return abs(gaps).max()


@pytest.mark.parametrize(("kind", "shape", "blocks", "look"), CASES)
def test_the_canvas_and_python_paint_the_same(player, site, tmp_path, kind, shape, blocks, look):
    made = maze.generate(*SHAPES[shape], kind=kind, shape=shape, seed="paint", **LOOKS[look])
    plain, solved = on_canvas(player, site, made, blocks)
    assert difference(made, plain, in_python(made, blocks, tmp_path / "plain.png")) < TOLERANCE
    assert (
        difference(made, solved, in_python(made, blocks, tmp_path / "solved.png", "--solution")) < TOLERANCE
    )


def test_a_wall_one_pixel_thinner_is_noticed(player, site, tmp_path):
    made = maze.generate(7, 9, kind="wall", seed="paint")
    plain, _ = on_canvas(player, site, made, "joined")
    thinner = in_python(made, "joined", tmp_path / "thinner.png", "--line-width", str(7 / 8))
    assert difference(made, plain, thinner) > TOLERANCE
