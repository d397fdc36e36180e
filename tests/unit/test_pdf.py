"""One maze as a PDF, and text in every picture format."""

import io
import re
from dataclasses import replace
from itertools import product
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

import maze
from maze.base.work import finish
from maze.draw.lettering.lines import built_in, from_the_left, letters_of, levels_of
from maze.draw.style import Style
from maze.grids import SHAPES
from maze.model.scene import scene_of
from maze.write.fonts import lettering_of
from maze.write.print.figure import figure_in, pointers
from maze.write.print.setup import Box
from tests.outside import font_file
from tests.unit import poppler
from tests.unit.poppler import inked, pictured

SMALL = maze.generate(6, 6, kind="wall", seed="pdf")
LUMA = 0.299, 0.587, 0.114


@pytest.fixture
def saved(tmp_path):
    def save(m, ending, **options):
        maze.save(m, path := tmp_path / f"maze.{ending}", **options)
        return path.read_bytes()

    return save


def pixels(png):
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"))


def coarse(picture, block=4):
    rows, cols = (length // block for length in picture.shape[:2])
    return picture[: rows * block, : cols * block].reshape(rows, block, cols, block, 3).mean(axis=(1, 3))


@pytest.mark.parametrize(("kind", "shape"), list(product(("block", "wall"), SHAPES)))
def test_poppler_draws_what_the_png_shows(saved, kind, shape):
    m = maze.generate(7, 9, kind=kind, shape=shape, mask="ring", stop_at_goal=True, seed="alike")
    look = {
        "size": 800,
        "solution": True,
        "ink": "navy",
        "paper": "#ffeecc",
        "start_mark": "Вход",
        "goal_mark": "Ω",
    }
    ours, theirs = pixels(saved(m, "png", **look)), pictured(saved(m, "pdf", **look), 1, 96 / 25.4)
    assert np.subtract(theirs.shape, ours.shape).max() <= 1
    difference = abs(coarse(ours) - coarse(theirs[: ours.shape[0], : ours.shape[1]]))
    assert difference.mean() < 2.5
    assert difference.max() < 110


def test_a_maze_fills_its_page_and_nothing_else_is_printed(saved):
    pdf = saved(SMALL, "pdf", page="letter")
    left, _, right, _ = inked(pictured(pdf))
    assert (poppler.size(pdf), poppler.texts(pdf)) == ((215.9, 279.4), [[]])
    assert (left, right) == pytest.approx((13, 215.9 - 13), abs=1)
    assert pdf == saved(SMALL, "pdf", page="letter")


def test_a_name_turns_the_page_and_its_empty_rows_take_no_room(saved):
    mask = np.zeros((60, 60), dtype=bool)
    mask[5:17, 8:56] = True
    pdf = saved(maze.generate(kind="wall", mask=mask, seed=1), "pdf")
    left, _, right, _ = inked(pictured(pdf))
    assert poppler.size(pdf) == (297, 210)
    assert right - left > 268


@pytest.mark.parametrize(("kind", "goal"), list(product(("wall", "block"), ("bottom-right", "center"))))
def test_the_ends_of_an_expert_maze_stand_out_and_hide_no_wall(saved, kind, goal):
    m = maze.generate(70, 70, kind=kind, goal=goal, seed=1)
    picture = pictured(saved(m, "pdf", page="a5"), 1, 5).astype(int)
    for warmth in (picture[..., 2] - picture[..., 0], picture[..., 0] - picture[..., 2]):
        assert np.ptp(np.argwhere(warmth > 40), axis=0).max() > 6 * 5  # millimetres; a cell has under 2
    unmarked = pictured(saved(m, "pdf", page="a5", start_color="gray", goal_color="gray"), 1, 5)
    assert ((picture @ LUMA < 60) != (unmarked @ LUMA < 60)).sum() < 10


@pytest.mark.parametrize("end", ["start", "goal"])
def test_an_end_among_blocks_stands_out_in_a_grey_copy(saved, end):
    grey = pictured(saved(maze.generate(70, 70, seed=1, **{end: "center"}), "pdf"), 1, 5) @ LUMA
    y, x = np.array(grey.shape) // 2
    here, elsewhere = (grey[y - 40 : y + 40, left : left + 80] for left in (x - 40, x - 240))
    middling = [(abs(patch - 148) < 4).sum() / 25 for patch in (here, elsewhere)]  # in square millimetres
    assert middling[0] > 20 + middling[1]


def test_a_halo_lies_over_the_shade_of_blocks_and_under_their_outline():
    scene = scene_of(maze.generate(40, 40, seed=1, goal="center"))
    layers = finish(figure_in(Box(0, 0, 150, 150), scene, Style())).drawing.layers
    assert [(layer.name, layer.fill > 0) for layer in layers[:3]] == [
        ("blocks", True),
        ("goal-halo", False),
        ("walls", False),
    ]


def test_a_cutters_outline_is_not_scaled_to_fill_a_page(saved):
    assert poppler.size(saved(SMALL, "pdf", thickness="3mm")) == (101.6, 101.6)  # as its SVG
    with pytest.raises(maze.MazeError, match="give a size"):
        saved(SMALL, "pdf", thickness="3mm", page="a4")


def test_an_end_in_a_notch_of_the_rim_still_gets_an_arrow():
    heart = maze.generate(30, 50, kind="wall", shape="triangle", mask="heart", seed=1)
    rim = heart.grid.border().tolist()
    scenes = (scene_of(replace(heart, goal_cell=cell)) for cell in rim)
    names = [[part.name for part in pointers(scene, Style(), 2, 6, 0, None, 1)] for scene in scenes]
    assert sum("goal-arrow" in each for each in names) == len(rim)


def test_walls_are_weighted_to_the_cell(saved):
    def left_wall(side):
        picture = pictured(saved(maze.generate(side, side, kind="wall", seed=1), "pdf"), 1, 8)
        row = picture[picture.shape[0] // 2 + 20].max(axis=1) < 128
        return np.argmin(row[row.argmax() :]) / 8

    assert left_wall(9) == pytest.approx(0.16 * 184 / 9, abs=0.3)
    assert left_wall(39) == pytest.approx(0.16 * 184 / 39, abs=0.3)


def test_a_maze_too_fine_for_a4_gets_a_larger_page_unless_one_was_chosen(saved):
    m = maze.generate(4, 398, kind="wall", seed=1)
    assert poppler.size(saved(m, "pdf")) == (800, 12)
    with pytest.raises(maze.MazeError, match="too fine"):
        saved(m, "pdf", page="a4")


def test_a_size_on_paper_is_kept_by_every_format(saved):
    assert poppler.size(saved(SMALL, "pdf", size="127mm")) == (127, 127)
    assert ElementTree.fromstring(saved(SMALL, "svg", size="5in")).get("width") == "5in"
    picture = Image.open(io.BytesIO(saved(SMALL, "png", size="2in")))
    assert (picture.width, round(picture.info["dpi"][0])) == (600, 300)


def test_a_word_stays_text_in_svg_and_brings_its_font(saved):
    root = ElementTree.fromstring(saved(SMALL, "svg", start_mark="<b>&", goal_mark="🧀"))
    assert {text.text for text in root.findall("{*}text")} == {"<b>&", "🧀"}
    assert "data:font/ttf;base64," in root.find("{*}style").text


@pytest.mark.parametrize("ending", ["pdf", "png"])
def test_what_no_font_has_is_named_and_never_printed_as_a_box(saved, ending):
    with pytest.raises(maze.MazeError, match=r'"迷路" \(U\+8FF7\).*--font'):
        saved(SMALL, ending, start_mark="a迷路")


@pytest.mark.parametrize(
    ("file", "mark"),
    [("NotoSansCJK-Regular.ttc", "入口"), ("DejaVuSans.ttf", "مدخل"), ("NotoColorEmoji.ttf", "🧀")],
)
def test_a_given_font_prints_other_scripts_and_emoji(saved, file, mark):
    look = {"size": 800, "start_mark": mark, "font": font_file(file)}
    pdf, png = saved(SMALL, "pdf", **look), pixels(saved(SMALL, "png", **look))
    blank = pixels(saved(SMALL, "png", **look | {"start_mark": ".." if len(mark) > 1 else "."}))
    assert abs(coarse(png) - coarse(pictured(pdf, 1, 96 / 25.4)[:800, :800])).max() < 110
    assert (abs(png.astype(int) - blank).max(axis=2) > 100).sum() > 500
    assert all(poppler.fonts(pdf).values())
    found = re.sub("[\u202a-\u202e]", "", "".join(poppler.texts(pdf)[0]))
    assert sorted(found) == ([] if "Emoji" in file else sorted(mark))
    assert b"/SMask" not in pdf


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"font": "missing.ttf"}, "missing.ttf"),
        ({"font": __file__}, "is not a font"),
        ({"font": 3}, "a file's name"),
        ({"page": "6x9"}, "with its unit"),
        ({"page": "a4", "size": "9in"}, "not both"),
        ({"size": "300in"}, "at most 200 in"),
    ],
)
def test_bad_options_are_refused(saved, options, words):
    with pytest.raises(maze.MazeError, match=words):
        saved(SMALL, "pdf", **options)


