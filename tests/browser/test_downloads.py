"""Mazes taken out of the page."""

import io
import json
import zipfile
from itertools import product

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

import maze
from tests.browser.driving import (
    ROUTE_COLOUR,
    fingerprint,
    keys_along,
    paste_link,
    pixels,
    press,
    settle,
    share,
    spots_of,
    upload,
    visitor,
)


def download(page, format, **fields):
    page.click("#share")
    page.click("#download-tab")
    page.select_option("#format", format)
    for name, text in fields.items():
        page.fill(f"#download-options [name={name}]", text)
    with page.expect_download() as saving:
        page.click("#download-options [type=submit]")
    page.click("#close-sharing")
    return saving.value


@pytest.mark.parametrize(
    ("format", "keys"),
    [
        *product(["svg", "png", "html", "text", "csv", "json"], ["kind=wall&rows=2&cols=3", "rows=3&cols=2"]),
        *product(["svg", "png", "html", "json"], ["shape=polar&rows=4"]),
    ],
)
def test_a_download_reads_back_as_the_same_maze(page, format, keys):
    paste_link(page, f"#seed=1&{keys}")
    shown, path = fingerprint(page), download(page, format).path()
    assert maze.load(path).fingerprint == shown
    paste_link(page, "#seed=2")
    upload(page, path.read_bytes())
    assert fingerprint(page) == shown


@pytest.mark.parametrize(
    "keys", ["algorithm=dense", "kind=wall&shape=hex&mask=heart", "shape=polar", "shape=triangle"]
)
def test_a_png_looks_as_the_screen_does(page, keys):
    def cropped(picture):
        drawn = np.argwhere(picture.sum(axis=2) < 600)
        (top, left), (bottom, right) = drawn.min(axis=0), drawn.max(axis=0) + 1
        return np.array(Image.fromarray(picture[top:bottom, left:right]).resize((200, 200)), dtype=int)

    paste_link(page, f"#rows=9&cols=12&seed=1&{keys}")
    page.click("#solve")
    screen = pixels(page)
    saved = np.array(Image.open(download(page, "png", size="900").path()).convert("RGB"))
    assert saved.shape[1] == 900
    assert len(spots_of(saved, ROUTE_COLOUR))
    assert (abs(cropped(saved) - cropped(screen)).max(axis=2) > 100).mean() < 0.005


def test_a_tiled_map_comes_with_its_picture_and_csv_holds_the_tiles(page):
    paste_link(page, "#rows=6&cols=8&seed=1")
    with zipfile.ZipFile(download(page, "tmj", corridor="2", border="1").path()) as archive:
        tiled = json.loads(archive.read(archive.namelist()[0]))
        Image.open(io.BytesIO(archive.read(tiled["tilesets"][0]["image"]))).verify()
    assert (tiled["height"], tiled["width"]) == (14, 18)
    tiles = np.loadtxt(download(page, "csv").path(), delimiter=",")
    assert np.array_equal(tiles, maze.from_link(page.url).to_array())


def test_the_playable_file_works_from_disk_with_no_network(page, browser, tmp_path):
    m = maze.generate(5, 5, seed="file")
    paste_link(page, m.link)
    download(page, "html").save_as(tmp_path / "maze.html")
    with visitor(browser, offline=True) as context:
        reader = context.new_page()
        reader.goto((tmp_path / "maze.html").as_uri())
        assert fingerprint(reader) == m.fingerprint
        reader.focus("#maze")
        press(reader, keys_along(maze.solve(m).path))
        assert "Solved" in reader.text_content(".finish")


def test_a_download_has_the_screens_route_heat_map_and_look(page, tmp_path):
    m = maze.generate(8, 8, kind="wall", braid=1, seed=0)
    winding = maze.solve(m, "dfs")
    assert winding.moves > maze.solve(m).moves
    paste_link(page, f"{m.link}&ink=800000&goal_mark=flag")
    page.select_option("#solver", "dfs")
    page.select_option("#tint", "distance")
    page.click("#solve")
    settle(page)
    file = download(page, "svg", size="120mm")
    assert file.suggested_filename == f"maze-{m.fingerprint[:8]}-solved-heat-map.svg"
    look = {"ink": "maroon", "goal_mark": "flag", "highlight": "distance", "size": "120mm"}
    maze.save(m, tmp_path / "wanted.svg", solution=winding, **look)
    assert file.path().read_text() == (tmp_path / "wanted.svg").read_text()


def test_the_preview_follows_the_options_and_never_moves_the_button(page):
    upload(page, b"S.#\n.##\n#.G\n")
    share(page, "download")
    page.select_option("#format", "svg")
    place = page.locator("#download-options [type=submit]").bounding_box()
    page.check("#download-options [name=solution]")
    expect(page.locator("#file-warning")).to_contain_text("will have no solution")
    page.fill("#download-options [name=size]", "5 furlongs")
    expect(page.locator("#file-warning")).to_contain_text("pixels, mm or in")
    page.fill("#download-options [name=size]", "5in")
    expect(page.locator("#file-about")).to_contain_text("A cell is 1 in")
    assert (
        page.eval_on_selector("#file-preview img", "image => image.decode().then(() => image.naturalWidth)")
        == 480
    )
    assert page.locator("#download-options [type=submit]").bounding_box() == place
    page.fill("#download-options [name=size]", "")
    page.select_option("#format", "csv")
    expect(page.locator("#file-about")).to_contain_text("3 x 3 numbers")
    page.select_option("#format", "json")
    page.check("#download-options [name=geometry]")
    expect(page.locator("#file-preview")).to_contain_text('"kind"')
    with page.expect_download() as saving:
        page.click("#download-options [type=submit]")
    assert "geometry" in json.loads(saving.value.path().read_text())
    page.uncheck("#download-options [name=geometry]")
