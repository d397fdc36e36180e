"""What was stored with an earlier release opens as the same maze on the page."""

import re
from urllib.parse import parse_qsl

import pytest

from tests.browser.driving import alert, fingerprint, fingerprint_of_link, paste_link, press, settle, visitor
from tests.browser.embedding import host_page
from tests.stored import BASE, FILES, GAMES, LINKS, PRINTED, REPLAYS, SNIPPETS, assert_prints


def test_the_links(page):
    for link, expected in LINKS.items():
        # The unit tests try every carver on release 2's masks. To the page they are all alike.
        if not re.search(r"algorithm=(?!dfs&).*&seed=two&.*&mask=", link):
            assert fingerprint_of_link(page, link) == expected, link


def test_links_to_play_and_challenges_need_no_python(browser, site):
    with visitor(browser) as context:
        context.route("**/*.bin", lambda route: route.abort())
        page = context.new_page()
        page.goto(site + next(link for link in LINKS if "&play=1" in link))
        settle(page)
        for link, expected in LINKS.items():
            keys = dict(parse_qsl(link))
            if "play" in keys:
                paste_link(page, link)
                assert (fingerprint(page), page.get_attribute("html", "data-mode")) == (expected, "play"), (
                    link
                )
            if "beat" in keys:
                assert f"{keys['beat'].partition(',')[0]} moves" in page.inner_text("#player")


def test_the_replays(page):
    for link, expected in REPLAYS.items():
        paste_link(page, link)
        keys = dict(parse_qsl(link))
        assert (fingerprint(page), page.input_value("#step")) == (expected, keys["step"]), link
        assert page.locator(".view canvas").count() == len(keys["watch"].split(","))


def test_the_files(page):
    for path, expected in FILES.items():
        paste_link(page, "#rows=2&cols=2&seed=other")
        page.set_input_files("#file", path)
        assert (settle(page), page.get_attribute("html", "data-fingerprint")) == ("ready", expected), (
            path,
            alert(page),
        )


# One that names a language would put the shared tab into it.
@pytest.mark.parametrize(
    "stored", [s for s in PRINTED if "&lang=" not in s["link"]], ids=lambda s: s["title"]
)
def test_a_link_to_worksheets_or_a_book(page, stored):
    paste_link(page, stored["link"])
    with page.expect_download() as saving:
        page.click("#save-sheets")
    assert_prints(saving.value.path().read_text(encoding="utf-8"), stored)


def assert_goes_on(page, game):
    """The game stands where it was left. Finished slowly, it shows the best time that was stored."""
    assert page.text_content(".score").startswith(f"{game['moves']} move")
    if "best" in game:
        press(page, game["keys_left"][:1])  # the clock stands until a move
        page.evaluate(
            "() => { performance.now = () => Performance.prototype.now.call(performance) + 600_000 }"
        )
        press(page, game["keys_left"][1:])
        page.evaluate("delete performance.now")
        assert page.locator(".results dd").nth(3).text_content() == game["best"]


@pytest.mark.parametrize("game", [game for game in GAMES if "link" in game])
def test_a_game_saved_by_the_page(page, game):
    paste_link(page, "#rows=2&cols=2&seed=other")
    page.evaluate("stored => Object.assign(localStorage, stored)", game["storage"])
    paste_link(page, game["link"])
    if "play=1" not in game["link"]:
        page.click("#play")
        settle(page)
    assert_goes_on(page, game)


@pytest.mark.parametrize("game", [game for game in GAMES if "snippet" in game])
def test_a_game_saved_by_the_element(browser, site, game):
    def restore(page):
        page.add_init_script(f"Object.assign(localStorage, {game['storage']!r})")

    with host_page(browser, game["snippet"].replace(BASE, site), restore) as page:
        page.wait_for_selector("perfect-maze[data-state=ready]").focus()
        assert_goes_on(page, game)


def test_the_snippets(browser, site):
    with host_page(browser, "".join(SNIPPETS).replace(BASE, site)) as page:
        embeds = page.query_selector_all("iframe, perfect-maze")
        for embed, expected in zip(embeds, SNIPPETS.values(), strict=True):
            embed.scroll_into_view_if_needed()
            if frame := embed.content_frame():
                frame.wait_for_url(re.compile("embed.html"))
                assert fingerprint(frame) == expected
            else:
                page.wait_for_function("element => element.dataset.state === 'ready'", arg=embed)
                assert embed.get_attribute("data-fingerprint") == expected
