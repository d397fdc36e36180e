"""Where the page gives tricky mazes, and what it remembers of the levels."""

import pytest

import maze
from tests.browser.driving import fingerprint, keys_along, paste_link, press, set_level, settle, visitor
from tests.browser.test_worksheet_links import FIELD, saved, written


def test_a_later_visit_goes_on_at_the_level_reached(browser, site):
    with visitor(browser) as context:
        page = context.new_page()
        page.goto(site)
        settle(page)
        assert page.is_hidden("#level-reached")
        set_level(page, 4)
        assert fingerprint(page) == maze.generate(level=4, algorithm="tricky", seed=1).fingerprint
        assert page.text_content("#level-ages") == "ages 5 to 7 (an estimate)"
        page.goto(site)
        page.click("text=Go on at level 4")
        settle(page)
        assert fingerprint(page) == maze.generate(level=4, algorithm="tricky", seed=2).fingerprint
        assert page.is_hidden("#level-reached")


@pytest.mark.parametrize(("algorithm", "following"), [("dfs", "tricky"), ("prim", "prim")])
def test_the_next_maze_is_tricky_unless_another_algorithm_was_chosen(page, algorithm, following):
    made = maze.generate(3, 4, kind="wall", algorithm=algorithm, seed="next")
    paste_link(page, f"{made.link}&play=1")
    press(page, keys_along(maze.solve(made).path))
    page.get_by_role("button", name="Next maze").click()
    assert fingerprint(page) != made.fingerprint
    assert f"&algorithm={following}&rows=3&cols=4&" in page.url


def test_new_sets_are_tricky_and_say_so_in_their_links(page, tmp_path):
    paste_link(page, "#v=1&kind=wall&rows=6&cols=6&seed=class")
    page.click("#share")
    page.click("#sheets-tab")
    for name in ("sheets", "book"):
        page.check(f"#sheets-options [name=set][value={name}]")
        page.fill(FIELD("count"), "2")
        pdf, link = saved(page), page.url
        assert "#v=2&" in link
        assert f"&{name}_algorithm=tricky" in link
        assert written(tmp_path, name, "--link", link) == pdf
        assert written(tmp_path, name, "--link", link, "--algorithm", "dfs") != pdf
        paste_link(page, link.partition("#")[2].replace(f"&{name}_algorithm=tricky", ""))
        assert "_algorithm" not in page.url
        assert saved(page) != pdf
