"""A book's chapters, its own outlines and its cover."""

import zipfile

import numpy as np
import pytest
from PIL import Image, ImageDraw

import maze
from maze.base.work import finish
from maze.cli import main
from maze.write.print.cover import advice_on, cover_of
from maze.write.print.layouts import book_of
from tests.unit import poppler

EASY = {"seed": "a", "from_level": 1, "to_level": 6, "title": "Zig", "author": "Zag"}


@pytest.mark.parametrize(
    ("count", "stock", "inches", "has_spine_text"),
    [(60, "white", 0.002252, False), (120, "white", 0.002252, True), (120, "cream", 0.0025, True)],
)
def test_the_cover_has_the_measures_that_kdp_asks(count, stock, inches, has_spine_text):
    book = book_of(EASY | {"count": count, "page": "6x9in", "stock": stock, "from_level": 5, "to_level": 30})
    pdf, spine = finish(cover_of(book)), len(book.plans) * inches
    assert (len(book.plans) > 79) == has_spine_text
    page = poppler.pictured(pdf, dots_per_mm=100 / 25.4)[:-1, :-1]  # the last pixels are partly off it
    assert page.shape[:2] == pytest.approx((925, 1225 + 100 * spine), abs=1.01)
    assert (page[[0, -1]].max(axis=2) < 200).all()  # the colour bleeds off the edge
    assert (page[768:887, 388:587] == 255).all()  # 2 x 1.2 in, a quarter inch from the spine and the foot
    is_type = page.min(axis=2) > 200
    folds = round(612.5), round(612.5 + 100 * spine)
    assert not is_type[:37].any()
    assert not is_type[:, -37:].any()
    across = np.flatnonzero(is_type[:, folds[0] - 20 : folds[1] + 20].any(axis=0)) - 20
    assert bool(len(across)) == has_spine_text
    assert ((across >= 6) & (across < 100 * spine - 6)).all()


@pytest.mark.parametrize(
    ("options", "codes"),
    [
        ({}, []),
        ({"count": 12}, ["book-too-thin"]),
        ({"margin": "6mm"}, ["book-margin-narrow"]),
        ({"margin": "0.375in", "gutter": "0"}, []),
        ({"margin": "0.375in", "gutter": "0", "count": 150}, ["book-gutter-narrow"]),
        ({"outlines": "star"}, ["book-outlines-wait"]),
    ],
)
def test_what_a_service_would_refuse_is_pointed_out(options, codes):
    assert [note.code for note in advice_on(book_of(EASY | options))] == codes


def test_an_outline_waits_until_it_can_be_recognised_except_in_a_stored_book():
    options = EASY | {"count": 6, "outlines": "star"}
    assert [each.mask for each in book_of(options).puzzles.recipes] == [""] * 5 + ["star"]
    assert [each.mask for each in book_of(options | {"legible": "0"}).puzzles.recipes] == ["star"] * 6


def test_chapters_have_their_own_puzzles_and_explain_each_rule_once():
    chapters = (
        "title=A&count=1&start_mark=fish|title=B&puzzle=gems|title=C&gems=2&locks=1|title=D&puzzle=hidden"
    )
    book = book_of(EASY | {"count": 9, "from_level": 4, "chapters": chapters + "|title=E&puzzle=bridges"})
    mazes = [finish(book.puzzles.solved(index)).maze for index in range(9)]
    assert [len(m.gems) for m in mazes] == [0, 3, 3, 2, 2, 0, 0, 0, 0]
    assert [bool(m.recipe.hidden) for m in mazes] == [False] * 5 + [True] * 2 + [False] * 2
    assert [bool(m.bridges) for m in mazes] == [False] * 7 + [True] * 2
    assert all(maze.from_link(m.link) == m for m in mazes)
    assert [style.start_mark for style in book.styles[:2]] == ["fish", "dot"]
    openers = [" ".join(text.text for text in plan.texts) for plan in book.plans[2:16] if not plan.slots]
    rules = "wall.", "every gem", "its key", "a picture", "the bridge"
    assert [[rule for rule in rules if rule in page] for page in openers] == [[rule] for rule in rules]
    assert [page[0] for page in openers] == list("ABCDE")


