"""Worksheets on the page."""

from tests.browser.driving import (
    paste_link,
)


def test_a_worksheet_link_gives_the_same_set_again(page):
    def saved():
        with page.expect_download() as saving:
            page.click("#save-sheets")
        return saving.value.path().read_text()

    paste_link(page, "#kind=wall&rows=6&cols=6&seed=class")
    page.click("#share")
    page.click("#sheets-tab")
    page.fill("#sheets-options [name=title]", "迷路 <b>&")
    page.fill("#sheets-options [name=count]", "5")
    page.select_option("#sheets-options [name=per_page]", "4")
    first, link = saved(), page.url.partition("#")[2]
    assert first.count("<section") == 4  # two pages of mazes, two of answers
    assert "迷路 &lt;b&gt;&amp;" in first
    paste_link(page, "#seed=2&sheets=1")
    paste_link(page, link)
    assert saved() == first
