"""Nothing that a visitor has chosen or asked for is lost, overridden or mistaken."""

import re
from urllib.parse import parse_qsl

import pytest

import maze
from maze.base.work import finish
from maze.links.payload import address_of
from tests.browser.driving import (
    PHONE,
    alert,
    choose,
    enter,
    fingerprint,
    keys_along,
    paste_link,
    pixels,
    point_of,
    press,
    settle,
    unfold,
    visitor,
)
from tests.browser.test_worksheet_links import FIELD, saved, written
from tests.unit import poppler

UNSOLVABLE = maze.load("tests/samples/8x8-goal-blocked.txt")


def keys_in(link):
    return dict(parse_qsl(link.partition("#")[2]))


@pytest.fixture(scope="module")
def phone(browser, site):
    with visitor(browser, **PHONE) as context:
        page = context.new_page()
        page.goto(site)
        settle(page)
        yield page


def test_the_browsers_own_print_gives_the_previewed_pages(page):
    paste_link(page, "#kind=wall&rows=4&cols=4&seed=1&sheets=2&title=Friday")
    pdf = page.pdf()
    assert len(re.findall(rb"/Type /Page\b", pdf)) == page.locator("#sheets-preview img").count() == 4
    assert (poppler.pictured(pdf, 1, 2).min(axis=2) < 128).mean() > 0.005
    page.fill("#sheets-options [name=title]", "Monday")
    assert "pages would be missing" in " ".join(poppler.texts(page.pdf())[0])


def test_the_browsers_own_print_gives_no_part_of_a_book_for_the_whole(page):
    page.evaluate("location.hash = '#seed=1&book=300&from_level=1&to_level=2'")
    page.wait_for_selector("#sheets-count:has-text(' of ')")
    [words] = poppler.texts(page.pdf())
    assert "pages would be missing" in " ".join(words)
    assert not page.is_visible("#sheets-unready")


def test_no_action_reaches_the_maze_behind_a_painting(page):
    paste_link(page, "#rows=9&cols=9&seed=1")
    page.click("#paint")
    page.click("#share", force=True)
    assert "Carve this painting" in page.text_content("#toast")
    assert not page.is_visible("#sharing")


def test_both_people_are_told_that_a_shared_game_has_no_solution(page):
    paste_link(page, UNSOLVABLE.link)
    page.click("#share")
    assert page.is_visible("#no-solution")
    link = page.input_value("#address")
    page.click("#embed-tab")
    assert page.is_visible("#no-solution")
    page.frame_locator("#embed-preview iframe").get_by_text("has no solution").wait_for()
    paste_link(page, link.partition("#")[2])
    assert "has no solution" in page.inner_text("#player")
    paste_link(page, "#rows=5&cols=5&seed=1&play=1")
    assert "has no solution" not in page.inner_text("#player")


def test_a_new_book_has_a_seed_of_its_own_and_a_stored_link_its_mazes(page, tmp_path):
    seeds = set()
    for _ in range(2):
        paste_link(page, "#rows=4&cols=4&seed=2027-01-31&sheets=1")
        page.fill(FIELD("count"), "2")
        page.check("[name=set][value=book]")
        seeds.add(keys_in(page.url)["book_seed"])
    enter(page, FIELD("book_seed"), "")
    assert len(seeds | {keys_in(page.url)["book_seed"], "2027-01-31"}) == 4
    stored = "#v=1&rows=4&cols=4&seed=shelf&book=2&to_level=4"
    paste_link(page, stored)
    assert saved(page) == written(tmp_path, "book", "--link", stored)


def test_a_typed_size_is_no_level_after_an_undo_or_a_comparison(page):
    m = maze.generate(level=2, seed=1)
    paste_link(page, maze.generate(level=5, seed=1).link)
    enter(page, "#rows", "8")
    enter(page, "#cols", "8")
    page.click("#edit")
    page.mouse.click(*point_of(page, m, (3, 3))[0])
    settle(page)
    page.click("#undo-edit")
    assert (fingerprint(page), page.text_content("#level-number")) == (m.fingerprint, "own settings")
    page.click("#compare")
    page.click("#use-rival")
    settle(page)
    choose(page, "Walls")
    assert (page.input_value("#rows"), page.input_value("#cols")) == ("8", "8")


@pytest.mark.parametrize("by", ["mouse", "key"])
def test_level_1_can_be_chosen_again_after_a_size_of_ones_own(page, by):
    paste_link(page, maze.generate(level=1, seed=1).link)
    enter(page, "#rows", "19")
    if by == "mouse":
        page.click("#level", position={"x": 6, "y": page.locator("#level").bounding_box()["height"] / 2})
    else:
        page.press("#level", "Home")
    assert (settle(page), page.text_content("#maze-name")) == ("ready", "Level 1")


