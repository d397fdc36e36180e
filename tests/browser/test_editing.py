"""Mazes changed by hand."""

import numpy as np
import pytest

import maze
from tests.browser.driving import (
    drag,
    enter,
    fingerprint,
    paste_link,
    point_of,
    press,
    settle,
    upload,
)


def test_toggling_a_block_changes_the_verdict_and_undo_brings_it_back(page):
    m = maze.generate(8, 8, seed="edit")
    paste_link(page, m.link)
    page.click("#edit")
    cell = maze.solve(m).path[4]
    page.mouse.click(*point_of(page, m, cell)[0])
    settle(page)
    assert page.text_content("#edit-verdict") == "Not perfect"
    assert set(maze.from_link(page.url).cells()) == set(m.cells()) - {cell}
    page.click("#undo-edit")
    assert (fingerprint(page), page.text_content("#edit-verdict")) == (m.fingerprint, "Perfect")


def test_walls_toggle_by_pointer_and_by_keyboard(page):
    m = maze.generate(4, 4, kind="wall", seed="edit")
    paste_link(page, m.link)
    page.click("#edit")
    page.mouse.click(*np.average(point_of(page, m, (2, 2), (2, 3)), axis=0, weights=(3, 2)))
    press(page, ["ArrowDown", "Shift+ArrowRight"])
    settle(page)
    changed = set(maze.from_link(page.url).passages()) ^ set(m.passages())
    assert changed == {((2, 2), (2, 3)), ((1, 0), (1, 1))}


def test_undo_works_outside_any_field_and_outlasts_done(page):
    paste_link(page, "#rows=5&cols=8&seed=edit")
    page.locator("#rows").select_text()
    press(page, ["8", "Enter"])  # typed, so that the browser has something of its own to undo
    m, versions = maze.generate(8, 8, seed="edit"), [fingerprint(page)]
    page.click("#edit")
    for point in point_of(page, m, (2, 2), (3, 3), (4, 4)):
        page.mouse.click(*point)
        versions.append(fingerprint(page))
    page.keyboard.press("Control+z")
    assert fingerprint(page) == versions[2]
    page.click("[data-for=edit] .leave")
    page.focus("#solve")
    page.keyboard.press("Control+z")
    assert fingerprint(page) == versions[1]
    page.click("#edit")
    page.click("#undo-edit")
    press(page, ["Control+z", "Control+z"])
    assert (fingerprint(page), page.input_value("#rows")) == (m.fingerprint, "8")
    press(page, ["Control+Shift+Z", "Control+y"])
    page.click("#redo-edit")
    assert (fingerprint(page), page.is_disabled("#redo-edit")) == (versions[3], True)


def test_undo_leaves_another_maze_and_a_field_alone(page):
    paste_link(page, "#rows=8&cols=8&seed=edit")
    page.locator("#rows").select_text()
    press(page, ["9", "Enter"])
    page.click("#edit")
    page.wait_for_selector("[data-mode=edit]")
    press(page, ["ArrowRight", " "])
    edited = fingerprint(page)
    page.press("#wall", "x")
    press(page, ["Control+z", "Control+z"])  # the second finds nothing left in this field
    assert (fingerprint(page), page.input_value("#wall"), page.input_value("#rows")) == (edited, "", "9")
    page.click("#new-maze")
    fresh = fingerprint(page)
    page.keyboard.press("Control+z")
    assert fingerprint(page) == fresh


def test_moving_an_endpoint_before_any_edit_keeps_the_blocks(page):
    m = maze.generate(8, 8, seed="edit")
    cell = maze.solve(m).path[6]
    paste_link(page, m.link)
    page.click("#edit")
    for move in (
        lambda: drag(page, point_of(page, m, m.goal, cell)),
        lambda: enter(page, "#goal", "{},{}".format(*cell)),
    ):
        move()
        settle(page)
        assert (maze.from_link(page.url).goal, maze.from_link(page.url).cells()) == (cell, m.cells())
        page.click("#undo-edit")
        assert fingerprint(page) == m.fingerprint


@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "polar"])
def test_a_click_on_the_outer_wall_toggles_nothing_and_one_on_an_inner_wall_toggles_that(page, shape):
    m = maze.generate(5, 5, kind="wall", shape=shape, seed="edit")
    outer, inner = ((4, 3), (3, 3)) if shape == "polar" else ((1, 0), (1, 1))
    paste_link(page, m.link)
    page.click("#edit")
    here, there = np.array(point_of(page, m, outer, inner))
    page.mouse.click(*here + 0.4 * (here - there) * (1, -1 if shape == "triangle" else 1))
    assert fingerprint(page) == m.fingerprint
    assert "outer wall" in page.text_content("#toast")
    page.mouse.click(*here - 0.4 * (here - there))
    settle(page)
    assert set(maze.from_link(page.url).passages()) ^ set(m.passages()) == {tuple(sorted([outer, inner]))}


def test_a_file_of_another_size_is_edited_on_its_own_grid(page):
    paste_link(page, "#rows=4&cols=6&seed=edit")
    page.click("#edit")
    upload(page, b"S...\n###.\n....\n.###\n.###\n...G\n")
    opened = maze.from_link(page.url)
    assert page.get_attribute("html", "data-mode") == "view"
    page.click("#edit")
    page.mouse.click(*point_of(page, opened, (4, 2))[0])
    settle(page)
    assert set(maze.from_link(page.url).cells()) ^ set(opened.cells()) == {(4, 2)}


def test_endpoints_move_only_when_asked_to(page):
    m = maze.generate(8, 8, seed="ends")
    paste_link(page, m.link)
    drag(page, point_of(page, m, m.goal, (4, 4)))
    assert fingerprint(page) == m.fingerprint
    drag(page, point_of(page, m, m.start, (4, 4)))
    assert (fingerprint(page), page.get_attribute("html", "data-mode")) == (m.fingerprint, "play")
    page.keyboard.press("Escape")
    page.click("#move-ends")
    drag(page, point_of(page, m, m.start, (4, 4)))
    drag(page, point_of(page, m, m.goal, (0, 7)))
    assert fingerprint(page) == maze.generate(8, 8, seed="ends", start=(4, 4), goal=(0, 7)).fingerprint
