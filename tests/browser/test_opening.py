"""Mazes brought into the page."""

import csv
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import maze
from tests.browser.driving import (
    alert,
    enter,
    fingerprint,
    paste_link,
    pixels,
    press,
    spots_of,
    upload,
)

SAMPLES = Path("tests/samples")
LOOP_COLOUR, CUT_OFF_COLOUR = (0xF0, 0xA6, 0xCD), (0xF3, 0xE2, 0x7A)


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
