"""Masks from outlines, text, pictures and paint."""

import io

from PIL import Image, ImageDraw

import maze
from tests.browser.driving import alert, drag, fingerprint, paste_link, point_of, settle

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


def test_letters_are_bridged_or_cut_and_the_visitor_is_told(page):
    paste_link(page, ROOMS)
    page.select_option("#mask-source", "text")
    page.fill("#mask-text", "LOL")
    bridged = linked(page)
    assert "3 separate pieces" in page.text_content("#notes")
    assert maze.check(bridged).perfect
    page.select_option("#pieces", "largest")
    assert len(linked(page).cells()) < len(bridged.cells()) * 0.6
    assert "largest" in page.text_content("#notes")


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
