"""Making a gift, and getting one."""

from urllib.parse import unquote

import maze
from maze.cli import main
from tests.browser.driving import PHONE, box_at_rest, keys_along, press, settle, share, visitor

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
    page.fill("[name=count]", "0")  # which must not matter once it is out of sight
    page.fill("[name=hidden_list]", "cat, [heart]")
    page.keyboard.press("Tab")
    page.wait_for_selector("#sheets-count:text-is('4 pages')")
    assert page.locator("[name=count]:visible, [name=sheets_algorithm]:visible").count() == 0
    page.fill("[name=hidden_list]", "")
    page.fill("[name=count]", "12")
    page.click("#close-sharing")


def test_the_longest_line_fits_a_phone_and_the_receiver_is_led_to_make_a_gift(browser, site, capsys):
    line = ("We hope that you have a lovely day with all of us. " * 6)[:300]
    main(["link", "--hidden", "heart", "--seed", "a", "--message", line, "--base", site])
    link = capsys.readouterr().out.strip()
    with visitor(browser, **PHONE) as context:
        guest = context.new_page()
        guest.goto(link)
        guest.wait_for_selector(".playing")
        press(guest, keys_along(maze.solve(maze.from_link(link)).path))
        for width, height in (375, 600), (667, 331):
            guest.set_viewport_size({"width": width, "height": height})
            box = box_at_rest(guest.get_by_role("button", name="Play again"))
            assert guest.eval_on_selector(".gift-line", "line => line.scrollHeight - line.clientHeight") <= 2
            assert box["y"] + box["height"] <= height
        guest.get_by_role("button", name="Make your own").tap()
        guest.wait_for_selector("#gift-form")


def test_a_word_in_another_script_is_hidden_as_the_device_draws_it(page):
    share(page, "gift")
    page.fill("#gift-form [name=text]", "שי")
    preview(page)
    page.click("#gift-send")
    assert maze.from_link(page.evaluate("navigator.clipboard.readText()")).picture.sum() > 50
    page.click("#close-sharing")
