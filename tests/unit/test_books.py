"""A book as a print service, an author and a reader with a phone would check it."""

import csv
import io
import re
import subprocess
import zipfile
from collections import Counter
from itertools import pairwise

import numpy as np
import pytest
from PIL import Image

import maze
from maze.base.work import finish
from maze.cli import main
from maze.write.print.files import DOCUMENT_FORMATS
from maze.write.print.layouts import book_of
from tests.outside import program
from tests.unit import poppler
from tests.unit.poppler import inked, pictured
from tests.unit.test_requests import ask
from tests.unit.test_worksheets import effort

SMALL = {"count": 6, "from_level": 2, "to_level": 7, "page": "6x9in", "seed": "book"}
WORDS = {
    "title": "Λαβύρινθοι (fi) \\ Лабиринты",
    "subtitle": "Żółć & tiếng Việt",
    "author": "Ada",
    "imprint": "© Ada",
}


def made(format="pdf", report=None, **options):
    return finish(DOCUMENT_FORMATS[format][1](book_of(SMALL | options)), report)


def mazes_of(**options):
    puzzles = book_of(SMALL | options).puzzles
    return [finish(puzzles.solved(index)).maze for index in range(len(puzzles.levels))]


@pytest.fixture(scope="module")
def pdf():
    return made(**WORDS)


def test_a_title_page_then_numbered_mazes_then_answers_that_name_them(pdf):
    title, imprint, *pages = poppler.texts(pdf)
    assert " ".join(title) == f"{WORDS['title']} {WORDS['subtitle']} Ada"
    assert imprint == ["© Ada", 'Seed "book"']
    assert pages[:6] == [[f"Maze {n}", f"Level {n + 1}", str(n + 2)] for n in range(1, 7)]
    assert sorted(pages[6]) == ["9", "Answers", "Maze 1", "Maze 2", "Maze 3", "Maze 4"]
    assert sorted(pages[7]) == ["10", "Answers", "Maze 5", "Maze 6"]
    assert len(pages) == 8


def test_it_meets_a_print_services_rules(pdf):
    assert poppler.size(pdf) == (152.4, 228.6)
    assert poppler.fonts(pdf) == {"FiraSans-SemiBold": True, "FiraSans-Regular": True}
    assert not re.search(rb"/Image|/ExtGState|/SMask|/Annots|/Encrypt|Date", pdf)
    for number in range(1, 11):
        left, top, right, bottom = inked(pictured(pdf, number))
        inner, outer = (left, 152.4 - right) if number % 2 else (152.4 - right, left)
        assert inner >= 19
        assert min(outer, top, 228.6 - bottom) >= 12.6
        if number > 2:
            assert outer < 14
    assert len(poppler.texts(made(count=5, answers_per_page=0))) == 8  # seven, and one left blank


@pytest.mark.parametrize("options", [{"per_page": 6, "answers_per_page": 12}, {"to_level": 26, "page": "a5"}])
def test_no_line_is_under_three_quarters_of_a_point_and_no_type_under_seven(options):
    document = book_of(SMALL | {"count": 2, "kinds": "wall,block"} | options)
    for page in (finish(document.page(index)) for index in range(len(document.plans))):
        for drawing in (page.drawing, *(figure.drawing for figure in page.figures)):
            points = drawing.scale * 0.75
            assert all(layer.width * points >= 0.75 for layer in drawing.layers if layer.width)
            assert all(document.setup.lettering.size_of(text) * points >= 7 for text in drawing.texts)


@pytest.mark.parametrize("page", ["6x9in", "a4", "11x8.5in", "8.5x8.5in"])
@pytest.mark.parametrize("shape", ["square", "hex", "triangle"])
def test_a_maze_fills_its_page(page, shape):
    document = book_of(SMALL | {"count": 1, "from_level": 9, "to_level": 9, "page": page, "shapes": shape})
    [figure], [slot] = finish(document.page(2)).figures, document.plans[2].slots
    size = np.array([figure.drawing.width, figure.drawing.height]) * figure.drawing.scale * 25.4 / 96
    lesser, greater = sorted(size / slot.box[2:])
    assert greater == pytest.approx(1)
    assert lesser > (0.8 if shape == "triangle" else 0.88)  # a row of triangles is entered from the side


