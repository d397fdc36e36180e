"""Worksheets, books, covers and cards in other languages, and from right to left."""

import re
import subprocess

import numpy as np
import pytest

import maze
from maze.base.errors import ENGLISH, Message, slots_of
from maze.base.languages import LANGUAGES, PRINTED, catalogue, printed
from maze.base.work import finish
from maze.draw.primitives import Text
from maze.model.recipe import recipe_of
from maze.write import fonts
from maze.write.fonts import lettering_of
from maze.write.print.cover import cover_of
from maze.write.print.document import paragraph
from maze.write.print.files import html_of, pdf_of
from maze.write.print.layouts import EXAMPLES, book_of, sheets_of
from maze.write.print.setup import Box, setup_of
from tests.outside import font_file, program
from tests.unit import poppler
from tests.unit.saving import write

OTHERS = [name for name in LANGUAGES if name != "en"]
GEMS = {"kind": "wall", "rows": 5, "cols": 5, "gems": 1, "seed": "4b"}
SHEETS = "sheets --kind wall --rows 5 --cols 5 --seed 4b --count 1"
BOOK = {"count": 2, "from_level": 2, "to_level": 3, "gems": 1, "seed": "4b", "page": "6x9in", "per_page": 2}


@pytest.fixture
def installed():
    return program("fc-match"), font_file("NotoSansCJK-Regular.ttc"), font_file("DejaVuSans.ttf")


def sheets(**options):
    return sheets_of(recipe_of(GEMS), {"count": 4, "per_page": 4} | options)


def grey(pdf, number=1):
    return poppler.pictured(pdf, number, 1).min(axis=2)


@pytest.mark.parametrize("lang", OTHERS)
def test_every_printed_word_is_translated_and_needs_no_plural_rules(lang):
    for code in (code for code in ENGLISH if code.startswith(("paper-", "quoted"))):
        ours, theirs = (dict(slots_of(words[code])) for words in (ENGLISH, catalogue(lang)))
        assert ours.keys() == theirs.keys(), code
        assert all(style.partition(",")[0] in ("", "select") for _, style in slots_of(catalogue(lang)[code]))


@pytest.mark.parametrize("lang", OTHERS)
def test_each_language_has_a_font_for_all_its_words(lang, installed):
    texts = (text for code, text in catalogue(lang).items() if code.startswith(PRINTED))
    fonts.lettering_of(None, lang).check(texts)


def test_a_russian_book_has_no_english_in_it_and_needs_no_other_font():
    book = book_of(BOOK | {"lang": "ru", "seed": "7"})
    inside, cover = finish(pdf_of(book)), finish(cover_of(book))
    card = write(maze.generate(**GEMS), "card", lang="ru")
    for pdf, word in ((inside, "Сид «7»"), (cover, "здесь их 2."), (card, "Собери все самоцветы")):
        text = " ".join(line for page in poppler.texts(pdf) for line in page)
        assert word in text
        assert not re.search("[A-Za-z]", text)
        assert all(name.startswith("FiraSans") for name in poppler.fonts(pdf))
        assert re.search("Title: +(Лабиринты|Открытка)", poppler.tool("pdfinfo", "-", data=pdf).decode())
        assert b"/Lang (ru)" in pdf


def test_ones_own_word_wins_and_the_mazes_stay_the_same():
    english, german = (
        finish(html_of(sheets(lang=lang, name_word="Kind"))).decode() for lang in ("", "DE_at")
    )
    assert re.findall('data-link="(.*?)"', german) == re.findall('data-link="(.*?)"', english) != []
    for part in ('<html lang="de">', ">Kind<", ">Lösungen<", "Startwert „4b“", "Die Lösung zu Labyrinth 4"):
        assert part in german


def test_the_command_refuses_a_language_that_a_link_prints_in_english(run):
    status, _, notes = run(f"{SHEETS} --lang tlh")
    assert (status != 0, "en, es, pt, fr, de, ru, zh, ja or ar" in notes) == (True, True)
    assert run(f"{SHEETS} --link #v=1&lang=tlh")[1] == run(SHEETS)[1]
    assert ">Labirintos<" in run(f"{SHEETS} --link #v=1&lang=pt-BR")[1]
    assert ">Laberintos<" in run(f"{SHEETS} --link #v=1&lang=pt-BR --lang ES")[1]
    assert re.search(r"#v=1&.*&lang=es\b", run("link --seed 1 --base https://example.org/ --lang es-MX")[1])


