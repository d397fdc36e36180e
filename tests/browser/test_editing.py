"""Mazes changed by hand."""

import numpy as np

import maze
from tests.browser.driving import (
    fingerprint,
    paste_link,
    point_of,
    press,
    settle,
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
