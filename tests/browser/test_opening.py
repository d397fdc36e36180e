"""Mazes brought into the page."""

import csv
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import maze
from maze.read.files import read
from tests.browser.driving import (
    PHONE,
    ROUTE_COLOUR,
    alert,
    enter,
    fingerprint,
    paste_link,
    pixels,
    press,
    settle,
    spots_of,
    upload,
)
from tests.stored import FILES, RELEASE_2
from tests.unit.drawn import lined, saved, with_gaps

SAMPLES, BROUGHT = Path("tests/samples"), Path("tests/brought")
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


def test_a_wall_character_is_for_the_next_file(page):
    upload(page, (SAMPLES / "plain.txt").read_bytes())
    before = fingerprint(page)
    enter(page, "#wall", ".")
    assert fingerprint(page) == before
    upload(page, b"S#.\n.#G")
    assert maze.from_link(page.url).to_array().tolist() == [[0, 0, 1], [1, 0, 0]]
    assert page.input_value("#wall") == ""


def test_taps_on_the_original_settle_what_the_reader_cannot(page):
    assert upload(page, b"k%.~\n.%.~\n..z%\nqq..") == "error"
    assert "tap the wall" in alert(page)
    page.click('#original-text [data-symbol="%"] >> nth=0')
    settle(page)
    page.click('#original-symbols [data-symbol="~"]')
    settle(page)
    page.click("#naming [value=start]")
    for symbol in "zk":
        page.click(f'#original-text [data-symbol="{symbol}"]')
        fingerprint(page)
    m = maze.from_link(page.url)
    assert (m.start, m.goal, int(m.to_array().sum())) == ((2, 2), (0, 0), 5)
    assert "4 moves" in page.text_content("#original-verdict")
    page.click("#new-maze")
    fingerprint(page)
    assert page.is_hidden("#original-text")


def test_a_second_paste_replaces_the_first_and_text_wins_over_a_picture(page):
    for text in ("S.#\n#.G", "S\t.\t.\n#\t#\tG"):
        page.evaluate(
            """text => {
                const clipboardData = new DataTransfer();
                clipboardData.setData("text/plain", text);
                clipboardData.items.add(new File(["no maze"], "image.png", {type: "image/png"}));
                const init = {clipboardData, bubbles: true, cancelable: true};
                document.querySelector("#pasted").dispatchEvent(new ClipboardEvent("paste", init));
            }""",
            text,
        )
        assert fingerprint(page) == read(text.encode()).fingerprint
        assert page.input_value("#pasted") == text


def test_a_picture_is_traced_tapped_and_downloaded(page):
    before = fingerprint(page)
    assert upload(page, (BROUGHT / "round.png").read_bytes()) == "ready"
    assert "From an opening to the centre" in page.text_content("#original-verdict")
    assert fingerprint(page) == before
    box = page.locator("#original-picture").bounding_box()
    scale = min(box["width"], box["height"]) / 400
    for x, y in ((-170, 5), (140, 5)):
        page.mouse.click(box["x"] + box["width"] / 2 + x * scale, box["y"] + box["height"] / 2 + y * scale)
        assert settle(page) == "ready"
    with page.expect_download() as download:
        page.click("#save-traced")
    with Image.open(download.value.path()) as image:
        picture = np.asarray(image.convert("RGB"))
    assert len(spots_of(picture, ROUTE_COLOUR)) > 2000
    assert spots_of(picture, (0x00, 0x72, 0xB2)).mean(axis=0) / 2 == pytest.approx([205, 30], abs=3)
    page.click("#close-original")
    assert page.is_visible("#maze")


def test_likely_ends_are_ringed_for_two_taps(page):
    tiles, m = with_gaps(6, 6)
    tiles[5, 0] = 0
    upload(page, saved(lined(tiles, 4, 46, 48)))
    assert len(spots_of(pixels(page, "#original-picture"), (0xD6, 0x00, 0x8F))) > 1000
    box = page.locator("#original-picture").bounding_box()
    scale = min(box["width"], box["height"]) / 400
    for row, col in (m.start, m.goal):
        x, y = (scale * (50 * cell - 125) for cell in (col, row))
        page.mouse.click(box["x"] + box["width"] / 2 + x, box["y"] + box["height"] / 2 + y)
        settle(page)
    assert fingerprint(page) == m.fingerprint
    page.click("#close-original")


