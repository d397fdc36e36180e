"""Worksheets and books on the page."""

import numpy as np
import pytest

from maze.cli import main
from tests.browser.driving import alert, paste_link, settle
from tests.outside import font_file
from tests.unit import poppler

FIELD = "#sheets-options [name={}]".format


def saved(page, button="#save-pdf"):
    with page.expect_download() as saving:
        page.click(button)
    return saving.value.path().read_bytes()


def written(folder, *words):
    assert main([*words, "-o", str(folder / "made.pdf")]) == 0
    return (folder / "made.pdf").read_bytes()


def test_a_worksheet_link_gives_the_same_set_again(page):
    paste_link(page, "#kind=wall&rows=6&cols=6&seed=class")
    page.click("#share")
    page.click("#sheets-tab")
    page.fill(FIELD("title"), "Tom <b>&")
    page.fill(FIELD("count"), "5")
    page.select_option(FIELD("per_page"), "4")
    first, link = saved(page, "#save-sheets"), page.url.partition("#")[2]
    assert first.count(b"<section") == 4  # two pages of mazes, two of answers
    assert b"Tom &lt;b&gt;&amp;" in first
    paste_link(page, "#seed=2&sheets=1")
    paste_link(page, link)
    assert saved(page, "#save-sheets") == first


def test_an_emptied_title_stays_out_but_release_1s_blank_one_does_not(page):
    paste_link(page, "#v=1&rows=4&cols=4&seed=1&sheets=1&per_page=1&paper=a4&title=")
    assert b">Mazes</text>" in saved(page, "#save-sheets")
    page.fill(FIELD("title"), "")
    untitled, link = saved(page, "#save-sheets"), page.url.partition("#")[2]
    assert b">Mazes</text>" not in untitled
    assert "&no_title=1" in link
    paste_link(page, "#seed=2&sheets=1")
    paste_link(page, link)
    assert saved(page, "#save-sheets") == untitled


def test_a_stored_link_keeps_its_paper_and_its_decimal_commas(page):
    paste_link(page, "#v=1&rows=4&cols=4&seed=1&sheets=1&page=a4&margin=1.25in")
    plain = saved(page, "#save-sheets")
    paste_link(page, "#v=1&rows=4&cols=4&seed=1&sheets=1&paper=a4&margin=1,250in")
    assert saved(page, "#save-sheets") == plain
    page.fill(FIELD("margin"), "1,250in")
    page.press(FIELD("margin"), "Enter")
    assert settle(page) == "error"
    assert "write 1250in or 1.25in" in alert(page)


def test_the_page_and_the_command_write_the_same_book(page, tmp_path):
    paste_link(page, "#rows=5&cols=5&seed=shelf&ink=000080&start_mark=In&sheets=1")
    page.check("[name=set][value=book]")
    for name, text in {"count": "6", "to_level": "6", "author": "Ада", "seed_word": ""}.items():
        page.fill(FIELD(name), text)
    for box in ("[value=hex]", "[value=polar]", "[value=block]", "[value=star]", "#with-qr"):
        page.check(f"#sheets-options {box}")
    page.select_option("#page-sizes", "6x9in")
    pdf, link = saved(page), page.url
    assert pdf == written(tmp_path, "book", "--link", link)
    paste_link(page, "#seed=2&sheets=1")
    paste_link(page, link.partition("#")[2])
    assert (page.locator("#sheets-preview img").count(), page.text_content("#sheets-count")) == (
        10,
        "10 pages",
    )
    assert saved(page) == pdf


def test_the_devices_fonts_print_emoji_and_other_scripts(page):
    font_file("NotoColorEmoji.ttf"), font_file("DejaVuSans.ttf")
    paste_link(page, "#kind=wall&rows=4&cols=4&seed=1&sheets=1&title=🧀+متاهة")
    pdf = saved(page)
    title = poppler.pictured(pdf, 1, 6)[: 24 * 6].astype(int)
    cheese, letters = np.argwhere(title[..., 0] - title[..., 2] > 120), np.argwhere(title.max(axis=2) < 60)
    assert min(len(cheese), len(letters)) > 300
    assert cheese[:, 1].min() > letters[:, 1].max()  # the line runs to the left
    assert all(poppler.fonts(pdf).values())
    assert paste_link(page, "#seed=1&sheets=1&title=a%F4%8F%BF%B0") == "error"
    assert "U+10FFF0" in alert(page)


def test_no_button_moves_when_an_error_comes_or_goes(page):
    paste_link(page, "#kind=wall&rows=4&cols=4&seed=1&sheets=2")
    controls = "#save-pdf", "#save-sheets", FIELD("title")
    page.fill(FIELD("count"), "999")
    before = [page.locator(control).bounding_box() for control in controls]
    page.press(FIELD("count"), "Enter")
    assert settle(page) == "error"
    assert [page.locator(control).bounding_box() for control in controls] == before
    page.fill(FIELD("count"), "2")
    assert saved(page).startswith(b"%PDF")


def test_pages_show_as_they_are_made_and_stop_keeps_them(page):
    page.evaluate("location.hash = '#seed=1&rows=3&cols=3&book=300&from_level=20&to_level=30'")
    page.wait_for_selector("#sheets-preview img[alt='Page 4']:not(.stale)", state="attached")
    page.get_by_role("button", name="Stop").click()
    assert settle(page) == "ready"
    done, total = map(int, page.text_content("#sheets-count").split()[::2])
    assert 4 <= done == page.locator("#sheets-preview img:not(.stale)").count() < total


@pytest.mark.parametrize("by_keys", [False, True])
def test_print_hands_the_pages_to_the_browser(page, by_keys):
    paste_link(page, "#kind=wall&rows=4&cols=4&seed=1&sheets=2")
    page.evaluate("document.querySelector('#printed')?.remove()")
    if by_keys:
        page.keyboard.press("Control+p")
    else:
        page.click("#print-sheets")
    page.frame_locator("#printed").locator(".page").nth(3).wait_for(state="attached")
