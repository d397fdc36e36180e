"""The address holds the recipe, and one recipe is one maze everywhere."""

import pytest

import maze
from tests.browser.driving import alert, enter, fingerprint, fingerprint_of_link, paste_link, settle, share
from tests.golden import GOLDEN

GOOD = "#v=1&kind=wall&rows=9&cols=7&seed=good"


def test_the_browser_gives_every_golden_fingerprint(page):
    for link, expected in GOLDEN.items():
        assert fingerprint_of_link(page, link) == expected, link


@pytest.mark.parametrize("seed", ["0", "4294967296", "迷宮", "a&b #c", "<img src=x onerror=alert(1)>"])
def test_a_typed_seed_gives_the_librarys_maze_and_link(page, seed):
    paste_link(page, "#rows=12&cols=9&seed=other&start=edge&goal=edge")
    enter(page, "#seed", seed)
    expected = maze.generate(12, 9, seed=seed, start="edge", goal="edge")
    assert fingerprint(page) == expected.fingerprint
    assert f"{expected.link}&maze=" in page.url


def test_back_forward_and_reload_show_the_same_mazes(page):
    paste_link(page, GOOD)
    first = fingerprint(page)
    page.click("#new-maze")
    second = fingerprint(page)
    assert second != first
    page.go_back()
    assert (fingerprint(page), page.input_value("#seed")) == (first, "good")
    page.go_forward()
    assert fingerprint(page) == second
    page.reload()
    assert fingerprint(page) == second == maze.from_link(page.url).fingerprint


def test_a_link_without_a_seed_gains_one(page):
    paste_link(page, "#cols=5&unknown=1&rows=4")
    assert maze.from_link(page.url).fingerprint == fingerprint(page)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        *[(f"rows={text}", "Rows") for text in ("", "0", "-1", "abc", "1e9")],
        ("rows=2001&cols=2000", "limit"),
        ("goal=30,0", "outside"),
        ("algorithm=magic", "magic"),
        ("v=3", "version"),
        ("cells=AAAA", "damaged"),
        ("mask=3x3.eNpjYAAAAAIAAQ", "empty"),
    ],
)
def test_a_bad_link_shows_an_error_and_the_maze_stays(page, keys, cause):
    paste_link(page, GOOD)
    good = fingerprint(page)
    assert paste_link(page, f"#seed=1&{keys}") == "error"
    assert cause in alert(page)
    assert page.get_attribute("html", "data-fingerprint") == good
    page.click("#dismiss")
    assert settle(page) == "ready"


def test_a_bad_field_shows_an_error_until_it_is_mended(page):
    paste_link(page, GOOD)
    assert enter(page, "#rows", "0") == "error"
    assert page.url.count("rows=9")
    enter(page, "#rows", "5")
    assert fingerprint(page) == maze.generate(5, 7, kind="wall", seed="good").fingerprint


def test_copy_link_copies_the_maze_on_screen(page):
    paste_link(page, GOOD)
    share(page, "link")
    page.click("#copy-address")
    page.wait_for_selector("#toast:not(:empty)")
    assert maze.from_link(page.evaluate("navigator.clipboard.readText()")) == maze.from_link(GOOD)