def test_difficulty_rises_through_an_even_mix_of_different_mazes():
    mix = {"shapes": "square,hex,polar", "outlines": "none,heart", "kinds": "block,wall"}
    mazes = mazes_of(count=24, from_level=5, to_level=12, **mix)
    assert len(set(mazes)) == 24
    assert set(Counter((m.kind, m.shape, m.recipe.mask) for m in mazes).values()) == {2}
    efforts = np.array([effort(m) for m in mazes])
    assert all(easier < harder for easier, harder in pairwise(efforts.reshape(4, 6).mean(axis=1)))
    assert np.corrcoef(efforts, np.arange(24))[0, 1] > 0.8
    assert all(m.goal_cell in m.grid.border() and maze.check(m).perfect for m in mazes)


def test_three_hundred_of_the_smallest_still_differ():
    puzzles = book_of(SMALL | {"count": 300, "from_level": 1, "to_level": 30, "page": "a4"}).puzzles
    assert Counter(puzzles.levels) == dict.fromkeys(range(1, 31), 10)
    assert len(set(mazes_of(count=40, from_level=1, to_level=1, shapes="polar"))) == 40


def test_a_stored_book_keeps_its_mazes():
    mix = {"shapes": "square,hex,triangle,polar", "outlines": "none,star", "kinds": "wall,block", "count": 8}
    mix |= {"legible": "0"}  # as any link that does not name it
    assert (
        " ".join(m.fingerprint[:6] for m in mazes_of(**mix))
        == "47b6e1 1aae57 c38d96 641113 48b441 0c5f61 26ad8f 7e3513"
    )
    assert [m.fingerprint[:8] for m in mazes_of(count=2, per_page=2, page="a4")] == ["a71b0495", "a023fc92"]
    usual = book_of({"seed": "usual"}).puzzles
    assert (len(usual.levels), usual.levels[-1], finish(usual.solved(0)).maze.fingerprint) == (
        60,
        20,
        "66b42aed55d75ae5",
    )


def test_words_margins_and_the_look_change_no_maze():
    others = {"margin": "20mm", "gutter": "0", "qr": "https://example.org/", "ink": "navy", "maze_word": ""}
    assert mazes_of(**WORDS | others) == mazes_of()
    assert not set(mazes_of(seed="other")) & set(mazes_of())


def test_every_word_can_be_changed_or_left_out():
    changed = {
        "maze_word": "{n}. Rätsel",
        "level_word": "Stufe",
        "answers_word": "Lösungen",
        "seed_word": "Code",
    }
    pages = poppler.texts(made(count=1, title="Irrgärten", **changed))
    assert pages == [
        ["Irrgärten"],
        ['Code "book"'],
        ["1. Rätsel", "Stufe 2", "3"],
        ["Lösungen", "1. Rätsel", "4"],
    ]
    assert poppler.texts(made(count=1, title="", page_numbers=False, **dict.fromkeys(changed, ""))) == [
        ["1"],
        ["1"],
    ]


@pytest.mark.parametrize(("kind", "grayscale"), [("wall", True), ("block", True), ("block", False)])
def test_in_black_and_white_the_route_is_the_darkest_thing_in_an_answer(kind, grayscale):
    answer = pictured(made(count=1, kinds=kind, grayscale=grayscale, answers_per_page=1), 4)[50 * 3 : -30 * 3]
    gray = np.asarray(Image.fromarray(answer).convert("L"))
    assert np.ptp(answer, axis=2).any() != grayscale
    assert 0.02 < (gray < 75).mean() < (gray < 140).mean() - 0.02


def test_each_qr_code_opens_its_maze(tmp_path):
    options = {"count": 2, "per_page": 2, "shapes": "square,polar", "seed": "é & 1"}
    Image.fromarray(pictured(made(qr="https://example.org/maze/#old", **options), 3, 10)).save(
        tmp_path / "page.png"
    )
    read = subprocess.run(
        [program("zbarimg"), "-q", "--raw", "--nodbus", tmp_path / "page.png"], capture_output=True, text=True
    )
    links = read.stdout.split()
    assert all(
        link.startswith("https://example.org/maze/#v=1&") and link.endswith("&play=1") for link in links
    )
    assert {maze.from_link(link) for link in links} == set(mazes_of(**options))


