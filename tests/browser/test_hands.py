"""The maze does what a finger or the wheel meant. The embed needs no Python, so these use it."""

import numpy as np
import pytest

import maze
from tests.browser.driving import PHONE, pixels, point_of, settle, spots_of, touch, visitor
from tests.browser.embedding import snippet

MAZE = maze.generate(5, 5, kind="wall", algorithm="dfs", seed="hands")
GOAL_COLOUR = (0xFF, 0x00, 0xFF)


def opened(context, site, m=MAZE, **options):
    page = context.new_page()
    page.goto(snippet(site, m, **options, **{"as": "url"}))
    assert settle(page) == "ready"
    page.focus("#maze")
    return page


def moves(page):
    return int(page.text_content(".score").split()[0])


def test_a_touch_runs_on_until_the_reader_says_otherwise_and_a_slipping_tap_counts(browser, site):
    with visitor(browser, **PHONE) as context:
        page = opened(context, site)
        assert (page.is_checked(".run-on"), page.text_content("#instructions")) == (True, "Swipe to move.")
        page.uncheck(".run-on")
        assert page.evaluate("localStorage['perfect-maze:choices']") == '[["run",false]]'
        page = opened(context, site)
        assert not page.is_checked(".run-on")
        start, second = np.array(point_of(page, MAZE, *maze.solve(MAZE).path[:2]))
        backwards = (start - second) / np.hypot(*(start - second))
        for slip in (0, 7, 15, 23):
            touch(page, [second.tolist(), (second + slip * backwards).tolist()])
            assert moves(page) == 1, slip
            page.tap(".restart")
        elsewhere = np.array(point_of(page, MAZE, (3, 3))[0])
        touch(page, [elsewhere.tolist(), (elsewhere - 18 * backwards).tolist()])
        assert moves(page) == 1  # away from the next cell, a short stroke is a swipe


def test_help_names_no_swipe_without_a_touch_screen(browser, site):
    with visitor(browser) as context:
        page = opened(context, site)
        assert (
            page.text_content(".help") == "Click the maze to play.Move with the arrow keys or WASD, or drag."
        )
        assert not page.is_checked(".run-on")


@pytest.mark.parametrize("viewport", [(1200, 600), (500, 900)])
def test_wheel_zoom_stays_under_the_pointer(browser, site, viewport):
    large = maze.generate(150, 150, algorithm="lattice", seed=1)
    with visitor(browser, viewport=dict(zip(("width", "height"), viewport, strict=True))) as context:
        page = opened(context, site, large, goal_color="ff00ff")

        def goal():
            return spots_of(pixels(page), GOAL_COLOUR).mean(axis=0)[::-1]

        page.keyboard.press("0")
        before = goal()
        page.mouse.move(*before)
        page.keyboard.down("Control")
        for _ in range(4):
            page.mouse.wheel(0, -200)
        page.wait_for_selector("#fit")
        assert np.hypot(*(goal() - before)) < 20  # a cell, by now