def test_no_action_reaches_the_maze_that_a_picture_has_replaced(page):
    upload(page, (BROUGHT / "round.png").read_bytes())
    for control in ("#play", "#solve", "#share", "#edit"):
        assert page.is_disabled(control)
        page.click(control, force=True)
        assert "needs a maze of cells" in page.text_content("#toast")
        assert page.is_visible("#original-picture")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    printed = pixels(page, "#printed")
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    assert printed.shape == (800, 800, 3)
    assert len(spots_of(printed, ROUTE_COLOUR)) > 2000
    page.click("#close-original")
    assert (page.is_enabled("#solve"), page.get_attribute("#solve", "aria-pressed")) == (True, "false")


def test_the_settings_take_no_input_while_a_picture_is_shown(page):
    def takes_focus():
        fields = "#level", "#rows", "#seed", "#algorithm", "#tint"
        focus = "field => (field.focus(), field === document.activeElement)"
        return {page.eval_on_selector(field, focus) for field in fields}

    paste_link(page, "#rows=9&cols=9&seed=1")
    upload(page, (BROUGHT / "round.png").read_bytes())
    assert takes_focus() == {False}
    page.click("#close-original")
    assert takes_focus() == {True}


def test_a_photograph_can_be_stopped_and_tapped_by_keyboard(page):
    before = fingerprint(page)
    with Image.open(BROUGHT / "photo.jpg") as photo:
        large = saved(photo.resize((4000, 3000)), "JPEG")
    page.set_input_files("#file", {"name": "photo", "mimeType": "image/jpeg", "buffer": large})
    # In the first frame that shows it: the reading may be over before Playwright tries its click again.
    page.wait_for_function(
        """() => {
            const stop = document.querySelector("#stop");
            const isShown = stop.checkVisibility({visibilityProperty: true});
            if (isShown) stop.click();
            return isShown;
        }"""
    )
    assert (settle(page), fingerprint(page), page.is_visible("#original")) == ("ready", before, False)
    upload(page, (BROUGHT / "round.png").read_bytes())
    page.focus("#original-picture")
    press(page, ["Shift+ArrowLeft"] * 3 + ["Enter"])
    settle(page)
    assert "From a named point" in page.text_content("#original-verdict")
    page.click("#close-original")


def test_on_a_phone_the_outcome_is_in_view(page):
    page.set_viewport_size(PHONE["viewport"])
    upload(page, (BROUGHT / "thin-lines.png").read_bytes())
    boxes = [page.locator(part).bounding_box() for part in ("#original-verdict", "#solve")]
    page.set_viewport_size({"width": 1280, "height": 800})
    assert "48 moves" in page.text_content("#original-verdict")
    assert all(0 <= box["y"] <= PHONE["viewport"]["height"] - box["height"] for box in boxes)


@pytest.mark.parametrize(("format", "rooms", "scale"), [("PNG", 1000, 1), ("JPEG", 8, 12)])
def test_the_browser_decodes_pictures(page, tmp_path, format, rooms, scale):
    tiles = maze.generate(rooms, rooms, kind="wall", algorithm="kruskal", seed=1).to_array()
    tiles[0, 1] = tiles[-1, -2] = 0
    Image.fromarray(255 - 255 * tiles.repeat(scale, 0).repeat(scale, 1)).save(tmp_path / "maze", format)
    upload(page, (tmp_path / "maze").read_bytes())
    shown = fingerprint(page)
    assert maze.from_link(page.url).fingerprint == shown
    assert np.array_equal(maze.from_link(page.url).to_array(), tiles)


def test_a_pasted_record_on_one_line_is_not_taken_for_the_link_inside_it(page):
    record = RELEASE_2 / "files" / "round.jsonl"
    paste_link(page, "#seed=1")
    page.evaluate(
        """text => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
        }""",
        record.read_text(),
    )
    assert fingerprint(page) == FILES[record]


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


def test_a_tap_on_a_cell_of_a_table_sets_that_cell_alone(page):
    upload(page, b"0,0,0,1\n0,1,0,0\n0,1,0,1\n0,0,0,0")
    page.click("#naming [value=start]")
    for at in (12, 24):
        page.click(f'#original-text [data-at="{at}"]')
        fingerprint(page)
    m = maze.from_link(page.url)
    assert (m.start, m.goal) == ((1, 2), (3, 0))
    assert page.locator("#original-text .named").count() == 2
