"""One action in the middle of another."""

import maze
from maze.base.work import finish
from maze.links.payload import address_of
from tests.browser.driving import (
    alert,
    fingerprint,
    keys_along,
    paste_link,
    point_of,
    press,
    settle,
    visitor,
)


def type_slowly(page, *pieces):
    """With a pause after each piece that is long enough for its maze to arrive."""
    for piece in pieces:
        page.keyboard.type(piece)
        page.wait_for_timeout(450)
        settle(page)


def test_a_half_typed_seed_is_left_as_typed(page):
    paste_link(page, "#seed=1")
    page.fill("#seed", "")
    page.wait_for_timeout(1200)
    type_slowly(page, "class ", "four")
    assert fingerprint(page) == maze.generate(seed="class four").fingerprint


def test_a_half_typed_size_costs_neither_the_endpoints_nor_an_entry_in_the_history(page):
    paste_link(page, "#seed=1&start=12,12")
    page.locator("#rows").select_text()
    type_slowly(page, "4", "0")
    page.keyboard.press("Enter")
    assert fingerprint(page) == maze.generate(40, seed=1, start=(12, 12)).fingerprint
    page.go_back()
    assert fingerprint(page) == maze.generate(seed=1, start=(12, 12)).fingerprint


def test_a_change_while_a_link_loads_builds_on_that_link(browser, site):
    with visitor(browser) as context:
        held = []
        context.route("**/stdlib.bin", lambda route: held.append(route))
        page = context.new_page()
        page.goto(f"{site}#kind=wall&algorithm=prim&shape=polar&rows=12&seed=teacher")
        page.fill("#rows", "7")
        page.press("#rows", "Enter")
        held.pop().continue_()
        expected = maze.generate(7, kind="wall", algorithm="prim", shape="polar", seed="teacher")
        assert fingerprint(page) == expected.fingerprint


def test_next_maze_does_not_wait_for_the_figures_of_the_last(browser, site):
    m = maze.generate(level=1, seed="friend")
    with visitor(browser) as context:
        context.route("**/*.bin", lambda _: None)
        page = context.new_page()
        page.goto(finish(address_of(m, site, {})))
        page.click("#play")
        page.wait_for_selector("[data-mode=play]")
        press(page, keys_along(maze.solve(m).path))
        page.get_by_role("button", name="Next maze").click()
        page.wait_for_selector("#maze-name:text-is('Level 2')")


def test_a_failed_start_keeps_the_link_and_a_later_request_recovers(browser, site):
    with visitor(browser) as context:
        context.route("**/stdlib.bin", lambda route: route.abort(), times=1)
        page = context.new_page()
        page.goto(f"{site}#seed=mine")
        assert settle(page) == "error"
        page.click("#play")
        assert (page.url.endswith("#seed=mine"), "sample" in page.text_content("#notes")) == (True, True)
        page.click("#new-maze")
        assert (settle(page), alert(page)) == ("ready", "")


def test_the_keys_still_play_after_a_click_on_a_control(page):
    m = maze.generate(8, 8, seed=1)
    paste_link(page, m.link)
    paste_link(page, "#v=3")
    page.click("#play")
    assert settle(page) == "ready"
    for control, key in zip(("#solve", "#zoom-in", ".hint"), keys_along(maze.solve(m).path), strict=False):
        page.click(control)
        page.keyboard.press(key)
    assert page.text_content(".score").startswith("3 moves")


def test_a_new_maze_drops_edits_that_are_still_waiting(page):
    paste_link(page, "#algorithm=lattice&rows=500&cols=500&seed=1")
    page.click("#edit")
    press(page, ["ArrowRight", " "] * 6)
    page.click("#new-maze")
    assert fingerprint(page) == maze.from_link(page.url).fingerprint
    assert "cells=" not in page.url


def test_a_shaky_tap_beside_an_endpoint_moves_nothing(page):
    m = maze.generate(60, 60, seed=1, start=(10, 10))
    paste_link(page, m.link)
    page.click("#move-ends")
    [(x, y)] = point_of(page, m, m.start)
    page.mouse.move(x + 14, y)
    page.mouse.down()
    page.mouse.move(x + 15, y + 1)
    page.mouse.up()
    assert fingerprint(page) == m.fingerprint


def test_a_link_copied_in_mid_replay_and_back_both_return_to_the_step(page):
    paste_link(page, "#seed=1&watch=astar,tremaux")
    page.wait_for_function("step.value > 3")
    page.click("#share")
    page.click("#copy-address")
    step = page.input_value("#step")
    page.click("#close-sharing")
    assert f"&watch=astar,tremaux&step={step}&maze=" in page.url
    assert page.input_value("#rival") == "tremaux"
    page.click("#new-maze")
    settle(page)
    page.go_back()
    settle(page)
    assert (page.get_attribute("html", "data-mode"), page.input_value("#step")) == ("watch", step)


def test_bad_worksheet_keys_show_an_error(page):
    assert paste_link(page, "#seed=1&sheets=2&per_page=5") == "error"
    assert "5" in alert(page)
