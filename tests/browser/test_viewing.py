"""The controls and the canvas."""

import numpy as np
import pytest

import maze
from tests.browser.driving import (
    PHONE,
    ROUTE_COLOUR,
    alert,
    choose,
    drag,
    enter,
    fingerprint,
    paste_link,
    pixels,
    point_of,
    settle,
    spots_of,
    touch,
    visitor,
)


def ink_at(page, picture, point):
    box = page.locator("#maze").bounding_box()
    return picture[round(point[1] - box["y"]), round(point[0] - box["x"])].sum() < 200


@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "polar"])
def test_the_canvas_shows_pythons_blocks_and_walls(page, shape):
    box = page.locator("#maze").bounding_box()
    for kind in ("block", "wall"):
        m = maze.generate(6, 7, shape=shape, kind=kind, seed=3)
        paste_link(page, m.link)
        picture, cells = pixels(page), m.grid.tiling.listed(m.grid.cells())
        where = dict(zip(cells, np.array(point_of(page, m, *cells)) - (box["x"], box["y"]), strict=True))
        dark = picture.sum(axis=2) < 200
        if kind == "block":
            assert {c for c, (x, y) in where.items() if not dark[round(y), round(x)]} >= set(m.cells())
            assert all(dark[round(y), round(x)] for c, (x, y) in where.items() if c not in m.cells())
            continue
        for cell, row in enumerate(m.grid.table):
            for other in row[row > cell]:
                x, y = np.linspace(where[cells[cell]], where[cells[other]], 40).round().astype(int).T
                assert dark[y, x].any() != ((cells[cell], cells[other]) in m.passages())


def test_blocks_that_touch_at_a_corner_are_joined_but_squares_fill_their_cells(page):
    m = maze.generate(8, 8, algorithm="densest", seed=1)
    paste_link(page, m.link)
    joined = (pixels(page).sum(axis=2) < 200).mean()
    tiles = m.to_array()
    row, col = map(int, np.argwhere(tiles[:-1, :-1] & tiles[1:, 1:])[0])
    assert ink_at(page, pixels(page), np.mean(point_of(page, m, (row, col), (row + 1, col + 1)), axis=0))
    page.select_option("#blocks", "squares")
    assert (pixels(page).sum(axis=2) < 200).mean() != joined


def test_solve_shows_and_hides_the_solution(page):
    paste_link(page, "#seed=1")
    assert not len(spots_of(pixels(page), ROUTE_COLOUR))
    page.click("#solve")
    shortest = pixels(page)
    assert len(spots_of(shortest, ROUTE_COLOUR)) > 1000
    page.select_option("#solver", "tremaux")
    assert (pixels(page) == shortest).all()
    page.click("#solve")
    assert not len(spots_of(pixels(page), ROUTE_COLOUR))


def test_dragging_the_goal_moves_it_and_keeps_the_walls(page):
    m = maze.generate(10, 10, kind="wall", seed="drag")
    paste_link(page, m.link)
    page.click("#move-ends")
    drag(page, point_of(page, m, m.goal, (4, 6)))
    settle(page)
    moved = maze.from_link(page.url)
    assert (moved.goal, page.input_value("#goal")) == ((4, 6), "4,6")
    assert moved.passages() == m.passages()
    page.select_option("#start-names", "center")
    settle(page)
    assert maze.from_link(page.url).start == (5, 5)


def test_wheel_drag_and_keys_move_the_view(page):
    paste_link(page, "#seed=1")
    whole = pixels(page)
    page.mouse.move(400, 300)
    page.mouse.wheel(0, -200)
    views = [whole, pixels(page)]
    drag(page, [(400, 300), (350, 260)])
    views.append(pixels(page))
    for key in ("+", "ArrowLeft", "-"):
        page.press("#maze", key)
        views.append(pixels(page))
    assert len({view.tobytes() for view in views}) == len(views)
    page.press("#maze", "0")
    assert (pixels(page) == whole).all()


def test_a_phone_gets_a_sharp_canvas_that_pinches_and_the_same_maze(browser, site):
    with visitor(browser, **PHONE) as context:
        page = context.new_page()
        page.goto(f"{site}#seed=phone")
        assert fingerprint(page) == maze.generate(seed="phone").fingerprint
        whole = pixels(page)
        assert whole.shape[1] == round(2 * page.locator("#maze").bounding_box()["width"])
        assert page.evaluate("document.documentElement.scrollWidth") == 375
        touch(page, [(170, 180), (140, 180), (100, 180)], [(200, 180), (230, 180), (270, 180)])
        assert (pixels(page) != whole).mean() > 0.1


def test_a_million_cells_are_solved_and_explored(page):
    link = "#algorithm=lattice&rows=1000&cols=1000&seed=big"
    paste_link(page, link)
    assert fingerprint(page) == maze.from_link(link).fingerprint
    page.click("#solve")
    assert len(spots_of(pixels(page), ROUTE_COLOUR)) > 300
    for _ in range(12):
        page.press("#maze", "+")
    assert (pixels(page).sum(axis=2) < 200).mean() > 0.1  # crisp ink, not the grey of the overview


def test_a_newer_request_cancels_an_older_one(page):
    page.evaluate("location.hash = '#rows=2000&cols=2000&seed=slow'")
    page.wait_for_function("document.documentElement.dataset.state == 'working' && progress.value > 0.05")
    assert page.evaluate("progress.value") < 0.8
    paste_link(page, "#rows=5&cols=5&seed=quick")
    assert fingerprint(page) == maze.generate(5, 5, seed="quick").fingerprint


def test_the_form_offers_only_what_the_grid_takes_and_says_what_gave_way(page):
    paste_link(page, "#kind=wall&algorithm=division&seed=1&start=29,29&goal=0,0")
    choose(page, "Round")
    assert settle(page) == "ready", alert(page)
    assert "division" not in page.eval_on_selector_all("#algorithm option", "all => all.map(o => o.value)")
    enter(page, "#rows", "6")
    assert "no longer exists" in page.text_content("#notes")
    assert maze.from_link(page.url).rows == 6


def test_the_heat_map_tints_the_maze_and_explains_itself(page):
    paste_link(page, "#kind=wall&rows=1&cols=9&seed=1")
    page.select_option("#tint", "distance")
    assert len(spots_of(pixels(page), (0x7F, 0xD1, 0xB9))) > 1000
    assert "0 to 8 moves" in page.text_content("#legend")
