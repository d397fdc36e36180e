"""A link that carries its maze: drawn and played before Python, and where its finish leads."""

import gzip
import re
import subprocess
from datetime import date, datetime, timedelta
from urllib.parse import unquote

import pytest

import maze
from maze.base.work import finish
from maze.links.payload import address_of
from tests.browser.driving import PHONE, fingerprint, keys_along, paste_link, press, settle, touch, visitor
from tests.outside import program

MAZE = maze.generate(seed="friend")
LEVEL = maze.generate(level=2, kind="wall", seed="friend")
SHARE_SHEET = "navigator.share = async data => { window.shared = data }"
NOTE_FINGERPRINTS = """window.seen = [];
    new MutationObserver(() => seen.push([document.documentElement.dataset.fingerprint, performance.now()]))
        .observe(document, {subtree: true, attributeFilter: ["data-fingerprint"]})"""


def address(m, site, **keys):
    return finish(address_of(m, site, keys))


def solve(page, m):
    press(page, keys_along(maze.solve(m).path))
    page.wait_for_selector(".finish")


@pytest.fixture
def guest(browser):
    """A visitor who must never be sent any of Python."""
    with visitor(browser) as context:
        page, requested = context.new_page(), []
        page.on("request", lambda request: requested.append(request.url))
        page.add_init_script(SHARE_SHEET)
        yield page
        assert not [url for url in requested if "/runtime-" in url or url.endswith(".bin")]


@pytest.mark.parametrize("keys", [{}, {"play": "1"}])
def test_at_most_70_kb_are_asked_for_before_the_maze_is_on_screen(browser, site, files, keys):
    with visitor(browser) as context:
        context.route("**/*.bin", lambda _: None)
        page = context.new_page()
        page.add_init_script(NOTE_FINGERPRINTS)
        page.goto(address(MAZE, site, **keys))
        page.wait_for_selector("#panel:not([inert])", state="attached")
        assert page.evaluate("seen[0][0]") == MAZE.fingerprint
        early = page.evaluate(
            "performance.getEntriesByType('resource').filter(e => e.startTime < seen[0][1]).map(e => e.name)"
        )
        names = ["index.html", *(url.removeprefix(site) for url in early)]
        assert any(name.endswith("page.js") for name in names)
        assert sum(len(gzip.compress(files[name], 6)) for name in names) <= 70_000


def test_a_game_leads_to_a_challenge_and_the_next_level_without_python(guest, site):
    guest.goto(address(LEVEL, site, play="1"))
    assert fingerprint(guest) == LEVEL.fingerprint
    assert guest.text_content("#maze-name") == "Level 2"
    assert not guest.is_visible("#solve")
    assert str(maze.solve(LEVEL).moves) not in guest.inner_text("body").split()
    guest.click(".hint")
    solve(guest, LEVEL)
    guest.get_by_role("button", name="Challenge a friend").click()
    challenge = guest.evaluate("shared.url")
    assert f"&play=1&beat={maze.solve(LEVEL).moves}," in challenge

    guest.get_by_role("button", name="Next maze").click()
    following = maze.generate(level=3, kind="wall", algorithm="tricky", seed=1)
    assert fingerprint(guest) == following.fingerprint
    assert guest.url == address(following, site, play="1")
    solve(guest, following)

    guest.goto("about:blank")
    guest.goto(challenge + ").")
    assert fingerprint(guest) == LEVEL.fingerprint
    assert f"{maze.solve(LEVEL).moves} moves" in guest.inner_text("#player")


@pytest.mark.parametrize("size", [(667, 331), (375, 667), (844, 390)])
def test_the_maze_takes_most_of_a_phones_screen(browser, site, size):
    with visitor(
        browser, **PHONE | {"viewport": dict(zip(("width", "height"), size, strict=True))}
    ) as context:
        page = context.new_page()
        page.goto(address(MAZE, site, play="1"))
        assert settle(page) == "ready"
        box = page.locator("#maze").bounding_box()
        assert min(box["width"], box["height"]) >= 0.9 * min(size)
        for control in (".hint", ".title-row .leave"):
            box = page.locator(control).bounding_box()
            assert (box["x"] + box["width"] <= size[0], box["y"] + box["height"] <= size[1]) == (True, True)


def test_a_tap_just_after_a_swipe_is_not_lost(browser, site):
    with visitor(browser, **PHONE) as context:
        page = context.new_page()
        page.goto(address(MAZE, site, play="1"))
        assert settle(page) == "ready"
        page.evaluate("taps = 0; document.querySelector('.hint').addEventListener('click', () => taps++)")
        for count in range(1, 5):
            touch(page, [(100, 300), (160, 300), (220, 300), (280, 300)])
            page.tap(".hint")
            page.wait_for_function(f"taps === {count}", timeout=10_000)


