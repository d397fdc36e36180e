"""What was stored with release 1 opens as the same maze on the page."""

import html
import re

import maze
from tests.browser.driving import fingerprint, hosting, paste_link, settle, visitor
from tests.release1 import BASE, FILES, GAME, LINKS, SNIPPETS, WORKSHEETS


def test_the_links(page):
    for link, expected in LINKS.items():
        paste_link(page, link)
        assert fingerprint(page) == expected, link


def test_the_files(page):
    for path, expected in FILES.items():
        paste_link(page, "#rows=2&cols=2&seed=other")
        page.set_input_files("#file", path)
        assert fingerprint(page) == expected, path.name


def test_the_saved_game(page):
    page.evaluate("stored => Object.assign(localStorage, stored)", GAME["storage"])
    paste_link(page, GAME["link"])
    page.click("#play")
    assert page.get_by_text(f"{GAME['moves']} moves").first.is_visible()


def test_the_worksheet_link(page):
    paste_link(page, WORKSHEETS["link"])
    with page.expect_download() as saving:
        page.click("#save-sheets")
    document = saving.value.path().read_text(encoding="utf-8")
    links = re.findall(r'data-link="([^"]*)"', document)
    assert [maze.from_link(html.unescape(link)).fingerprint for link in links] == 2 * WORKSHEETS[
        "fingerprints"
    ]
    assert "Class 4b" in document
    assert "size: 215.9mm 279.4mm" in document  # the link says paper=letter


def test_the_snippets(browser, site):
    markup = "".join(SNIPPETS).replace(BASE, site).encode()
    with hosting({"index.html": markup}) as port, visitor(browser) as context:
        page = context.new_page()
        page.goto(f"http://localhost:{port}/")
        for element, expected in zip(page.query_selector_all("iframe"), SNIPPETS.values(), strict=True):
            element.scroll_into_view_if_needed()
            frame = element.content_frame()
            frame.wait_for_url(re.compile("embed.html"))
            assert (settle(frame), fingerprint(frame)) == ("ready", expected)
