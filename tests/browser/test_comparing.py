"""The dialog that compares the maze on screen with `optimal`."""

import maze
from tests.browser.driving import ROUTE_COLOUR, fingerprint, paste_link, pixels, settle, spots_of


def test_one_tap_compares_the_maze_on_screen_and_the_optimum_can_be_kept(page):
    grown, best = (maze.generate(20, 20, algorithm=name, seed="pair") for name in ("frontier", "optimal"))
    paste_link(page, grown.link)
    before = fingerprint(page)
    page.click("#compare")
    assert settle(page) == "ready"
    assert page.inner_text("#own-headline") == f"{len(grown.cells())} blocks removed"
    assert page.inner_text("#rival-headline") == "278 blocks removed"
    assert not len(spots_of(pixels(page, "#rival-maze"), ROUTE_COLOUR))
    page.check("#comparison-routes")
    assert all(len(spots_of(pixels(page, f"#{side}-maze"), ROUTE_COLOUR)) for side in ("own", "rival"))
    page.keyboard.press("Escape")
    assert fingerprint(page) == before

    page.click("#compare")
    page.click("#use-rival")
    assert fingerprint(page) == best.fingerprint
    assert page.is_hidden("#comparison")
    assert "optimal" in page.inner_text("#headline")

    page.click("text=Compare with plain growth")
    page.click("#use-rival")
    assert fingerprint(page) == maze.generate(20, 20, algorithm="dfs", seed="pair").fingerprint


def test_a_long_comparison_can_be_stopped_and_walls_have_none(page):
    paste_link(page, maze.generate(700, 700, algorithm="lattice", seed=1).link)
    before = fingerprint(page)
    page.click("#compare")
    page.click("#comparison #stop")
    assert fingerprint(page) == before
    assert page.is_hidden("#comparison")
    assert page.locator("#views #messages").count() == 1
    paste_link(page, maze.generate(5, 5, kind="wall", seed=1).link)
    assert page.is_hidden("#compare")


def test_densest_is_in_the_menu_only_where_a_link_names_it(page):
    for algorithm in ("densest", "optimal"):
        paste_link(page, maze.generate(5, 5, algorithm=algorithm, seed=1).link)
        offered = page.eval_on_selector("[name=algorithm]", "menu => [...menu.options].map(one => one.value)")
        assert "optimal" in offered
        assert ("densest" in offered) == (algorithm == "densest")


def test_the_comparison_fits_a_phone_held_sideways(page):
    paste_link(page, maze.generate(8, 8, seed=1).link)
    size = page.viewport_size
    page.set_viewport_size({"width": 667, "height": 331})
    page.click("#compare")
    assert settle(page) == "ready"
    overflow = page.eval_on_selector("#comparison", "dialog => dialog.scrollHeight - dialog.clientHeight")
    page.keyboard.press("Escape")
    page.set_viewport_size(size)
    assert overflow == 0
