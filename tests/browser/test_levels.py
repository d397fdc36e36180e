"""Where the page gives tricky mazes, and what it remembers of the levels."""

import maze
from tests.browser.driving import fingerprint, paste_link, set_level, settle, visitor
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
