"""The Look panel, the look in Play, and the browser's own Print."""

import subprocess
from urllib.parse import parse_qsl, urlsplit

import numpy as np
import pytest
from PIL import Image

import maze
from maze.draw.colors import DARK, LIT, THEMES
from maze.draw.style import LOOK_KEYS
from tests.browser.driving import (
    ROUTE_COLOUR,
    fingerprint,
    keys_along,
    paste_link,
    pixels,
    point_of,
    press,
    settle,
    spots_of,
)
from tests.outside import program

MAZE = maze.generate(7, 7, seed="look")


def look_in(page):
    settle(page)
    return {key: text for key, text in parse_qsl(urlsplit(page.url).fragment) if key in LOOK_KEYS}


def rgb(colour):
    return tuple(bytes.fromhex(colour.removeprefix("#")))


def colour_at(page, *positions, m=MAZE):
    box, picture = page.locator("#maze").bounding_box(), pixels(page)
    points = np.array(point_of(page, m, *positions)) - (box["x"], box["y"])
    return [tuple(picture[round(y), round(x)]) for x, y in points]


def test_a_theme_enters_the_link_and_stays_for_the_next_maze(page):
    paste_link(page, MAZE.link)
    page.select_option("#blocks", "squares")
    page.get_by_role("radio", name="Garden").check()
    wanted = THEMES["Garden"] | {"blocks": "squares"}
    assert (look_in(page), fingerprint(page)) == (wanted, MAZE.fingerprint)
    for key in ("ink", "paper", "start_color", "goal_color"):
        assert len(spots_of(pixels(page), rgb(wanted[key]))) > 100, key
    page.click("#new-maze")
    assert look_in(page) == wanted
    page.fill("#look [name=goal_color]", "#123456")
    assert look_in(page) == wanted | {"goal_color": "123456"}
    assert not page.locator("#themes :checked").count()
    page.get_by_role("radio", name="Classic").check()
    assert look_in(page) == {"blocks": "squares"}


def test_a_mark_is_chosen_or_typed_and_a_refused_one_leaves_the_last(page):
    paste_link(page, f"{MAZE.link}&goal_mark=Home")
    field, plain = page.locator("#look [name=goal_mark]"), pixels(page)
    assert field.input_value() == "Home"
    page.check("#goal-pictures [value=flag]")
    assert (look_in(page), field.input_value()) == ({"goal_mark": "flag"}, "")
    assert (pixels(page) != plain).any()
    field.press_sequentially("start and end")  # by way of "star", which is a picture
    assert look_in(page) == {"goal_mark": "start and en"}
    assert "up to 12 characters" in page.text_content("#look-note")
    field.fill("")
    assert (look_in(page), page.text_content("#look-note")) == ({}, "")


def test_a_look_shows_to_a_reader_in_the_dark_as_well(page):
    page.emulate_media(color_scheme="dark")
    paste_link(page, MAZE.link)
    assert tuple(pixels(page)[0, 0]) == rgb(DARK["paper"])
    paste_link(page, f"{MAZE.link}&ink=000080")
    assert tuple(pixels(page)[0, 0]) == (255, 255, 255)
    page.fill("#look [name=paper]", "#000090")
    assert "hard to see" in page.text_content("#look-note")
    page.emulate_media(color_scheme="light")


@pytest.mark.parametrize("keys", ["shape=square", "blocks=squares", "shape=hex", "shape=polar"])
def test_in_the_dark_corridors_are_still_lighter_than_blocks(page, keys):
    link = f"#rows=7&seed=look&{keys}" + ("" if "polar" in keys else "&cols=7")
    m = maze.from_link(link)
    page.emulate_media(color_scheme="dark")
    paste_link(page, link)
    tiling = m.grid.tiling
    blocks = set(tiling.listed(tiling.all_cells())) - set(m.cells())
    assert set(colour_at(page, *maze.solve(m).path[1:-1], m=m)) == {(220, 221, 224)}
    assert set(colour_at(page, *blocks, m=m)) == {rgb(LIT["ink"])}
    assert tuple(pixels(page)[0, 0]) == rgb(DARK["paper"])
    page.emulate_media(color_scheme="light")


def test_in_play_cells_are_dotted_and_the_starts_picture_walks(page):
    paste_link(page, f"{MAZE.link}&start_mark=heart&start_color=ff0000")
    path = maze.solve(MAZE).path
    assert colour_at(page, path[2], path[4]) == [(255, 255, 255)] * 2
    page.click("#play")
    press(page, keys_along(path[:3]))
    assert any(colour_at(page, path[2]) == [(255, 0, 0)] for _ in range(50))  # once it has glided there
    assert colour_at(page, path[4]) == [(199, 200, 203)]
    page.keyboard.press("Escape")
    assert colour_at(page, path[2], path[4]) == [(255, 255, 255)] * 2


def test_printing_the_page_gives_the_whole_maze_on_one_white_sheet(page, tmp_path):
    page.emulate_media(color_scheme="dark")
    paste_link(page, MAZE.link)
    for control in ("#solve", "#zoom-in", "#share"):
        page.click(control)
    page.pdf(path=tmp_path / "page.pdf", print_background=True)
    page.emulate_media(color_scheme="light")
    assert not subprocess.check_output(["pdftotext", tmp_path / "page.pdf", "-"]).strip()
    subprocess.run(
        [program("pdftoppm"), "-r", "50", "-png", tmp_path / "page.pdf", tmp_path / "sheet"], check=True
    )
    [sheet] = [np.array(Image.open(path).convert("RGB")) for path in tmp_path.glob("sheet*")]
    drawn = np.argwhere(sheet.sum(axis=2) < 600)
    height, width = np.ptp(drawn, axis=0)
    assert drawn[:, 1].min() + width / 2 == pytest.approx(sheet.shape[1] / 2, abs=2)
    assert width == pytest.approx(height, abs=2)
    assert 0.75 < width / sheet.shape[1] < 0.9
    assert len(spots_of(sheet, ROUTE_COLOUR)) > 500
    assert not page.locator("#printed").count()
