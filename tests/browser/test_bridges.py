"""A maze with bridges on the page: made with the form, and played from a link without Python."""

from itertools import pairwise

import numpy as np

import maze
from maze.base.work import finish
from maze.links.payload import address_of
from tests.browser.driving import (
    ARROWS,
    PHONE,
    choose,
    drag,
    fingerprint,
    paste_link,
    pixels,
    point_of,
    press,
    settle,
    share,
    spots_of,
    touch,
    visitor,
)

MADE = maze.generate(9, 11, kind="wall", bridges=1, seed=3)
PATH = maze.solve(MADE).path
STEPS = [np.subtract(b, a) for a, b in pairwise(PATH)]
KEYS = [ARROWS[tuple(np.sign(step))] for step in STEPS]
DIVE = next(move for move, step in enumerate(STEPS) if abs(step).max() == 2)
HOLD_TIME = "() => { const now = performance.now(); window.later = 0; performance.now = () => now + later }"
WALKER = (0x00, 0x72, 0xB2)


def playing(context, site):
    page = context.new_page()
    page.route("**/runtime-*/**", lambda route: context.faults.append("Python") or route.abort())
    page.goto(finish(address_of(MADE, site, {"play": "1"})))
    assert fingerprint(page) == MADE.fingerprint
    return page


def spoken(page):
    return page.text_content("#player [aria-live]")


def test_keys_go_beneath_and_a_screen_reader_is_told(browser, site):
    with visitor(browser) as context:
        page = playing(context, site)
        press(page, KEYS[:DIVE])
        assert f"{KEYS[DIVE][5:].lower()} under a bridge" in spoken(page)
        page.wait_for_timeout(400)
        seen = len(spots_of(pixels(page), WALKER))
        # Hold time still halfway through the tunnel, where the bridge hides the player.
        page.evaluate(
            "() => { const now = performance.now(); window.later = 0; performance.now = () => now + later }"
        )
        press(page, KEYS[DIVE : DIVE + 1])
        page.evaluate("later = 155")
        halfway = len(spots_of(pixels(page), WALKER))
        page.evaluate("later = 1000")
        assert halfway < 0.7 * seen < len(spots_of(pixels(page), WALKER))
        press(page, KEYS[DIVE + 1 :])
        assert f"{len(KEYS)} moves: the fewest possible!" in page.text_content(".finish")


def test_a_drag_a_tap_and_a_swipe_go_beneath(browser, site):
    with visitor(browser, **PHONE) as context:
        page = playing(context, site)
        page.uncheck(".run-on") if page.is_checked(".run-on") else page.dblclick(".run-on")
        here, there = (f"Row {row}, column {col}." for row, col in PATH[DIVE : DIVE + 2])
        points = point_of(page, MADE, *PATH[: DIVE + 2])
        drag(page, points)
        assert there in spoken(page)
        page.touchscreen.tap(*np.mean(points[-2:], axis=0))
        assert here in spoken(page)
        (away,) = point_of(page, MADE, (7, 8))
        touch(page, [(away + far * STEPS[DIVE][::-1]).tolist() for far in (0, 10, 25)])
        assert there in spoken(page)


def test_the_form_makes_bridges_and_gives_way_to_blocks(page):
    paste_link(page, maze.generate(9, 11, kind="wall", seed=3).link)
    page.fill("#bridges", "1")
    assert fingerprint(page) == MADE.fingerprint
    assert "#v=2&" in page.url
    share(page, "download")
    settle(page)
    assert page.locator("#format option[disabled]").count() == 6
    page.click("#close-sharing")
    choose(page, "Blocks")
    assert "Bridges need a wall maze of squares" in page.text_content("#notes")
    assert "#v=1&" in page.url
    assert page.is_disabled("#bridges")


def test_a_link_without_a_recipe_is_a_bridge_maze_too(browser, site):
    with visitor(browser) as context:
        page = context.new_page()
        page.goto(finish(address_of(maze.from_link(MADE.cells_link), site, {"play": "1"})))
        assert fingerprint(page) == MADE.fingerprint
        assert page.text_content("#maze-name") == "Bridge maze"
        assert float(page.input_value("#bridges")) > 0
