"""What a set of worksheets holds. How it prints is for tests/browser/test_sheets.py."""

import html
import re

import pytest

import maze
from maze.base.work import finish
from maze.draw.style import style_of
from maze.measure.difficulty import effort_of
from maze.model.recipe import recipe_of
from maze.model.variants import variant
from maze.write.print.sheets import sheets_of
from tests.unit.test_requests import MAZE, ask

SMALL = {"kind": "wall", "rows": 10, "cols": 10, "seed": "class"}


def sheets(settings=SMALL, style=None, report=None, **options):
    return finish(sheets_of(recipe_of(settings), options, style_of(style or {})), report)


def mazes_in(document):
    return [maze.from_link(html.unescape(link)) for link in re.findall(r'data-link="([^"]*)"', document)]


def effort(m):
    return finish(effort_of(m, maze.solve(m).route))


def test_numbered_puzzles_come_first_and_then_their_answers():
    document = sheets(count="30", per_page="4")
    figures = re.findall(r"<figure.*?</figure>", document, re.DOTALL)
    assert len(set(mazes_in(document))) == 30
    assert re.findall(r"<figcaption>(\d+)", document) == [str(number) for number in range(1, 31)] * 2
    assert ['class="solution"' in figure for figure in figures] == [False] * 30 + [True] * 30
    walls = [re.search(r'<path class="walls".*', figure)[0] for figure in figures]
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
    assert mazes_in(sheets(count=5)) == mazes_in(sheets(count=5, per_page=6, paper="Letter", title="Other"))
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
    assert sheets(style={"ink": "white"}, count=1) == sheets(count=1)
    assert 'stroke="#000080"' in sheets(style={"ink": "navy"}, count=1)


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
        (10, {"paper": "a3"}, "a4 or letter"),
        (10, {"title": "x" * 201}, "longer than 200"),
        (10, {"title": "\ud800"}, "Unicode"),
        (100, {"per_page": 6}, "fewer to a page"),
        (2000, {}, "too fine"),
        (100, {"count": 51}, "at most 50 mazes"),
    ],
)
def test_a_bad_request_is_refused_before_any_carving(side, options, words):
    with pytest.raises(maze.MazeError, match=words):
        next(sheets_of(recipe_of({"rows": side, "cols": side}), options, style_of({})))


def test_variants_of_different_seeds_differ_and_are_valid_seeds():
    seeds = ["", "1", "2", "11", "1~1x", "迷宮", "x" * 198, "x" * 199 + "a", "x" * 199 + "b"]
    recipes = [recipe_of({"seed": seed}) for seed in seeds]
    variants = [variant(recipe, index) for recipe in recipes for index in range(120)]
    assert len(set(variants)) == len(variants)
    assert variants[::120] == recipes
    assert all(recipe_of(recipe.texts()) == recipe for recipe in variants)


def test_worksheets():
    assert bytes(ask("worksheets", link=MAZE.link, options={"count": "3"})["data"]).count(b"<figure") == 6