def test_a_stored_book_with_chapters_keeps_its_mazes():
    chapters = "title=A&outlines=heart|title=B&gems=2&locks=1&bridges=.5|title=C&puzzle=hidden"
    puzzles = book_of({"seed": "a", "count": 9, "chapters": chapters, "page": "6x9in", "per_page": 2}).puzzles
    prints = " ".join(finish(puzzles.solved(index)).maze.fingerprint[:6] for index in range(9))
    assert prints == "6e6ba6 0af6c2 f9939e a03cec 6fbf3d a67d3d c64698 4d5408 d45865"


def test_a_book_without_chapters_explains_its_gems_too():
    plain, with_gems = (book_of(EASY | {"count": 2, "gems": gems}).plans[2] for gems in (0, 2))
    assert plain.slots
    assert "Collect every gem" in with_gems.texts[0].text


@pytest.mark.parametrize(
    ("chapters", "code"),
    [
        ("title=A&colour=red", "value-not-choice"),
        ("title=A&count=4|title=B", "chapters-need-mazes"),
        ("title=A&puzzle=hidden&gems=2", "clash"),
        ("title=A&outlines=9x9.zzz", "packed-damaged"),
    ],
)
def test_a_chapter_that_cannot_be_is_refused(chapters, code):
    with pytest.raises(maze.MazeError) as refusal:
        book_of(EASY | {"count": 4, "chapters": chapters})
    assert code in refusal.value.message.code


def test_the_command_takes_silhouettes_and_writes_both_files_or_neither(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    ImageDraw.Draw(picture := Image.new("L", (300, 300), 255)).polygon([(0, 0), (0, 299), (299, 299)], 0)
    picture.save("wedge.png")
    words = ["book", "--count", "4", "--from-level", "8", "--to-level", "8", "--shapes", "square,hex"]
    words += ["--outlines", "wedge.png", "--chapter", "One | 1 & a half", "--chapter", "Two", "outlines=none"]
    assert (
        main([*words, "-o", "b.pdf", "--cover", "b.pdf"])
        == main([*words, "-o", "no/b.pdf", "--cover", "c.pdf"])
        > 0
    )
    assert [path.name for path in tmp_path.iterdir()] == ["wedge.png"]
    assert main([*words, "-o", "b.pdf", "--cover", "c.pdf"]) == 0
    assert "under 24 pages" in capsys.readouterr().err
    assert "One | 1 & a half" in poppler.texts((tmp_path / "b.pdf").read_bytes())[2]
    assert "Stuck?" in str(poppler.texts((tmp_path / "c.pdf").read_bytes()))
    assert main([*words, "-o", "b.zip"]) == 0
    with zipfile.ZipFile("b.zip") as files:
        links = [line.partition(",")[2].strip('"') for line in files.read("links.csv").decode().split()[1:]]
    for m, is_wedge in zip(map(maze.from_link, links), (True, True, False, False), strict=True):
        across, down = m.grid.tiling.centres(m.grid.cells()).T
        assert (across <= down + 1.5).all() == is_wedge


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--count 2 --chapter A count=5", "add up to 5"),
        ("--count 9 --chapter A count=1 --chapter B count=2", "add up to 3"),
        ("--chapter A count=301", "1 to 300"),
        ("--chapter puzzle=gems", "begins with its title"),
        ("--blurb Hello", "add --cover"),
        ("--outlines mine.pdf --cover mine.pdf", "would be replaced"),
    ],
)
def test_the_command_drops_no_word_and_replaces_no_input(words, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Image.new("L", (30, 30)).save("mine.pdf", "PNG")
    assert main(["book", "-o", "b.pdf", *words.split()]) == 2
    assert cause in capsys.readouterr().err
    assert [path.read_bytes()[1:4] for path in tmp_path.iterdir()] == [b"PNG"]


def test_the_margin_that_is_advised_is_enough():
    (note,) = advice_on(book_of(EASY | {"margin": "9mm", "gutter": "0"}))
    assert not advice_on(book_of(EASY | {"margin": "".join(note.split()[-2:]).rstrip("."), "gutter": "0"}))


def test_two_samples_are_centred_on_the_back():
    pdf = finish(cover_of(book_of(EASY | {"count": 2, "page": "6x9in"})))
    across = np.flatnonzero(poppler.pictured(pdf, dots_per_mm=1)[140, :155].min(axis=1) > 200)
    assert (across[0] + across[-1]) / 2 == pytest.approx(3.125 * 25.4, abs=1.5)
