"""A marble maze, and a book with chapters and a cover, made on the page."""

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

import maze
from maze.cli import main
from tests.browser.driving import paste_link, settle
from tests.browser.test_downloads import download
from tests.unit.saving import write


def test_a_marble_maze_is_the_file_that_the_library_writes(page):
    m = maze.generate(9, 9, kind="wall", mask="heart", shape="hex", braid=0.5, seed=1)
    paste_link(page, m.link)
    for format in ("stl", "dxf", "layers"):
        data = download(page, format, ball="6mm").path().read_bytes()
        assert len(data) == pytest.approx(len(write(m, format, ball="6mm")), rel=0.01)
    page.click("#share")
    page.click("#download-tab")
    expect(page.locator("#file-about")).to_contain_text("For a ball of 6 mm")
    page.fill("#download-options [name=size]", "50mm")
    expect(page.locator("#file-warning")).to_contain_text("must be at least")
    page.fill("#download-options [name=size]", "")
    page.click("#close-sharing")


def test_a_book_with_chapters_and_an_outline_of_ones_own_is_whole_in_its_link(page, tmp_path):
    ImageDraw.Draw(picture := Image.new("L", (300, 400), 255)).ellipse((10, 10, 290, 390), 0)
    picture.save(tmp_path / "egg.png")
    paste_link(page, "#v=1&seed=1&book=3&from_level=5&to_level=6")
    page.set_input_files("#own-outline", tmp_path / "egg.png")
    expect(page.get_by_label("egg.png", exact=True)).to_be_checked()
    for title in ("Gone", "Eggs & more", "Gems"):
        page.click("#add-chapter")
        page.keyboard.press("Control+a")
        page.keyboard.type(title)
    rows = page.locator("#chapters fieldset")
    rows.first.get_by_text("Remove").click()
    rows.first.locator("[data-key=outlines]").select_option(label="egg.png")
    rows.last.locator("[data-key=puzzle]").select_option("gems")
    settle(page)
    expect(page.locator("#book-advice")).to_contain_text("24 pages")
    expect(page.locator("#sheets-count")).to_have_text("8 pages")
    saved = {}
    for name in ("pdf", "cover"):
        with page.expect_download() as saving:
            page.click(f"#save-{name}")
        saved[name] = saving.value.path().read_bytes()
    assert saving.value.suggested_filename.endswith("-book-cover.pdf")
    assert "v=2" in page.url
    files = {name: tmp_path / f"{name}.pdf" for name in saved}
    assert main(["book", "--link", page.url, "-o", str(files["pdf"]), "--cover", str(files["cover"])]) == 0
    assert saved == {name: path.read_bytes() for name, path in files.items()}
    page.click("#close-sharing")
