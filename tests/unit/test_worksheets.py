"""What a set of worksheets holds. How it prints is for tests/browser/test_sheets.py."""

import html
import re

import pytest

import maze
from maze.base.work import finish
from maze.measure.difficulty import effort_of
from maze.model.recipe import recipe_of
from maze.model.series import variant
from maze.write.print.files import html_of, pdf_of
from maze.write.print.layouts import sheets_of
from tests.unit import poppler
from tests.unit.test_requests import MAZE, ask

SMALL = {"kind": "wall", "rows": 10, "cols": 10, "seed": "class"}


def sheets(settings=SMALL, report=None, **options):
    return finish(html_of(sheets_of(recipe_of(settings), options)), report).decode()


def mazes_in(document):
    return [maze.from_link(html.unescape(link)) for link in re.findall(r'data-link="([^"]*)"', document)]


def effort(m):
    return finish(effort_of(m, maze.solve(m).route))


def test_numbered_puzzles_come_first_and_then_their_answers():
    document = sheets(count="30", per_page="4")
    figures = re.findall(r"<g role.*?</g>", document, re.DOTALL)
    assert len(set(mazes_in(document))) == 30
    assert re.findall(r">Maze (\d+)</text>", document) == [str(number) for number in range(1, 31)] * 2
    assert ['class="solution"' in figure for figure in figures] == [False] * 30 + [True] * 30
    walls = [re.search(r'<path class="walls".* d=(.*)', figure)[1] for figure in figures]
    assert walls[:30] == walls[30:]
    assert len(set(walls)) == 30


@pytest.mark.parametrize("kind", ["block", "wall"])
def test_a_set_is_far_more_even_than_mazes_taken_as_they_come(kind):
    settings = SMALL | {"kind": kind}
    chosen = [effort(m) for m in mazes_in(sheets(settings, count=30))]
    unchosen = [effort(maze.generate(**settings | {"seed": seed})) for seed in range(30)]
    assert max(chosen) <= 1.15 * min(chosen)
    assert max(chosen) - min(chosen) < (max(unchosen) - min(unchosen)) / 3


def test_the_recipe_and_the_count_alone_choose_the_mazes():
    assert sheets(count=5) == sheets(count=5)
    assert mazes_in(sheets(count=5)) == mazes_in(sheets(count=5, per_page=6, page="Letter", title="Other"))
    assert not set(mazes_in(sheets(count=5))) & set(mazes_in(sheets(SMALL | {"seed": "other"}, count=5)))
    assert mazes_in(sheets(count=1))[0] == maze.generate(**SMALL)


def test_progress_only_rises():
    progress = []
    sheets(count=4, report=progress.append)
    assert progress == sorted(progress)
    assert len(progress) > 20
    assert progress[-1] == pytest.approx(1)


def test_a_title_and_a_seed_stay_text():
    document = sheets(SMALL | {"seed": '"><i>'}, count=1, title="</title><b>Tom & Jerry</b>")
    assert "&lt;/title&gt;&lt;b&gt;Tom &amp; Jerry" in document
    assert not re.search("<[bi]>|<script", document)


def test_ink_meant_for_dark_paper_does_not_print_a_blank_page():
    assert sheets(ink="white", count=1) == sheets(count=1)
    assert 'stroke="#000080"' in sheets(ink="navy", count=1)


def test_a_set_may_hold_every_maze_there_is_but_no_more():
    tiny = SMALL | {"rows": 2, "cols": 2, "algorithm": "kruskal"}
    assert len(set(mazes_in(sheets(tiny, count=4)))) == 4
    with pytest.raises(maze.MazeError, match="Only 4 different mazes"):
        sheets(tiny, count=5)


