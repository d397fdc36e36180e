"""Mazes brought into the page, edited there, and taken out."""

import csv
import io
import json
import zipfile
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import maze
from tests.browser.driving import (
    ROUTE_COLOUR,
    alert,
    enter,
    fingerprint,
    keys_along,
    paste_link,
    pixels,
    point_of,
    press,
    settle,
    spots_of,
    visitor,
)

SAMPLES = Path("tests/samples")
LOOP_COLOUR, CUT_OFF_COLOUR = (0xF0, 0xA6, 0xCD), (0xF3, 0xE2, 0x7A)


def upload(page, data):
    page.set_input_files("#file", {"name": "maze", "mimeType": "application/octet-stream", "buffer": data})
    return settle(page)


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


def test_every_sample_reads_as_it_does_in_the_library(page):
    with (SAMPLES / "expected.tsv").open() as table:
        names = [row["file"] for row in csv.DictReader(table, delimiter="\t") if row["start"]]
    for name in names:
        upload(page, (SAMPLES / name).read_bytes())
        assert (
            fingerprint(page) == maze.load(SAMPLES / name).fingerprint == maze.from_link(page.url).fingerprint
        )
    assert upload(page, (SAMPLES / "ragged.txt").read_bytes()) == "error"
    assert "3 cells, not 4" in alert(page)


def test_naming_the_wall_reads_the_file_again(page):
    upload(page, (SAMPLES / "zero-is-wall.txt").read_bytes())
    enter(page, "#wall", "0")
    assert fingerprint(page) == maze.load(SAMPLES / "plain.txt").fingerprint
    assert "wall" in page.text_content("#notes")


@pytest.mark.parametrize(("format", "rooms", "scale"), [("PNG", 1000, 1), ("JPEG", 8, 12)])
def test_the_browser_decodes_pictures(page, tmp_path, format, rooms, scale):
    tiles = maze.generate(rooms, rooms, kind="wall", algorithm="kruskal", seed=1).to_array()
    tiles[0, 1] = tiles[-1, -2] = 0
    Image.fromarray(255 - 255 * tiles.repeat(scale, 0).repeat(scale, 1)).save(tmp_path / "maze", format)
    upload(page, (tmp_path / "maze").read_bytes())
    shown = fingerprint(page)
    assert maze.from_link(page.url).fingerprint == shown
    assert np.array_equal(maze.from_link(page.url).to_array(), tiles)


@pytest.mark.parametrize("event", ["paste", "drop"])
def test_a_pasted_or_dropped_maze_shows_its_flaws(page, event):
    paste_link(page, "#seed=1")
    page.evaluate(
        """([type, text]) => {
            const data = new DataTransfer();
            if (type == "paste") data.setData("text/plain", text);
            else data.items.add(new File([text], "maze.txt"));
            const init = {clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true};
            document.body.dispatchEvent(new (type == "paste" ? ClipboardEvent : DragEvent)(type, init));
        }""",
        [event, "S.#.\n..#.\n#G#.\n"],
    )
    picture = pixels(page)
    assert "2 separate parts" in page.text_content("#verdict")
    assert "1 loop" in page.text_content("#verdict")
    assert min(len(spots_of(picture, colour)) for colour in (LOOP_COLOUR, CUT_OFF_COLOUR)) > 5000
    enter(page, "#goal", "0,1")
    assert maze.from_link(page.url).goal == (0, 1)
    page.click("#play")
    press(page, ["ArrowRight"])
    assert "Solved" in page.text_content(".finish")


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


def test_a_worksheet_link_gives_the_same_set_again(page):
    def saved():
        with page.expect_download() as saving:
            page.click("#save-sheets")
        return saving.value.path().read_text()

    paste_link(page, "#kind=wall&rows=6&cols=6&seed=class")
    page.click("#share")
    page.click("#sheets-tab")
    page.fill("#sheets-options [name=title]", "迷路 <b>&")
    page.fill("#sheets-options [name=count]", "5")
    page.select_option("#sheets-options [name=per_page]", "4")
    first, link = saved(), page.url.partition("#")[2]
    assert first.count("<section") == 4  # two pages of mazes, two of answers
    assert "迷路 &lt;b&gt;&amp;" in first
    paste_link(page, "#seed=2&sheets=1")
    paste_link(page, link)
    assert saved() == first
