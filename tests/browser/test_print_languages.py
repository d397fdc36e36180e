"""The language of worksheets and books on the page."""

from urllib.parse import unquote

import numpy as np

from tests.browser.driving import enter, paste_link, settle, share, unfold, visitor
from tests.browser.test_worksheet_links import FIELD, saved, written
from tests.outside import font_file
from tests.unit import poppler

SMALL = "#v=1&kind=wall&rows=4&cols=4&seed=1"


def test_the_words_follow_the_menu_unless_they_were_changed(page, tmp_path):
    font_file("DejaVuSans.ttf")
    paste_link(page, f"{SMALL}&sheets=1&answers_word=Key")
    page.select_option(FIELD("lang"), "ru")
    page.wait_for_function("field => document.querySelector(field).value === 'Имя'", arg=FIELD("name_word"))
    pdf, link = saved(page), page.url
    assert poppler.texts(pdf) == [["Лабиринты", "Имя", "Сид «1»"], ["Лабиринты", "Key", "Сид «1»"]]
    assert "&page=a4&lang=ru&answers_word=Key&maze=" in link
    assert "title" not in link
    assert pdf == written(tmp_path, "sheets", "--link", link)

    page.select_option(FIELD("lang"), "ar")
    foot = poppler.pictured(saved(page))[3 * 278 :]
    assert np.argwhere(foot < 100)[:, 1].min() > 3 * 160  # the seed, in the device's letters, is on the right
    word, comma = "\u0645\u062a\u0627\u0647\u0629", "\u060c"
    enter(page, FIELD("title"), f"{word}{comma}")
    ink = poppler.pictured(saved(page))[: 3 * 25].min(axis=2) < 100
    left, *_, right = "".join(np.where(ink.any(axis=0), "#", " ")).split()
    assert 2 * len(left) < len(right)  # the comma follows its word, so it stands on the left
    paste_link(page, f"{SMALL}&sheets=1")
    assert [page.input_value(FIELD(name)) for name in ("lang", "title")] == ["en", "Mazes"]


def test_a_new_set_suits_the_visitor_and_a_stored_link_prints_as_before(browser, site):
    with visitor(browser, locale="es-MX") as context:
        page, fetched = context.new_page(), []
        context.on("request", lambda request: fetched.append(request.url))
        page.goto(site + SMALL)
        settle(page)
        share(page, "sheets")
        unfold(page)
        assert page.input_value(FIELD("title")) == "Laberintos"
        pdf = saved(page)
        assert (poppler.size(pdf), poppler.texts(pdf)[0][1]) == ((215.9, 279.4), "Nombre")
        assert "&page=letter&lang=es&" in page.url
        assert [url for url in fetched if url.endswith("/optional/paper.bin")]

        paste_link(page, f"{SMALL}&sheets=1&name_word=Nombre")
        pdf = saved(page)
        assert (poppler.size(pdf), poppler.texts(pdf)[0]) == ((210, 297), ["Mazes", "Nombre", 'Seed "1"'])
        assert "lang=" not in page.url

        enter(page, FIELD("hidden_list"), "[corazón]")
        assert "hidden_list=[heart]" in unquote(page.url)
        page.keyboard.press("Escape")
        with page.expect_event("dialog") as asked:  # since the form would be lost
            page.once("dialog", lambda dialog: dialog.dismiss())
            page.select_option("#language", "en")
        assert (asked.value.type, page.input_value("#language")) == ("confirm", "es")
