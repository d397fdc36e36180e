"""The settings and the address: nothing is lost, and nothing is changed without a word."""

import base64
import zlib

import pytest

import maze
from tests.browser.driving import alert, choose, enter, fingerprint, paste_link, set_level, settle

LINK = "#kind=wall&rows=9&cols=7&seed=good"
GOOD = maze.from_link(LINK)


def test_a_refused_value_leaves_the_maze_from_before_the_typing(page):
    paste_link(page, LINK)
    page.fill("#rows", "2")
    page.wait_for_url("**rows=2&**")
    page.keyboard.type(".5")
    page.wait_for_selector("#alert:not(:empty)")
    assert (settle(page), page.input_value("#rows")) == ("error", "2.5")
    assert page.get_attribute("html", "data-fingerprint") == GOOD.fingerprint
    assert maze.from_link(page.url) == GOOD
    enter(page, "#rows", "25")
    assert fingerprint(page) == maze.generate(25, 7, kind="wall", seed="good").fingerprint


def type_a_refused_size(page):
    page.fill("#rows", "20")
    page.wait_for_url("**rows=20&**")
    page.keyboard.type(".5")
    page.wait_for_selector("#alert:not(:empty)")


def test_back_takes_away_a_refused_value_and_its_error(page):
    paste_link(page, LINK)
    type_a_refused_size(page)
    page.go_back()
    assert (fingerprint(page), page.input_value("#rows")) == (GOOD.fingerprint, "9")


def test_a_size_typed_back_to_what_it_was_brings_back_an_edited_maze(page):
    paste_link(page, GOOD.cells_link)
    type_a_refused_size(page)
    page.fill("#rows", "9")
    page.wait_for_selector("#alert:empty", state="attached")
    assert fingerprint(page) == GOOD.fingerprint


def test_a_refused_size_does_not_cost_a_mask_its_text(page):
    paste_link(page, LINK)
    page.select_option("#mask-source", "text")
    settle(page)
    type_a_refused_size(page)
    assert (page.input_value("#mask-source"), page.is_visible("#mask-text")) == ("text", True)


def test_a_level_or_a_fresh_seed_outlasts_a_change_that_follows_at_once(page):
    paste_link(page, LINK)
    page.evaluate(
        """() => {
            level.value = 7;
            level.dispatchEvent(new Event("change"));
            document.querySelector("[value=hex]").click();
        }"""
    )
    settle(page)
    expected = maze.generate(
        level=7, algorithm="tricky", kind="wall", shape="hex", seed=page.input_value("#seed")
    )
    assert fingerprint(page) == expected.fingerprint
    paste_link(page, LINK)
    page.evaluate("for (const each of ['#new-maze', '[value=hex]']) document.querySelector(each).click()")
    settle(page)
    assert ("shape=hex" in page.url, "seed=good" in page.url) == (True, False)


def test_a_link_that_gives_no_maze_leaves_the_look(page):
    paste_link(page, f"{LINK}&ink=800000")
    assert paste_link(page, "#rows=0&ink=000080") == "error"
    assert page.input_value("[name=ink]") == "#800000"


def test_a_typed_mask_is_one_step_of_the_history(page):
    paste_link(page, LINK)
    page.select_option("#mask-source", "text")
    before = fingerprint(page)
    for letter in "ANNA":
        address = page.url
        page.keyboard.type(letter)
        page.wait_for_url(lambda url, address=address: url != address)
    page.go_back()
    assert fingerprint(page) == before


@pytest.mark.parametrize(
    ("link", "shapes", "goal"),
    [
        ("#seed=1&goal=center", ["Hex", "Round", "Square"], "center"),
        ("#seed=1", ["Round"], "center"),
        ("#seed=1&shape=polar&rows=6", ["Hex"], "bottom-right"),
    ],
)
def test_only_a_goal_that_nobody_chose_changes_with_the_shape(page, link, shapes, goal):
    paste_link(page, link)
    for shape in shapes:
        choose(page, shape)
    assert page.input_value("#goal") == goal


def test_an_algorithm_that_the_other_kind_lacks_is_named(page):
    paste_link(page, "#algorithm=lattice&seed=1")
    choose(page, "Walls")
    assert "Lattice does not carve wall mazes" in page.text_content("#notes")


def test_a_level_keeps_the_kind_and_a_shape_or_an_outline_keeps_the_level(page):
    paste_link(page, "#kind=wall&seed=1&braid=0.5&start=3,3")
    assert page.text_content("#level-number") == "own settings"
    set_level(page, 20)
    choose(page, "Hex")
    page.select_option("#mask-source", "heart")
    page.click("#new-maze")
    settings = {"level": 20, "algorithm": "tricky", "kind": "wall", "shape": "hex", "mask": "heart"}
    assert fingerprint(page) == maze.generate(**settings, seed=page.input_value("#seed")).fingerprint
    assert page.text_content("#maze-name") == "Level 20"


@pytest.mark.parametrize("end", ["3", "30&cols=30&seed=wel", "30&cols=30&seed=1&start=0,0&goal=9,9&ma"])
def test_a_link_cut_short_says_so_and_stays_in_the_address(page, end):
    link = f"#v=1&kind=block&algorithm=dfs&rows={end}"
    assert paste_link(page, link) == "ready"
    assert ("cut short" in page.text_content("#notes"), page.url.endswith(link)) == (True, True)


def test_a_maze_too_large_for_the_address_says_so_and_leaves_no_other_there(page):
    paste_link(page, LINK)
    # As long as the link of a huge opened maze, but quick to carve: its mask is padded with empty blocks.
    deflated = zlib.compress(b"\xff\xff")
    padded = deflated[:2] + b"\0\0\0\xff\xff" * 160_000 + deflated[2:]
    large = f"#seed=1&mask=4x4.{base64.urlsafe_b64encode(padded).decode().rstrip('=')}"
    assert len(large) > 1_000_000
    assert paste_link(page, large) == "ready", alert(page)
    assert ("too large for a link" in page.text_content("#notes"), page.url[-1]) == (True, "#")


def test_a_typed_size_is_not_taken_for_the_level_of_that_size(page):
    paste_link(page, maze.generate(level=5, seed=1).link)
    for field in ("#rows", "#cols"):
        enter(page, field, "8")
    assert fingerprint(page) == maze.generate(level=2, seed=1).fingerprint
    assert page.text_content("#level-number") == "own settings"
    page.click("#new-maze")
    settle(page)
    page.go_back()
    settle(page)
    choose(page, "Walls")
    assert (page.input_value("#rows"), page.input_value("#cols")) == ("8", "8")
