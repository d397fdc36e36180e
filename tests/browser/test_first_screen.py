"""What the bare page shows."""

from playwright.sync_api import expect

import maze
from maze.site.page import FIRST_MAZE
from tests.browser.driving import choose, enter, fingerprint, paste_link, visitor


def test_the_bare_page_shows_an_optimum_and_its_settings_with_no_python(browser, site):
    first = maze.from_link(FIRST_MAZE)
    assert maze.check(first).optimal
    with visitor(browser, viewport={"width": 1280, "height": 600}) as context:  # 720, less a browser's bars
        context.route("**/*.bin", lambda _: None)
        page = context.new_page()
        page.goto(site)
        expect(page.locator("#headline")).to_have_text("618 cells open: optimal")
        assert page.get_attribute("html", "data-fingerprint") == first.fingerprint
        assert page.input_value("#algorithm") == "optimal"
        for control in ("#rows", "#cols", "#algorithm", "#start", "#goal", "#today", "#headline"):
            expect(page.locator(control)).to_be_in_viewport(ratio=1)
        assert page.get_attribute("optgroup:has([value=optimal])", "label") == "For the fewest blocks"


def test_an_optimum_that_follows_the_border_says_why_and_offers_tricky(page):
    paste_link(page, "#algorithm=optimal&rows=16&cols=15&seed=1")
    assert page.is_hidden("#make-tricky")
    enter(page, "#rows", "15")
    assert "border" in page.inner_text("#character")
    page.click("#make-tricky")
    assert fingerprint(page) == maze.generate(15, 15, algorithm="tricky", seed=1).fingerprint
    assert page.is_hidden("#make-tricky")


def test_the_first_tap_on_walls_brings_no_note(page):
    paste_link(page, "")
    choose(page, "Walls")
    assert (page.input_value("#algorithm"), page.text_content("#notes")) == ("dfs", "")
