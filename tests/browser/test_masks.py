"""Masks from outlines, text, pictures and paint."""

import io

import pytest
from PIL import Image, ImageDraw

import maze
from maze.grids.masks import mask_of_cells
from tests.browser.driving import alert, drag, enter, fingerprint, paste_link, pixels, point_of, settle
from tests.unit.test_masking import pieces_of, proportions

ROOMS = "#kind=wall&rows=20&cols=20&seed=1"


def linked(page):
    """The maze that the address gives on a machine with no browser, which must be the one on screen."""
    shown = fingerprint(page)
    m = maze.from_link(page.url)
    assert m.fingerprint == shown
    return m


def test_an_outline(page):
    paste_link(page, ROOMS)
    page.select_option("#mask-source", "heart")
    assert linked(page) == maze.generate(20, 20, kind="wall", seed=1, mask="heart")


def test_a_picture_with_its_threshold_and_invert(page):
    picture = Image.new("L", (100, 100), 255)
    ImageDraw.Draw(picture).ellipse((0, 0, 99, 99), fill=100)
    picture.save(data := io.BytesIO(), "PNG")
    paste_link(page, ROOMS)
    page.select_option("#mask-source", "picture")
    page.set_input_files(
        "#mask-picture", {"name": "a.png", "mimeType": "image/png", "buffer": data.getvalue()}
    )
    assert (10, 10) in linked(page).cells()
    assert (0, 0) not in linked(page).cells()
    page.check("#mask-invert")
    assert (10, 10) not in linked(page).cells()
    page.uncheck("#mask-invert")
    page.locator("#mask-threshold").fill("50")
    assert settle(page) == "error"
    assert "empty" in alert(page)


def test_a_drawing(page):
    drawing = (
        b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle cx="4" cy="4" r="4"/></svg>'
    )
    paste_link(page, ROOMS)
    page.select_option("#mask-source", "picture")
    page.set_input_files("#mask-picture", {"name": "a.svg", "mimeType": "image/svg+xml", "buffer": drawing})
    assert abs(len(linked(page).cells()) - 3.14 * 10**2) < 10


def test_painting_with_undo(page):
    m = maze.from_link(ROOMS)
    paste_link(page, ROOMS)
    page.click("#paint")
    page.select_option("#brush", "0")
    page.click("#carve-paint")
    assert settle(page) == "error"
    page.click("#dismiss")
    drag(page, point_of(page, m, (5, 2), (5, 6)))
    drag(page, point_of(page, m, (9, 2), (9, 6)))
    page.keyboard.press("Escape")
    page.click("#paint")
    page.click("#undo-paint")
    page.click("#carve-paint")
    assert linked(page).cells() == [(5, col) for col in range(2, 7)]


def write(page, text):
    page.select_option("#mask-source", "text")
    before = fingerprint(page)
    page.fill("#mask-text", text)
    page.wait_for_selector(f"html:not([data-fingerprint='{before}'])")
    return linked(page)


def test_a_name_is_joined_at_its_feet_and_fills_the_grid(page):
    paste_link(page, ROOMS)
    m = write(page, "TILT")
    assert not page.text_content("#notes")
    rows, cols = zip(*m.cells(), strict=True)
    assert (min(rows), max(rows)) == (0, m.rows - 1)
    assert max(cols) - min(cols) >= m.cols - 3
    assert len(pieces_of({cell for cell in m.cells() if cell[0] < m.rows - 2})) == 4


def test_long_text_wraps_and_the_size_comes_back_afterwards(page):
    paste_link(page, "#rows=20&cols=21&seed=1")
    assert 1 < proportions(write(page, "Happy birthday to you Grandma")) < 2.5
    assert proportions(write(page, "A\nB\nC")) < 0.5
    assert write(page, "HI").rows < 25
    page.select_option("#mask-source", "heart")
    assert (linked(page).rows, linked(page).cols) == (20, 21)


def test_lettering_on_a_large_round_grid_is_solid_ink_and_no_speckle(page):
    paste_link(page, "#kind=block&shape=polar&rows=15&seed=1")
    assert write(page, "Happy Birthday").rows > 100
    grey = pixels(page).mean(axis=2)
    assert (grey < 80).sum() > 0.35 * (grey < 250).sum()  # strokes give half, and the bitmap an eighth


def test_text_is_not_left_behind_by_a_change_that_follows_at_once(page):
    paste_link(page, ROOMS)
    write(page, "O")
    page.evaluate(
        """() => {
            const text = Object.assign(document.querySelector("#mask-text"), {value: "OOOO"});
            text.dispatchEvent(new Event("input"));
            document.querySelector("#new-maze").click();
        }"""
    )
    assert proportions(linked(page)) > 3


def test_an_unfinished_painting_follows_the_grid_and_loses_no_detail(page):
    paste_link(page, ROOMS)
    page.select_option("#mask-source", "")
    page.click("#paint")
    page.select_option("#brush", "0")
    page.click("#clear-paint")
    drag(page, point_of(page, maze.from_link(ROOMS), (5, 2), (5, 6)))
    for rows in ("4", "22"):
        enter(page, "#rows", rows)
    assert page.get_attribute("html", "data-mode") == "paint"
    drag(page, point_of(page, linked(page), (6, 7), (8, 7)))
    page.keyboard.press("Escape")
    enter(page, "#rows", "24")
    page.click("#paint")
    page.click("#carve-paint")
    assert linked(page).cells() == [*((7, col) for col in range(2, 8)), (8, 7), (9, 7)]


def test_a_round_mask_keeps_its_form_when_the_rings_change(page):
    tiling = maze.generate(12, shape="polar").grid.tiling
    x, y = (tiling.centres(tiling.all_cells()) - tiling.radius).T
    mask = mask_of_cells((abs(x) < 8) & (abs(y) < 4), tiling)
    paste_link(page, f"#kind=wall&shape=polar&rows=12&seed=1&mask={mask}")
    for rings in ("2", "20"):
        enter(page, "#rows", rings)
    assert proportions(linked(page)) == pytest.approx(2, abs=0.25)
    assert len(linked(page).cells()) > 300
    enter(page, "#rows", "12")
    assert linked(page).recipe.mask == mask
