"""Making a gift, and getting one."""

from urllib.parse import unquote

import maze
from tests.browser.driving import PHONE, keys_along, press, settle, share, visitor

LINE = "<b>Grüße</b> & ♥ {time}"


def preview(page):
    page.wait_for_selector("#gift-send:enabled")
    settle(page)


def test_a_gift_is_made_sent_and_unwrapped_without_python(page, browser):
    share(page, "gift")
    page.fill("#gift-form [name=text]", "x" * 31)
    page.wait_for_selector("#gift-about:has-text('at most 30')")
    assert page.is_disabled("#gift-send")
    page.fill("#gift-form [name=text]", "Ida")
    page.fill("#gift-form [name=message]", LINE)
    page.fill("#gift-form [name=title]", "From Tom")
    preview(page)
    page.click("#gift-send")
    title, _, link = page.evaluate("navigator.clipboard.readText()").rpartition(" ")
    assert title == "From Tom"
    made = maze.from_link(link)
    assert (made.picture == maze.generate(hidden_text="Ida").picture).all()
    assert f"{maze.check(made).moves} moves" in page.inner_text("#gift-about")
    assert "Grüße" not in unquote(link)
    with page.expect_download() as download:
        page.click("#gift-letter")
    assert download.value.suggested_filename == f"maze-{made.fingerprint[:8]}.pdf"
    page.click("#close-sharing")

    with visitor(browser, **PHONE) as context:
        guest, requested = context.new_page(), []
        guest.on("request", lambda request: requested.append(request.url))
        guest.goto(link)
        guest.wait_for_selector(".playing")
        guest.reload()  # the address has kept the title and the line
        guest.wait_for_selector(".playing")
        assert guest.title() == guest.inner_text("#maze-name") == "From Tom"
        assert "Grüße" not in guest.content()
        press(guest, keys_along(maze.solve(made).path))
        assert guest.inner_text(".finish .outcome") == LINE
        assert not guest.query_selector(".finish .results, .finish b, .finish .next")
        assert not [url for url in requested if "pyodide" in url or "pyscript" in url]


def test_worksheets_take_a_list_of_words(page):
    share(page, "sheets")
    page.fill("[name=hidden_list]", "cat, [heart]")
    page.keyboard.press("Tab")
    page.wait_for_selector("#sheets-count:text-is('4 pages')")
    page.fill("[name=hidden_list]", "")
    page.click("#close-sharing")


def test_a_word_in_another_script_is_hidden_as_the_device_draws_it(page):
    share(page, "gift")
    page.fill("#gift-form [name=text]", "שי")
    preview(page)
    page.click("#gift-send")
    assert maze.from_link(page.evaluate("navigator.clipboard.readText()")).picture.sum() > 50
    page.click("#close-sharing")