def test_a_file_outlasts_a_change_another_file_and_the_dialog(page):
    paste_link(page, "#kind=wall&rows=6&cols=6&seed=1&sheets=2&title=Before")
    expected, files = [saved(page), saved(page, "#save-sheets")], []
    page.on("download", collect := lambda download: files.append(download))
    page.evaluate(
        """() => {
            for (const id of ["save-pdf", "save-sheets"]) document.getElementById(id).click();
            const title = document.querySelector("#sheets-options [name=title]");
            title.value = "After";
            for (const type of ["input", "change"]) title.dispatchEvent(new Event(type, {bubbles: true}));
            document.getElementById("close-sharing").click();
        }"""
    )
    assert settle(page) == "ready"
    assert "without the changes" in page.text_content("#toast")
    while len(files) < 2:
        page.wait_for_event("download")
    page.remove_listener("download", collect)
    assert [file.path().read_bytes() for file in files] == expected


def test_back_and_then_stop_leaves_the_history_whole(page):
    large = maze.generate(300, 300, seed=1)
    paste_link(page, large.link)
    enter(page, "#rows", "5")
    small = page.url
    page.evaluate(
        """() => new Promise(done => {
            const stop = () => document.getElementById("stop").click();
            addEventListener("popstate", () => done(stop()), {once: true});
            history.back();
        })"""
    )
    page.wait_for_url(small)
    assert fingerprint(page) == maze.from_link(small).fingerprint
    page.go_back()
    assert fingerprint(page) == large.fingerprint


def test_a_reload_while_python_loads_keeps_the_step(browser, site):
    with visitor(browser) as context:
        context.route("**/*.bin", lambda _: None)
        page = context.new_page()
        page.goto(finish(address_of(maze.generate(6, 6, seed=1), site, {"watch": "astar", "step": "7"})))
        page.wait_for_selector("#panel:not([inert])")
        assert keys_in(page.url).items() >= {"watch": "astar", "step": "7"}.items()


def test_a_race_leaves_solve_its_own_route(page):
    m = maze.generate(8, 8, kind="wall", braid=1, seed=0)
    assert maze.solve(m, "dfs").moves > maze.solve(m).moves
    paste_link(page, m.link)
    page.click("#solve")
    shortest = pixels(page)
    paste_link(page, f"{m.link}&watch=dfs,astar&step=3")
    page.click("#solve")
    assert (pixels(page) == shortest).all()


def test_a_phone_has_room_for_a_race_and_shares_its_step(phone):
    paste_link(phone, "#seed=1&watch=astar,tremaux&step=7")
    for width, height in (320, 568), (740, 340), (375, 740):
        phone.set_viewport_size({"width": width, "height": height})
        settle(phone)
        boxes = [canvas.bounding_box() for canvas in phone.locator(".view canvas").all()]
        assert [min(box["width"], box["height"]) > 150 for box in boxes] == [True, True]
    phone.tap("#share-replay")
    keys = keys_in(phone.input_value("#address"))
    assert (keys["watch"], keys["step"], "play" in keys) == ("astar,tremaux", "7", False)


def test_a_note_that_is_out_of_view_shows_over_the_maze(phone):
    paste_link(phone, "#rows=20&cols=20&seed=1&goal=15,15")
    unfold(phone)
    phone.locator("#rows").evaluate("field => field.scrollIntoView()")
    enter(phone, "#rows", "9")
    assert "15,15" in phone.text_content("#notes")
    assert phone.text_content("#toast") == phone.text_content("#notes")


def test_an_error_goes_with_its_cause(page):
    paste_link(page, "#rows=5&cols=5&seed=1")
    assert enter(page, "#cols", "") == "error"
    assert choose(page, "Round") == "ready"
    page.click("#share")
    page.click("#embed-tab")
    assert enter(page, "#embed-options [name=lang]", "not one") == "error"
    assert (enter(page, "#embed-options [name=lang]", ""), alert(page)) == ("ready", "")


def test_next_maze_after_reconnecting_leaves_no_error(browser, site):
    m = maze.generate(level=1, seed="friend")
    with visitor(browser) as context:
        page = context.new_page()
        page.goto(finish(address_of(m, site, {"play": "1"})))
        page.wait_for_selector("#panel:not([inert])", state="attached")
        press(page, keys_along(maze.solve(m).path))
        for is_offline, state in (True, "error"), (False, "ready"):
            context.set_offline(is_offline)
            page.get_by_role("button", name="Next maze").click()
            assert settle(page) == state
        assert (page.text_content("#maze-name"), alert(page)) == ("Level 2", "")


def test_flaw_colours_can_be_turned_off(page):
    paste_link(page, maze.generate(8, 8, braid=1, seed=1).cells_link)
    flawed = pixels(page)
    assert page.locator("#legend li").count() > 2
    page.select_option("#tint", label="Nothing")
    assert (pixels(page) != flawed).any()
    assert page.locator("#legend li").count() == 2


def test_an_embed_offers_new_maze_only_where_another_can_be_carved(page):
    m = maze.generate(4, 4, seed=1)
    for link, is_offered in (m.cells_link, False), (m.link, True):
        paste_link(page, link)
        page.click("#share")
        page.click("#embed-tab")
        assert page.is_visible("#embed-options [name=new_maze]") == is_offered
        page.click("#close-sharing")
