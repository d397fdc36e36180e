"""The iframe inside a page on another origin."""

import io
import json
import re

import pytest
from PIL import Image

import maze
from maze.base.packing import pack, unpack
from maze.write.html.snippet import daily_snippet
from tests.browser.driving import (
    PHONE,
    ROUTE_COLOUR,
    fingerprint,
    keys_along,
    paste_link,
    pixels,
    press,
    settle,
    spots_of,
    touch,
    visitor,
)
from tests.browser.embedding import MAZE, element, frames, host_page, snippet, solving_keys

SIDEWAYS = PHONE | {"viewport": {"width": 667, "height": 331}}


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts" '])
def test_two_embeds_play_without_python_and_mind_their_manners(browser, site, sandbox):
    other = maze.generate(100, 100, shape="hex", mask="star", seed=2)
    markup = (snippet(site) + snippet(site, other)).replace("<iframe ", f"<iframe {sandbox}")
    with host_page(browser, markup) as page:
        first, second = frames(page)
        assert (fingerprint(first), fingerprint(second)) == (MAZE.fingerprint, other.fingerprint)
        assert page.evaluate("document.activeElement.id") == "field"
        first.click("#maze", position={"x": 5, "y": 5})
        page.mouse.wheel(0, 100)
        page.wait_for_function("scrollY == 100")
        press(page, ["ArrowUp", *solving_keys()])
        page.wait_for_function("heard.length")
        [message] = page.evaluate("heard")
        assert message.pop("seconds") >= 0
        fewest = dict.fromkeys(("moves", "fewest"), maze.solve(MAZE).moves)
        assert message == {"type": "maze:solved", "fingerprint": MAZE.fingerprint, **fewest}
        assert (page.evaluate("scrollY"), second.text_content(".score")) == (100, "0 moves · 0:00")
        page.keyboard.press("ArrowDown")  # the finish has given the keys back
        page.wait_for_function("scrollY > 100")
        assert {url for url in page.requested if "127.0.0.1" in url} == {
            f"{site}embed.html",
            f"{site}perfect-maze.js",
        }


def test_on_a_phone_a_swipe_scrolls_the_host_until_the_maze_is_tapped(browser, site):
    with host_page(browser, snippet(site), **PHONE) as page:
        [frame] = frames(page)
        settle(frame)
        assert page.evaluate("document.documentElement.scrollWidth") == 375
        maze_box, score_box = (frame.locator(part).bounding_box() for part in ("#maze", ".score"))
        assert 300 < maze_box["y"] + maze_box["height"] <= score_box["y"]
        frame.tap("#solution")
        touch(page, [(250, y) for y in range(250, 200, -5)] + [(250, 205)] * 20)
        page.wait_for_function("scrollY > 0")
        page.wait_for_timeout(700)  # for the fling to end
        page.evaluate("scrollTo(0, 0)")
        page.touchscreen.tap(250, 200)
        path, swipes = maze.solve(MAZE).path, 0
        while (made := int(frame.text_content(".score").split()[0])) < len(path) - 1:
            (row, col), (next_row, next_col) = path[made : made + 2]
            touch(page, [(300 + (next_col - col) * n, 90 + (next_row - row) * n) for n in (0, 20, 40)])
            swipes += 1
            assert swipes < len(path) / 2  # each runs on to a fork
        assert "fewest possible!" in frame.text_content(".finish")
        assert page.evaluate("scrollY") == 0


def test_the_theme_and_a_withheld_solution(browser, site):
    with host_page(browser, snippet(site, theme="dark") + snippet(site, solution=False)) as page:
        dark, secret = frames(page)
        dark.click("#solution")
        assert pixels(dark)[2, 2].sum() < 100
        assert len(spots_of(pixels(dark), ROUTE_COLOUR))
        assert dark.get_attribute("#full-page", "href") == f"{site}index.html{MAZE.link}"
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


def test_a_sandbox_that_keeps_python_out_is_named_and_the_maze_stays(browser, site):
    markup = snippet(site, new_maze=True).replace("<iframe ", '<iframe sandbox="allow-scripts" ')
    with host_page(browser, markup) as page:
        [frame] = frames(page)
        frame.click("#new-maze")
        frame.get_by_text("lacks allow-same-origin").wait_for()
        assert frame.get_attribute("html", "data-fingerprint") == MAZE.fingerprint


def test_a_large_maze_is_carved_from_its_recipe(browser, site):
    large = maze.generate(201, 200, algorithm="lattice", seed=1)
    assert len(snippet(site, large)) < 500
    with host_page(browser, snippet(site, large)) as page:
        frame = frames(page)[0]
        frame.wait_for_selector(".waiting:has-text('Loading the maze')")
        assert fingerprint(frame) == large.fingerprint


