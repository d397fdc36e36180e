"""A length, a site's address and a flag's name mean the same wherever they are typed."""

import re

import pytest

import maze
from maze.base import values
from maze.draw.style import style_of
from maze.links.payload import site_folder
from maze.write.print.setup import page_size


@pytest.mark.parametrize(
    ("text", "millimetres"),
    [
        ("15mm", 15),
        ("1,5cm", 15),
        (" 1.5 CM ", 15),
        ("12,75mm", 12.75),
        ("0,625in", 15.875),
        (".5 inches", 12.7),
        ('2"', 50.8),
        ("12.000mm", 12),
    ],
)
def test_a_picture_and_a_page_read_a_length_alike(text, millimetres):
    style = style_of({"size": text, "thickness": text})
    assert values.millimetres("margin", text) == millimetres
    assert style.size == style.thickness == pytest.approx(millimetres * 96 / 25.4)


@pytest.mark.parametrize("text", ["10x20cm", "100 mm × 20 cm", "10,0 X 20,0 cm"])
def test_a_page_has_one_unit_or_two(text):
    assert page_size(text) == (100, 200)


@pytest.mark.parametrize("text", ["1 5cm", "1,2,3mm", "12px", "-3mm", "mm", "1e2mm"])
def test_what_is_no_length_on_paper_is_refused(text):
    with pytest.raises(maze.MazeError, match="with its unit"):
        values.millimetres("margin", text)


@pytest.mark.parametrize(
    "words",
    [
        "generate -o m.svg --size 1,200mm",
        "generate -o m.svg --thickness 1,200mm",
        "sheets --margin 1,200mm",
        "book --gutter 1,200mm",
        "book --page 1,200x900mm",
    ],
)
def test_a_comma_that_may_mark_thousands_is_refused(run, words):
    status, output, said = run(words)
    assert (status, output) == (2, "")
    assert said.endswith("may mark thousands or decimals: write 1200mm or 1.2mm.\n")


def test_in_a_stored_link_the_comma_is_the_decimal_point(run):
    linked = run("book --link", "#v=1&book=1&seed=a&page=8,375+x+10,875in&margin=1,250in")
    assert linked == run("book --count 1 --seed a --page 8.375x10.875in --margin 1.25in")
    assert "size: 212.725mm 276.225mm" in linked[1]


@pytest.mark.parametrize("use", ["link", "build", "qr"])
def test_every_use_finds_the_same_site(use):
    for ending in ("", "/", "/index.html", "/embed.html#v=1", "/?from=chat ", "/#rows=3"):
        assert site_folder(f" https://example.org/maze{ending}", use) == "https://example.org/maze/"
    for wrong in ("example.org", "https://", "https://?a", "https://example.org/my maze", "javascript:a"):
        with pytest.raises(maze.MazeError, match="address"):
            site_folder(wrong, use)


def test_only_a_link_may_name_its_site_by_a_path():
    assert site_folder("../maze") == "../maze/"
    for use in ("build", "qr"):
        with pytest.raises(maze.MazeError, match="address"):
            site_folder("../maze", use)


@pytest.mark.parametrize("words", ["sheets --paper a4", "sheets --paper=letter", "book --kinds wall"])
def test_a_flag_that_is_gone_is_not_taken_for_another(run, words):
    status, output, said = run(words)
    assert (status, output) == (2, "")
    assert said.startswith(f'There is no use for "{words.split()[1]}" here')


def test_the_command_and_the_changelog_name_this_release(request, capsys, run):
    newest = re.search(r"^## (.*)", (request.config.rootpath / "CHANGELOG.md").read_text("utf-8"), re.M)[1]
    with pytest.raises(SystemExit, match="0"):
        run("--version")
    assert capsys.readouterr().out == f"maze {maze.__version__}\n" == f"maze {newest}\n"