@pytest.mark.parametrize(
    ("side", "options", "words"),
    [
        (10, {"count": 0}, "Count"),
        (10, {"count": "201"}, "to 200"),
        (10, {"per_page": 3}, "1, 2, 4 or 6"),
        (10, {"page": "a9"}, "a4, a5, letter"),
        (10, {"title": "x" * 201}, "longer than 200"),
        (10, {"title": "\ud800"}, "Unicode"),
        (100, {"per_page": 6}, "fewer to a page"),
        (2000, {}, "too fine"),
        (100, {"count": 51}, "at most 50 mazes"),
    ],
)
def test_a_bad_request_is_refused_before_any_carving(side, options, words):
    with pytest.raises(maze.MazeError, match=words):
        sheets_of(recipe_of({"rows": side, "cols": side}), options)


def test_variants_of_different_seeds_differ_and_are_valid_seeds():
    seeds = ["", "1", "2", "11", "1~1x", "迷宮", "x" * 198, "x" * 199 + "a", "x" * 199 + "b"]
    recipes = [recipe_of({"seed": seed}) for seed in seeds]
    variants = [variant(recipe, index) for recipe in recipes for index in range(120)]
    assert len(set(variants)) == len(variants)
    assert variants[::120] == recipes
    assert all(recipe_of(recipe.texts()) == recipe for recipe in variants)


def test_the_words_on_a_sheet_and_no_number_over_a_single_maze():
    def words(**options):
        return poppler.texts(finish(pdf_of(sheets_of(recipe_of(SMALL), options))))

    assert words(count=1) == [["Mazes", "Name", 'Seed "class"'], ["Mazes", "Answers", 'Seed "class"']]
    assert words(count=2, name_word="Имя", seed_word="")[1] == ["Mazes", "Имя", "Maze 2", "2/4"]
    assert words(count=1, no_title=True, name_word="", seed_word="", answers_per_page=0) == [[]]


@pytest.mark.parametrize("blank", ["", " "])
def test_a_blank_title_is_the_usual_one_as_in_release_1(blank):
    assert sheets(count=1, title=blank) == sheets(count=1) != sheets(count=1, no_title=True)


@pytest.mark.parametrize(
    ("paper", "per_page", "cols", "rows"),
    [
        ("a4", 1, 182, 228),
        ("a4", 2, 182, 107),
        ("a4", 2, 87, 228),
        ("a4", 4, 182, 47),
        ("a4", 6, 182, 27),
        ("letter", 1, 187, 210),
        ("letter", 6, 187, 24),
        ("letter", 6, 57, 98),
    ],
)
def test_the_finest_sets_of_release_1_still_print(paper, per_page, cols, rows):
    options = {"count": 6, "page": paper, "per_page": per_page, "title": "A long title " * 15}
    assert sheets_of(recipe_of({"rows": rows, "cols": cols}), options).plans
    with pytest.raises(maze.MazeError, match="too fine for a pencil: choose a smaller maze"):
        sheets_of(recipe_of({"rows": rows + 10, "cols": cols + 10}), options)


def test_a_wide_maze_turns_the_page_unless_told_otherwise():
    wide = recipe_of(SMALL | {"cols": 40})
    assert sheets_of(wide, {}).setup.size == (297, 210)
    assert sheets_of(wide, {"orientation": "portrait"}).setup.size == (210, 297)


def test_the_preview_shows_the_pages_of_the_file():
    given = {"link": MAZE.link, "options": {"count": "3", "per_page": "2"}}
    pages = [ask("print_page", **given, index=index) for index in range(4)]
    document = bytes(ask("print_file", **given, format="html")["data"]).decode()
    assert [page["pages"] for page in pages] == [4] * 4
    assert all(re.sub("<style>.*\n", "", page["svg"]) in document for page in pages)


def test_the_command_takes_a_links_print_keys_and_flags_override_them(run):
    link = (
        maze.generate(**SMALL).link + "&sheets=4&per_page=2&page=a5&margin=1,5cm&no_title=1&ink=000080&font=x"
    )
    given = {"count": 4, "per_page": 2, "page": "a5", "margin": "15mm", "ink": "navy"}
    assert run("sheets --link", link)[1] == sheets(**given, no_title=True)
    assert run("sheets --count 3 --title Hi --link", link)[1] == sheets(**given | {"count": 3, "title": "Hi"})