def test_without_a_font_the_command_says_what_to_do(run, monkeypatch):
    def lacking(words):
        raise FileNotFoundError(words[0])

    monkeypatch.setattr(subprocess, "check_output", lacking)
    monkeypatch.setattr(fonts, "_installed", fonts._installed.__wrapped__)
    assert "--font" in run(f"{SHEETS} --lang ar -o a.pdf")[2]
    assert run(f"{SHEETS} --lang ar -o a.pdf --font", font_file("DejaVuSans.ttf"))[0] == 0


def test_arabic_pages_change_sides_but_no_maze_is_mirrored(installed):
    english, arabic = (finish(pdf_of(sheets(lang=lang, page="200x300mm"))) for lang in ("en", "ar"))
    ours, theirs = (poppler.pictured(pdf, 1, 2).min(axis=2) < 128 for pdf in (english, arabic))
    first, second = (np.s_[130:290, left : left + 165] for left in (26, 209))
    assert (ours[first] != theirs[second]).mean() < 0.01 < 0.05 < (ours[first] != ours[second]).mean()
    page = finish(sheets(lang="ar").page(0))
    texts = {text.name: text for text in reversed(page.drawing.texts)}
    assert page.drawing.layers[0].strokes.starts[:, 0].max() < texts["name"].x  # its line is on its left
    assert (texts["name"].anchor, texts["footer"].anchor, texts["footer"].x) == ("end", "end", 210 - 13)
    assert b"/Direction /R2L" in arabic


def test_an_arabic_book_is_bound_on_the_right(installed):
    english, arabic = (book_of(BOOK | {"lang": lang, "gutter": "30mm"}) for lang in ("en", "ar"))
    inside, cover = finish(pdf_of(arabic)), finish(cover_of(arabic))
    left, _, right, _ = poppler.inked(poppler.pictured(inside, 3))
    assert (round(left), right < 152.4 - 43) == (13, True)  # its number is in the outer corner
    ours, theirs = (finish(book.page(3)).drawing.layers[0].strokes.starts for book in (english, arabic))
    assert theirs[:, 0] == pytest.approx(152.4 - ours[:, 0])  # the filled stars
    white = np.flatnonzero(grey(cover)[210, :-2] == 255)  # the barcode: on the back, by the spine
    assert (white.min(), white.max()) == pytest.approx((162.5, 212.5), abs=1.5)
    card = write(maze.generate(**GEMS), "card", lang="ar", message="Hi")
    assert all(poppler.inked(poppler.pictured(card, side))[2] < 297 / 2 for side in (1, 2))


def test_arabic_is_joined_and_keeps_a_latin_seed_in_order(installed):
    setup = setup_of({"lang": "ar"}, {})
    runs = [run for _, run in setup.lettering.line(Text("", setup.seed_line("7 up!"), 0, 0, 1, "")).runs]
    assert [run.text.strip("\u200e") for run in runs] == ["»", "7 up!", " «", "البذرة"]
    alone = {runs[-1].font.shaped(letter).glyphs[0].number for letter in "لب"}
    assert not alone & {glyph.number for glyph in runs[-1].glyphs}


@pytest.mark.parametrize("lang", ["ja", "zh"])
def test_rules_wrap_without_spaces_and_never_before_a_stop(lang, installed):
    setup = setup_of({"lang": lang}, {})
    for rule, width in ((rule, width) for rule in EXAMPLES for width in (20, 26, 33)):
        words = printed(Message("paper-book-rule", rule=rule), lang)
        lines = paragraph(setup, words, Box(0, 0, width, 200), 5)
        assert ("".join(line.text for line in lines), len(lines) > 1) == (words, True)
        assert not [line.text for line in lines if line.text[0] in "。、\uff0c\uff1f"]


def test_chinese_and_japanese_each_get_their_own_forms(installed):
    both = (fonts.lettering_of(installed[1], lang).line(Text("", "直", 0, 0, 1, "")) for lang in ("ja", "zh"))
    assert len({line.runs[0][1].glyphs[0].number for line in both}) == 2


def test_no_japanese_line_begins_with_a_small_kana():
    font_file("NotoSansCJK-Regular.ttc")
    lines = lettering_of(lang="ja").wrapped("\u3042\u305a\u3063\u3068", False, 2.2)
    assert lines == ["\u3042", "\u305a\u3063", "\u3068"]