def test_a_line_is_painted_as_freetype_paints_it():
    stamp = built_in(False).shaped("Ωд 7").stamp(80, "#000000")
    theirs = Image.new("L", stamp.pixels.shape[1::-1])
    font = ImageFont.truetype(io.BytesIO(built_in(False).face.blob.data), 80)
    ImageDraw.Draw(theirs).text((-stamp.left, -stamp.top), "Ωд 7", 255, font, "ls")
    ours, theirs = stamp.pixels[..., 3] > 128, np.asarray(theirs) > 128
    assert (ours & theirs).sum() / (ours | theirs).sum() > 0.8


# Examples from Unicode's annex 9, whose capitals stand for letters that run to the left.
@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("car means CAR.", "car means RAC."),
        ("CAR MEANS car.", ".car SNAEM RAC"),
        ("he said THE VALUES ARE 123, 456, OK.", "he said KO ,456 ,123 ERA SEULAV EHT."),
        ("IT IS 3.5 OK", "KO 3.5 SI TI"),
    ],
)
def test_letters_stand_in_the_order_that_unicode_gives(written, shown):
    letters = ["א" if letter.isupper() else letter for letter in written]
    assert "".join(from_the_left(list(zip(levels_of(letters), written, strict=True)))) == shown


def test_lines_break_between_words_and_never_inside_an_emoji():
    assert letters_of("e\u0301👨‍👩‍👧🇫🇷🇩🇪👍🏽") == ["é", "👨‍👩‍👧", "🇫🇷", "🇩🇪", "👍🏽"]
    assert lettering_of().wrapped("mazes for a rainy day", False, 6) == ["mazes for a", "rainy day"]
    assert lettering_of().wrapped("迷路の本。", False, 2.6) == ["迷路", "の", "本。"]