def test_a_damaged_or_oversized_payload_shows_an_error(browser, site):
    packed = re.search(r"maze=([\w-]+)", snippet(site))[1]
    line, _, body = unpack(packed, 10_000, "").partition(b"\n")

    def with_header(**changes):
        return pack(json.dumps(json.loads(line) | changes).encode() + b"\n" + body)

    cases = {
        "": "no maze",
        f"v=3&maze={packed}": "version",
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
            assert settle(page) == "error", keys[:60]
            # Not by Playwright's selectors, which see into a shadow root as a plain script does not.
            assert cause in page.evaluate("document.querySelector('[role=alert]').innerText"), keys[:60]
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
    page.select_option("#embed-options [name=as]", "element")
    page.check("#embed-options [name=clear]")
    page.uncheck("#embed-options [name=show_link]")
    page.fill("#embed-options [name=word_hint]", "Tipp")
    page.wait_for_selector("#embed-preview perfect-maze .hint:has-text('Tipp')")
    options = {"theme": "dark", "paper": "none", "hide": "link", "word_hint": "Tipp"}
    assert page.input_value("#snippet") == snippet(site, **options, **{"as": "element"})
    page.select_option("#embed-options [name=as]", "url")
    page.check("#embed-options [name=daily]")
    settle(page)
    assert page.input_value("#snippet") == daily_snippet(site, options | {"as": "url"})
    assert frames(page)[0].text_content(".aim:not(:empty)") == "Maze of the day"


def test_an_opened_maze_embeds_and_links_to_the_full_page(page, browser, site):
    opened = maze.load("tests/samples/gaps.txt")
    with host_page(browser, snippet(site, opened)) as host:
        [frame] = frames(host)
        assert fingerprint(frame) == opened.fingerprint
        paste_link(page, frame.get_attribute("#full-page", "href").removeprefix(f"{site}index.html"))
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


def test_a_bare_address_may_keep_its_entities_and_a_frame_lose_its_style(browser, site):
    markup = re.sub(r'style="[^"]*"', "", snippet(site, paper="none", word_hint="Tipp & Rat", lang="de"))
    with host_page(
        browser, "<body bgcolor=#ffeecc>" + markup.replace("&amp;", "&amp;amp;"), color_scheme="dark"
    ) as page:
        [frame] = frames(page)
        assert fingerprint(frame) == MAZE.fingerprint
        assert (frame.text_content(".hint"), frame.get_attribute("html", "lang")) == ("Tipp & Rat", "de")
        assert frame.locator("#maze").bounding_box()["height"] > 400
        picture = Image.open(io.BytesIO(page.locator("iframe").screenshot())).convert("RGB")
        assert picture.getpixel((20, 20)) == (0xFF, 0xEE, 0xCC)


def test_no_embed_outgrows_a_sideways_phone(browser, site):
    old = re.sub(r'style="[^"]*"', 'style="width:100%;height:715px;border:0"', snippet(site))
    # Emulation leaves a frame of another origin with the real screen.
    screen = "Object.defineProperties(screen, {width: {value: 667}, height: {value: 331}})"
    markup = snippet(site) + old + element(site)
    with host_page(browser, markup, lambda page: page.add_init_script(screen), **SIDEWAYS) as page:
        for holder, least in zip([*frames(page), page], (280, 200, 280), strict=True):
            holder.wait_for_selector("perfect-maze[data-state=ready]")
            for keys in ([], solving_keys()):
                holder.focus("#maze")
                press(page, keys)
                assert holder.locator("perfect-maze").bounding_box()["height"] <= 331
                assert keys or holder.locator("#maze").bounding_box()["height"] >= least


@pytest.mark.parametrize("leave", ["field.focus()", "scrollTo(0, 2000)"])
def test_the_clock_stops_when_the_reader_leaves(browser, site, leave):
    with host_page(browser, snippet(site)) as page:
        [frame] = frames(page)
        settle(frame)
        frame.click("#maze", position={"x": 5, "y": 5})
        press(page, solving_keys()[:1])
        page.evaluate(leave)
        frame.wait_for_selector("#maze:not(:focus)")
        frame.evaluate(
            "() => { const now = performance.now.bind(performance); performance.now = () => now() + 6e5 }"
        )
        frame.focus("#maze")
        press(page, solving_keys()[1:])
        page.wait_for_function("heard.length")
        assert page.evaluate("heard[0].seconds") < 600
