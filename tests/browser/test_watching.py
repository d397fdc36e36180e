"""Replays."""

import pytest
from playwright.sync_api import expect

import maze
from maze.model.steps import PROGRESS
from maze.solvers.solution import SOLVERS
from tests.browser.driving import alert, enter, fingerprint, paste_link, pixels, press, settle


def seek(page, step):
    page.locator("#step").fill(str(step))
    return pixels(page)


def test_going_back_and_forward_again_gives_the_same_picture(page):
    paste_link(page, "#rows=12&cols=12&seed=1&watch=carve&step=57")
    linked = pixels(page)
    assert page.input_value("#step") == "57"
    assert "Lifeline" in page.text_content("#legend")
    assert (seek(page, 0) != linked).any()
    assert (seek(page, 57) == linked).all()
    page.click("#step-on")
    assert (pixels(page) != linked).any()
    page.wait_for_url(lambda url: "&step=58" in url)
    page.click("#step-back")
    assert (pixels(page) == linked).all()


@pytest.mark.parametrize(
    "keys",
    ["algorithm=dense", "algorithm=lattice", "kind=wall&algorithm=division&braid=0.5", "rows=150&cols=150"],
)
def test_the_last_frame_is_the_maze(page, keys):
    # The caption and the bar take room from the canvas, so its size is pinned.
    style = page.add_style_tag(content="#maze { flex: none; width: 500px; height: 500px }")
    paste_link(page, f"#rows=10&cols=10&seed=1&{keys}")
    one_shot = pixels(page)
    page.click("#watch-carving")
    settle(page)
    assert (seek(page, page.get_attribute("#step", "max")) == one_shot).all()
    assert ("steps at a time" in page.text_content("#instructions")) == ("150" in keys)
    style.evaluate("style => style.remove()")


def test_a_long_legend_leaves_room_for_the_help(page):
    paste_link(page, "#rows=14&cols=14&seed=1&algorithm=dense&watch=carve&step=57")
    expect(page.locator("#legend")).to_contain_text("Just closed")
    box = page.locator("#instructions").bounding_box()
    assert box["width"] > 4 * box["height"]


def test_a_replay_runs_and_pauses(page):
    paste_link(page, "#seed=1")
    page.click("#watch-carving")
    page.wait_for_function("document.documentElement.dataset.mode == 'watch' && step.value > 5")
    page.click("#run")
    paused = page.input_value("#step")
    page.wait_for_timeout(200)
    assert page.input_value("#step") == paused
    page.locator("#speed").fill("14")
    page.click("#run")
    page.wait_for_function("step.value == step.max")


def test_two_solvers_run_side_by_side_with_their_counts(page):
    paste_link(page, "#kind=wall&rows=1&cols=21&seed=1&start=0,10&goal=0,20")
    page.select_option("#rival", "astar")
    page.click("#watch-solving")
    settle(page)
    seek(page, page.get_attribute("#step", "max"))
    wide, narrow = page.locator(".caption strong").all_text_contents()
    assert int(wide.split()[-3]) >= 20
    assert narrow.endswith("11 cells visited")


def test_changing_a_setting_in_mid_run_shows_the_new_maze(page):
    paste_link(page, "#seed=1&watch=bfs,dfs")
    enter(page, "#rows", "7")
    assert fingerprint(page) == maze.generate(7, seed=1).fingerprint
    assert page.locator(".view canvas").count() == 1
    page.wait_for_timeout(300)
    assert "watch" not in page.url


def test_reduced_motion_starts_a_replay_paused(page):
    page.emulate_media(reduced_motion="reduce")
    paste_link(page, "#seed=1&watch=carve")
    page.emulate_media(reduced_motion="no-preference")
    assert (page.input_value("#step"), page.text_content("#run")) == ("0", "Run")


def test_an_unknown_subject_shows_an_error(page):
    assert paste_link(page, "#seed=1&watch=paint") == "error"
    assert "paint" in alert(page)


def test_a_long_race_counts_its_steps_exactly_and_the_slider_reaches_the_end(page):
    m = maze.generate(120, 120, seed=1)
    total = max(sum(step[0] != PROGRESS for step in SOLVERS[name].search(m)) for name in ("bfs", "dfs"))
    paste_link(page, f"{m.link}&watch=bfs,dfs&step=0")
    page.press("#step", "ArrowRight")
    stride = int(page.input_value("#step"))
    assert total % stride > 0
    page.press("#step", "End")
    assert page.text_content("#step-count") == f"{total:,} / {total:,}"
    assert all(text.startswith("Found") for text in page.locator(".caption span").all_text_contents())
    page.press("#step", "ArrowLeft")
    assert int(page.input_value("#step")) == total - total % stride


def test_comma_and_full_stop_step_from_anywhere_but_a_field(page):
    paste_link(page, "#rows=8&cols=8&seed=1&watch=carve&step=5")
    press(page, [".", ".", ","])
    page.press("#wall", ".")
    assert page.input_value("#step") == "6"
    assert "Comma and full stop" in page.text_content("#instructions")
    assert page.get_by_role("button", name="Play", exact=True).count() == 1


def test_arrowing_through_the_rivals_keeps_the_focus(page):
    paste_link(page, "#rows=8&cols=8&seed=1&watch=bfs&step=0")
    page.focus("#rival")
    for _ in range(3):
        page.keyboard.press("ArrowDown")
        settle(page)
    assert page.input_value("#rival") == list(SOLVERS)[2]
    assert page.locator(".caption").count() == 2
