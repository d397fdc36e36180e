"""Worksheets as Chromium prints them, and SVG as it draws it."""

import io
import subprocess
from itertools import product
from math import ceil

import numpy as np
import pytest
from PIL import Image

import maze
from maze.base.work import finish
from maze.draw.style import Style
from maze.grids import SHAPES
from maze.model.recipe import recipe_of
from maze.model.scene import scene_of
from maze.write.png import png_of
from maze.write.print.files import html_of
from maze.write.print.layouts import sheets_of
from maze.write.svg import svg_of
from tests.outside import program

DOTS_PER_MM = 3
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
CASES = {
    1: ({"kind": "wall", "rows": 24, "cols": 12}, "Friday’s mazes"),
    2: ({"rows": 14, "cols": 40}, "迷路のプリント、がんばってください。" * 11),
    4: ({"kind": "wall", "shape": "polar", "rows": 8}, "متاهات يوم الجمعة للصف الرابع " * 6),
    6: ({"shape": "hex", "rows": 12, "cols": 12}, "W" * 200),
}

# Texts that leave their page, and texts and mazes that lie on top of each other.
MISPLACED = """() => [...document.querySelectorAll(".page > svg")].flatMap(page => {
  const frame = page.getBoundingClientRect()
  const boxes = [...page.querySelectorAll(":scope > text, :scope > g")]
    .map(element => [element.outerHTML.slice(0, 40), element.getBoundingClientRect()])
  const outside = box => box.left < frame.left || box.right > frame.right
    || box.top < frame.top || box.bottom > frame.bottom
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.height, b.height, 30) / 3
  return boxes
    .filter(([, box]) => outside(box) || boxes.some(([, other]) => other !== box && overlap(box, other)))
    .map(([name]) => name)
})"""


@pytest.fixture
def tab(browser):
    page = browser.new_page()
    yield page
    page.close()


def show_sheets(tab, paper, per_page, count):
    settings, title = CASES[per_page]
    options = {"count": count, "per_page": per_page, "page": paper, "title": title}
    tab.set_content(finish(html_of(sheets_of(recipe_of(settings | {"seed": "print"}), options))).decode())


def printed(tab, folder, **how):
    pdf = tab.pdf(**how)
    assert b"/Subtype /Image" not in pdf
    subprocess.run(
        [program("pdftoppm"), "-r", str(25.4 * DOTS_PER_MM), "-", folder / "page"], input=pdf, check=True
    )
    return [np.asarray(Image.open(io.BytesIO(path.read_bytes()))) for path in sorted(folder.iterdir())]


def assert_whole_and_light(page):
    darkness, edge = 1 - page.mean(axis=2) / 255, 8 * DOTS_PER_MM
    assert darkness.sum() == pytest.approx(darkness[edge:-edge, edge:-edge].sum())
    assert darkness[45 * DOTS_PER_MM : -25 * DOTS_PER_MM].mean() > 0.005
    assert darkness.mean() < 0.12


@pytest.mark.parametrize(("paper", "per_page"), list(product(PAPERS, CASES)))
def test_no_page_is_blank_clipped_or_heavy_on_ink(tab, tmp_path, paper, per_page):
    count = per_page + 1
    show_sheets(tab, paper, per_page, count)
    tab.emulate_media(media="print")
    assert tab.evaluate(MISPLACED) == []
    pages = printed(tab, tmp_path, prefer_css_page_size=True)
    half = ceil(count / per_page)
    solved = [bool((abs(page - np.array([0xA6, 0x1C, 0])).max(axis=2) < 8).sum() > 50) for page in pages]
    assert solved == [False] * half + [True] * half
    for page in pages:
        assert np.divide(page.shape[1::-1], DOTS_PER_MM) == pytest.approx(PAPERS[paper], abs=1)
        assert_whole_and_light(page)


@pytest.mark.parametrize(("paper", "in_the_printer"), [("a4", "Letter"), ("letter", "A4")])
def test_the_other_paper_in_the_printer_adds_no_page(tab, tmp_path, paper, in_the_printer):
    show_sheets(tab, paper, 6, 12)
    pages = printed(tab, tmp_path, format=in_the_printer)
    assert len(pages) == 4
    for page in pages:
        assert_whole_and_light(page)


@pytest.mark.parametrize(("kind", "shape"), list(product(("block", "wall"), SHAPES)))
def test_the_png_looks_as_chromium_draws_the_svg(tab, kind, shape):
    m = maze.generate(12, 14, kind=kind, shape=shape, mask="ring", stop_at_goal=True, seed="alike")
    scene, style = scene_of(m, maze.solve(m).route), Style(size=600)
    tab.set_content(f'<body style="margin: 0">{svg_of(scene, style)}')
    theirs, ours = (
        np.asarray(Image.open(io.BytesIO(data)).convert("RGB"), dtype=int)
        for data in (tab.locator("svg").screenshot(), png_of(scene, style))
    )
    difference = abs(theirs - ours)
    assert difference.mean() < 1.5
    assert (difference.max(axis=2) > 128).sum() < 20  # the two smooth a sharp corner differently
