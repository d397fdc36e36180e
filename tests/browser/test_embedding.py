"""The player inside a page on another origin, served with no special headers."""

import gzip
import json
import re
from contextlib import contextmanager
from itertools import pairwise

import pytest

import maze
from maze.base.packing import pack, unpack
from maze.base.work import finish
from maze.write.html.snippet import snippet_of
from tests.browser.driving import (
    PHONE,
    ROUTE_COLOUR,
    alert,
    fingerprint,
    hosting,
    keys_along,
    paste_link,
    pixels,
    press,
    settle,
    spots_of,
    touch,
    visitor,
)

MAZE = maze.generate(6, 6, kind="wall", seed="embed")
HOST = """<!doctype html><meta name="viewport" content="width=device-width"><body style="margin:0">
<input id="field" autofocus>{}<div style="height:3000px"></div>
<script>heard = []; addEventListener("message", ({{data}}) => heard.push(data))</script>"""


def snippet(site, m=MAZE, **options):
    return finish(snippet_of(m, site, options))


@contextmanager
def host_page(browser, markup, **options):
    with (
        hosting({"index.html": HOST.format(markup).encode()}) as port,
        visitor(browser, **options) as context,
    ):
        page = context.new_page()
        page.requested = []
        page.on("request", lambda request: page.requested.append(request.url.partition("#")[0]))
        page.goto(f"http://localhost:{port}/")
        yield page


def frames(page):
    found = [element.content_frame() for element in page.query_selector_all("iframe")]
    for frame in found:
        frame.wait_for_url(re.compile("127.0.0.1"))
    return found


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts" '])
def test_two_embeds_play_without_python_and_mind_their_manners(browser, site, files, sandbox):
    other = maze.generate(100, 100, shape="hex", mask="star", seed=2)
    markup = (snippet(site) + snippet(site, other)).replace("<iframe ", f"<iframe {sandbox}")
    with host_page(browser, markup) as page:
        first, second = frames(page)
        assert (fingerprint(first), fingerprint(second)) == (MAZE.fingerprint, other.fingerprint)
        assert page.evaluate("document.activeElement.id") == "field"
        first.click("#maze", position={"x": 5, "y": 5})
        press(page, ["ArrowUp", *keys_along(maze.solve(MAZE).path), "ArrowDown", "ArrowDown"])
        page.wait_for_function("heard.length")
        [message] = page.evaluate("heard")
        assert (message["type"], message["moves"]) == ("maze:solved", maze.solve(MAZE).moves)
        assert message["seconds"] >= 0
        assert (page.evaluate("scrollY"), second.text_content(".score")) == (0, "0 moves · 0:00")
        page.mouse.wheel(0, 300)
        page.wait_for_function("scrollY > 0")
        assert {url for url in page.requested if "127.0.0.1" in url} == {f"{site}embed.html"}
    assert len(gzip.compress(files["embed.html"])) <= 40_000


def test_on_a_phone_a_swipe_scrolls_the_host_until_the_maze_is_tapped(browser, site):
    with host_page(browser, snippet(site), **PHONE) as page:
        [frame] = frames(page)
        settle(frame)
        assert page.evaluate("document.documentElement.scrollWidth") == 375
        maze_box, score_box = (frame.locator(part).bounding_box() for part in ("#maze", ".score"))
        assert 300 < maze_box["y"] + maze_box["height"] <= score_box["y"]
        touch(page, [(250, y) for y in range(250, 200, -5)] + [(250, 205)] * 20)
        page.wait_for_function("scrollY > 0")
        page.wait_for_timeout(700)  # for the fling to end
        page.evaluate("scrollTo(0, 0)")
        page.touchscreen.tap(250, 200)
        path = maze.solve(MAZE).path
        for (row, col), (next_row, next_col) in pairwise(path):
            touch(page, [(15 + 30 + (next_col - col) * n, 170 + (next_row - row) * n) for n in (0, 20, 40)])
        assert "fewest possible!" in frame.text_content(".finish")
        assert page.evaluate("scrollY") == 0