def test_the_finish_leaves_the_maze_large_and_its_figures_in_a_row(guest, site):
    guest.emulate_media(reduced_motion="reduce")
    guest.goto(address(LEVEL, site, play="1"))
    assert settle(guest) == "ready"
    solve(guest, LEVEL)
    for width, height, text in ((1280, 800, 100), (375, 740, 150), (667, 331, 150)):
        guest.set_viewport_size({"width": width, "height": height})
        guest.add_style_tag(content=f"html {{ font-size: {text}% }}")
        box, title = (guest.locator(part).bounding_box() for part in ("#maze", ".title-row h2"))
        assert min(box["width"], box["height"]) >= 0.85 * min(width, height)
        assert title["y"] + title["height"] <= box["y"] or title["x"] >= box["x"] + box["width"]
        assert len({figure.bounding_box()["y"] for figure in guest.locator(".results dd").all()}) == 1


def test_make_your_own_leads_to_the_full_page_and_its_figures(browser, site):
    with visitor(browser) as context:
        page = context.new_page()
        page.goto(address(MAZE, site, ink="000080", play="1"))
        page.get_by_role("button", name="Make your own").click()
        assert fingerprint(page) == MAZE.fingerprint
        assert page.url == address(MAZE, site, ink="000080")
        assert f"{maze.check(MAZE).open} of at most 618 cells open" == page.text_content("#headline")
        assert page.input_value("#seed") == "friend"


def test_the_recipe_decides_with_no_flash_of_the_old_maze(page, site):
    whole = address(MAZE, site).removeprefix(site)
    other = address(maze.generate(seed="other"), site).partition("&maze=")[2]
    page.evaluate(NOTE_FINGERPRINTS)
    for link, seed in {
        whole.replace("friend", "retyped"): "retyped",
        whole[:-30]: "friend",
        whole[:-30] + "A" * 30: "friend",
        f"{MAZE.link}&maze={other}": "friend",
    }.items():
        page.evaluate("seen.length = 0")
        paste_link(page, link)
        assert {each for each, _ in page.evaluate("seen")} == {maze.generate(seed=seed).fingerprint}
        assert page.url == address(maze.generate(seed=seed), site)


def test_share_gives_a_link_to_play_with_its_qr_code_or_the_short_link(page, site, tmp_path):
    paste_link(page, f"{MAZE.link}&goal_mark=it's+🧀")
    page.click("#share")
    page.wait_for_function("document.querySelector('#qr-code').width != 300")
    page.locator("#qr-code").screenshot(path=tmp_path / "qr.png")
    read = subprocess.run(
        [program("zbarimg"), "-q", "--raw", tmp_path / "qr.png"], capture_output=True, text=True
    )
    expected = address(MAZE, site, goal_mark="it's 🧀", play="1")
    assert page.input_value("#address") == read.stdout.strip() == expected
    page.get_by_label("Short link").check()
    assert page.input_value("#address") == expected.partition("&maze=")[0]
    page.get_by_label("Short link").uncheck()


def test_a_button_gives_the_days_maze_and_past_the_stock_python_carves_it(browser, site):
    for days, needs_python in ((360, False), (400, True)):
        day = date.today() + timedelta(days)
        with visitor(browser) as context:
            if not needs_python:
                context.route("**/*.bin", lambda _: None)
            page = context.new_page()
            page.clock.set_fixed_time(datetime(day.year, day.month, day.day, 12))
            page.goto(site)
            page.click("#today")
            page.wait_for_selector(f"[data-fingerprint='{maze.daily(day).fingerprint}']")
            assert page.text_content("#maze-name") == f"Daily maze No. {(day - date(2026, 11, 30)).days}"
            assert page.url == f"{site}#daily"


def test_the_page_writes_a_link_as_the_library_does_with_no_python(browser, site):
    m = maze.generate(40, 40, seed="run", goal=(38, 37), shape="hex")
    address = finish(address_of(m, site, {"play": "1"}))
    assert ("%" in address, address.count("&whole=")) == (True, 2)
    with visitor(browser) as context:
        page = context.new_page()
        page.route("**/*.bin", lambda route: route.abort())
        page.goto(re.sub("&whole=.", "", unquote(address)))  # as release 2 wrote it
        page.wait_for_url(address)
        assert fingerprint(page) == m.fingerprint