@pytest.mark.parametrize("format", ["svg", "png"])
def test_the_zip_has_each_puzzle_and_answer(tmp_path, format):
    options = {"count": 2, "page": "90x120mm"}
    zipfile.ZipFile(io.BytesIO(made(format, **options))).extractall(tmp_path)
    rows = csv.DictReader((tmp_path / "links.csv").read_text().splitlines())
    assert [maze.from_link(row["link"]) for row in rows] == mazes_of(**options)
    puzzles, answers = (sorted((tmp_path / folder).iterdir()) for folder in ("puzzles", "answers"))
    assert [path.name for path in answers] == [f"001.{format}", f"002.{format}"]
    assert list(map(maze.load, puzzles)) == list(map(maze.load, answers)) == mazes_of(**options)
    assert puzzles[0].read_bytes() != answers[0].read_bytes()


@pytest.mark.parametrize("format", ["pdf", "html", "svg"])
def test_progress_only_rises(format):
    made(format, (progress := []).append, count=3)
    assert progress == sorted(progress)
    assert progress[-1] > 0.95


def test_the_command_its_link_and_the_pages_request_give_the_same_bytes(tmp_path, pdf, capsys):
    flags = [
        word
        for name, value in (SMALL | WORDS).items()
        for word in (f"--{name.replace('_', '-')}", str(value))
    ]
    assert main(["book", *flags, "-o", str(tmp_path / "book.pdf")]) == 0
    assert capsys.readouterr().err.startswith("10 pages of 152.4 x 228.6 mm.\nPrint services")
    link = "#v=1&seed=other&book=6&book_seed=book&from_level=2&to_level=9&page=6x9in&ink=000000"
    assert main(["book", "--link", link, *flags[4:6], *flags[10:], "-o", str(tmp_path / "linked.pdf")]) == 0
    options = {name: str(value) for name, value in (SMALL | WORDS).items()}
    asked = ask("print_file", link="", options=options, format="pdf")["data"]
    assert (tmp_path / "book.pdf").read_bytes() == (tmp_path / "linked.pdf").read_bytes() == asked == pdf


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"count": 301}, "to 300"),
        ({"from_level": 9}, "above the last"),
        ({"to_level": 31}, "to 30"),
        ({"shapes": "square,cube"}, "cube"),
        ({"outlines": ","}, "empty"),
        ({"page": "6x9"}, "with its unit"),
        ({"page": "6x9mm"}, "from 70"),
        ({"margin": "12"}, "with its unit"),
        ({"margin": "3in"}, "margins leave"),
        ({"qr": "example.org"}, "address"),
        ({"to_level": 30, "per_page": 6}, "too fine.*lower level"),
        ({"to_level": 30, "answers_per_page": 12}, "fewer on a page"),
        ({"author": "山田"}, "no font here"),
        ({"start_mark": "🐭"}, "no font here"),
    ],
)
def test_a_bad_request_is_refused_before_any_carving(options, words):
    with pytest.raises(maze.MazeError, match=words):
        next(DOCUMENT_FORMATS["pdf"][1](book_of(SMALL | options)))


@pytest.mark.parametrize("outlines", ["none", "heart"])
def test_no_five_star_maze_of_a_tricky_book_is_easy(outlines):
    mix = {"kinds": "wall,block", "shapes": "square,hex,triangle,polar", "outlines": outlines}
    for each in mazes_of(algorithm="tricky", count=8, from_level=17, to_level=18, **mix):
        assert each.goal_cell in each.grid.border()
        assert maze.check(each).choices >= 12, each.link
        assert maze.from_link(each.link) == each


def test_a_tricky_book_is_pinned():
    mix = {"kinds": "wall,block", "shapes": "square,polar", "count": 4}
    assert (
        " ".join(each.fingerprint[:8] for each in mazes_of(algorithm="tricky", **mix))
        == "3498de42 4396ff2c ee502ecc a20e8664"
    )


def test_an_algorithm_that_does_not_suit_a_book_is_refused_at_once():
    with pytest.raises(maze.MazeError, match="wall"):
        book_of(SMALL | {"algorithm": "prim", "kinds": "wall,block"})