def test_the_theme_and_a_withheld_solution(browser, site):
    with host_page(browser, snippet(site, theme="dark") + snippet(site, solution=False)) as page:
        dark, secret = frames(page)
        dark.click("#solution")
        assert pixels(dark)[2, 2].sum() < 100
        assert len(spots_of(pixels(dark), ROUTE_COLOUR))
        assert dark.get_attribute("#full-page", "href") == f"index.html{MAZE.link}"
        settle(secret)
        assert [b.text_content() for b in secret.query_selector_all("button") if b.is_visible()] == [
            "Restart"
        ]


def test_where_storage_is_denied_new_maze_and_the_full_page_still_start_python(strict_browser, site):
    markup = snippet(site, new_maze=True) + f'<iframe src="{site}#seed=framed" width=600 height=600></iframe>'
    with host_page(strict_browser, markup) as page:
        player, full = frames(page)
        assert player.evaluate("() => { try { localStorage.length; return false } catch { return true } }")
        assert fingerprint(full) == maze.generate(seed="framed").fingerprint
        assert fingerprint(player) == MAZE.fingerprint
        player.click("#new-maze")
        assert fingerprint(player) != MAZE.fingerprint
        assert maze.from_link(player.get_attribute("#full-page", "href")).fingerprint == fingerprint(player)


def test_a_large_maze_is_carved_from_its_recipe(browser, site):
    large = maze.generate(201, 200, algorithm="lattice", seed=1)
    assert len(snippet(site, large)) < 500
    with host_page(browser, snippet(site, large)) as page:
        assert fingerprint(frames(page)[0]) == large.fingerprint


def test_a_damaged_or_oversized_payload_shows_an_error(browser, site):
    packed = re.search(r"maze=([\w-]+)", snippet(site))[1]
    line, _, body = unpack(packed, 10_000, "").partition(b"\n")

    def with_header(**changes):
        return pack(json.dumps(json.loads(line) | changes).encode() + b"\n" + body)

    cases = {
        "": "no maze",
        f"v=2&maze={packed}": "version",
        f"maze={pack(bytes(50_000_000))}": "larger",
        **dict.fromkeys(
            (
                f"maze={damaged}"
                for damaged in (
                    packed[:-9],
                    packed[:40] + "AAAA" + packed[44:],
                    "***",
                    with_header(rows=10**9),
                    with_header(shape="polar", rows=10**9),
                    with_header(start=-1),
                    with_header(link="/elsewhere"),
                )
            ),
            "damaged",
        ),
    }
    with visitor(browser) as context:
        for keys, cause in cases.items():
            page = context.new_page()
            page.goto(f"{site}embed.html#{keys}")
            assert (settle(page), cause in alert(page)) == ("error", True), keys[:60]
            page.close()


def test_share_gives_the_commands_snippet_with_a_live_preview(page, site):
    paste_link(page, MAZE.link)
    page.click("#share")
    page.click("#embed-tab")
    page.select_option("#embed-options [name=theme]", "dark")
    settle(page)
    assert page.input_value("#snippet").startswith(
        f'<iframe src="{site}embed.html#v=1&amp;theme=dark&amp;maze='
    )
    assert fingerprint(frames(page)[0]) == MAZE.fingerprint


def test_an_opened_maze_embeds_and_links_to_the_full_page(page, browser, site):
    opened = maze.load("tests/samples/gaps.txt")
    with host_page(browser, snippet(site, opened)) as host:
        [frame] = frames(host)
        assert fingerprint(frame) == opened.fingerprint
        paste_link(page, frame.get_attribute("#full-page", "href").removeprefix("index.html"))
    assert fingerprint(page) == opened.fingerprint


def test_the_example_page_hears_the_finish(browser, site):
    with visitor(browser) as context:
        page = context.new_page()
        page.goto(f"{site}example.html")
        [frame] = frames(page)
        settle(frame)
        frame.focus("#maze")
        press(page, keys_along(maze.solve(maze.from_link(frame.get_attribute("#full-page", "href"))).path))
        page.wait_for_selector("#result:has-text('Solved in')")
