"""A maze whose solution draws a picture."""

import csv
from base64 import b64decode
from urllib.parse import parse_qsl, unquote
from zipfile import ZipFile

import networkx as nx
import numpy as np
import pytest

import maze
from maze.base.work import finish
from maze.cli import main
from maze.web.form import recipe_of_form
from tests.unit import poppler
from tests.unit.oracle import graph_of
from tests.unit.test_requests import shown


def picture_of(made):
    return made.picture.reshape(made.rows, made.cols)


def route_of(made):
    route = np.zeros((made.rows, made.cols), dtype=bool)
    route[tuple(np.transpose(nx.shortest_path(graph_of(made), made.start, made.goal)))] = True
    return route


def straight_share(made, cells):
    graph = graph_of(made)
    around = [(cell, list(graph[cell])) for cell in graph if cells[cell]]
    return np.mean([len(ways) == 2 and (np.sum(ways, 0) == 2 * np.array(at)).all() for at, ways in around])


def refusal(**settings):
    with pytest.raises(maze.MazeError) as error:
        maze.generate(**settings)
    return error.value.message


@pytest.mark.parametrize("seed", range(4))
def test_the_solution_covers_a_word_and_little_else(seed):
    made = maze.generate(30, 72, hidden_text="Ana", seed=seed)
    ink, route = picture_of(made), route_of(made)
    assert nx.is_tree(graph := graph_of(made))
    assert len(graph) == 30 * 72
    assert route[ink].mean() >= 0.95
    assert (~ink)[route].mean() <= 0.08
    assert abs(straight_share(made, ink) - straight_share(made, ~ink)) < 0.1
    assert (made.start[1], made.goal[1]) == (0, 71)
    assert maze.check(made).choices >= 10


@pytest.mark.parametrize("size", [(), (30, 72), (41, 90)])
def test_a_block_maze_is_perfect_and_its_broad_route_covers_the_word(size):
    made = maze.generate(*size, kind="block", hidden_text="Ana", seed=1)
    ink, route = picture_of(made), route_of(made)
    broad = np.lib.stride_tricks.sliding_window_view(np.pad(route, 1), (3, 3)).any(axis=(2, 3))
    assert nx.is_tree(graph_of(made))
    assert not maze.check(made).removable
    assert broad[ink].mean() >= 0.95
    assert (~ink)[route].mean() <= 0.1
    assert abs(straight_share(made, ink) - straight_share(made, ~ink)) < 0.1


@pytest.mark.parametrize("text", ["Zoë", "I ♥ you!", "Happy birthday", "Юля", "Şükrü 40", "a b c d"])
def test_every_piece_of_a_text_is_reached(text):
    made = maze.generate(hidden_text=text, seed=2)
    ink, route = picture_of(made), route_of(made)
    pieces = nx.connected_components(nx.grid_2d_graph(*ink.shape).subgraph(map(tuple, np.argwhere(ink))))
    assert min(np.mean([route[cell] for cell in piece]) for piece in pieces) > 0.6
    assert made.start[0] == 0 == made.rows - 1 - made.goal[0] or made.goal[1] - made.start[1] == made.cols - 1


def test_the_walk_has_a_pleasant_length():
    assert 130 <= maze.check(maze.generate(hidden="heart", seed=1)).moves <= 170
    assert 350 <= maze.check(maze.generate(hidden_text="Lucas", seed=1)).moves <= 450


@pytest.mark.parametrize("kind", ["wall", "block"])
def test_any_scribble_between_any_ends_gives_a_perfect_maze(kind):
    random = np.random.default_rng(1)
    for seed in range(60):
        picture = random.random(random.integers(1, 14, 2)) < random.random()
        picture.flat[0] = True
        start, goal = (tuple(random.integers(picture.shape).tolist()) for _ in "sg")
        settings = {"kind": kind, "hidden": picture, "start": start, "goal": goal, "seed": seed}
        if kind == "block" and 1 in np.abs(np.subtract(start, goal)):
            assert refusal(**settings).code == "hidden-ends-one-apart"
            continue
        graph = graph_of(made := maze.generate(**settings))
        assert nx.is_tree(graph)
        assert start in graph
        assert goal in graph
        assert (picture_of(made) == picture).all()


@pytest.mark.parametrize("settings", [{"hidden_text": "Maria"}, {"hidden": "heart"}])
def test_a_link_holds_cells_and_no_word(settings, tmp_path):
    made, (word,) = maze.generate(seed=1, **settings), settings.values()
    assert made.link.startswith("#v=2&")
    assert maze.from_link(made.link) == made
    assert word.lower() not in unquote(made.link).lower()
    for ending in ("svg", "json", "png", "pdf"):
        maze.save(made, path := tmp_path / f"maze.{ending}")
        assert word.lower().encode() not in path.read_bytes().lower()


def test_a_text_is_the_same_however_it_is_typed():
    assert len({maze.generate(hidden_text=text, seed=1) for text in ("Zoë", " ZOE\u0308\n", "zoë")}) == 1


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"hidden_text": "x" * 31}, "hidden-text-too-long"),
        ({"hidden_text": "愛"}, "hidden-letter-unknown"),
        ({"hidden_text": "Ana", "hidden": "heart"}, "hidden-both"),
        ({"hidden": "Ana"}, "hidden-unknown"),
        ({"hidden": [[0, 0]]}, "hidden-empty"),
        ({"hidden": [0.5]}, "hidden-malformed"),
        ({"hidden": "heart", "rows": 900}, "hidden-too-large"),
        ({"hidden": "heart", "level": 3}, "clash"),
        ({"hidden": "heart", "difficulty": "easy"}, "clash"),
        ({"hidden": "heart", "goal": "farthest"}, "clash"),
    ],
)
def test_a_refusal_names_its_cause(settings, code):
    assert refusal(**settings).code == code


@pytest.mark.parametrize("kind", ["wall", "block"])
def test_the_size_that_a_refusal_names_is_enough(kind):
    needed = refusal(kind=kind, rows=12, cols=12, hidden_text="Maria").arguments
    assert maze.check(maze.generate(kind=kind, hidden_text="Maria", **needed)).perfect


@pytest.mark.parametrize(
    ("settings", "page"), [({"hidden_text": "Maria"}, "a4"), ({"hidden": "heart"}, "letter")]
)
def test_a_card_has_the_maze_on_one_side_and_the_line_on_the_other(settings, page, tmp_path):
    path, line = tmp_path / "card.pdf", "(Love) \\ <Tom>"
    maze.save(maze.generate(**settings), path, format="card", page=page, message=line)
    outside, inside = poppler.texts(path.read_bytes())
    assert "shade it in" in " ".join(outside)
    assert inside == [line]
    assert poppler.size(path.read_bytes()) == {"a4": (210, 297), "letter": (279.4, 215.9)}[page]


def test_worksheets_hide_one_entry_each_and_their_keys_show_it(tmp_path):
    (tmp_path / "bar.txt").write_text("####\n####\n")
    listing = f"cat,, [heart]\n[{tmp_path / 'bar.txt'}] "
    assert main(["sheets", "--hidden-list", listing, "--format", "svg", "-o", str(tmp_path / "set.zip")]) == 0
    with ZipFile(tmp_path / "set.zip") as files:
        cat, heart, bar = (
            maze.from_link(row[1]) for row in [*csv.reader(files.read("links.csv").decode().splitlines())][1:]
        )
        assert b'"picture"' in files.read("answers/001.svg")
        assert b'"picture"' not in files.read("puzzles/001.svg")
    assert cat.recipe.hidden == maze.generate(hidden_text="cat").recipe.hidden
    assert heart.recipe.hidden == maze.generate(hidden="heart").recipe.hidden
    assert bar.cols > bar.rows


@pytest.mark.parametrize("command", [["link", "--title", "For you"], ["embed", "--as", "url"]])
def test_the_line_is_wrapped_and_a_long_gift_still_carries_its_maze(command, capsys):
    text = ["--hidden-text", "Happy birthday", "--message", "Grüße, Ana?"]
    assert main([*command, *text, "--base", "https://example.org"]) == 0
    keys = dict(parse_qsl((link := capsys.readouterr().out.strip()).partition("#")[2]))
    assert b64decode(keys["wrapped"] + "==").decode() == "Grüße, Ana?"
    assert "Grüße" not in unquote(link)
    assert keys["maze"]


def test_on_the_page_a_new_seed_keeps_the_picture_and_another_grid_does_not():
    form = maze.generate(hidden="heart").recipe.texts()
    recipe, notes = finish(recipe_of_form(form | {"seed": ""}, ["seed"]))
    assert (recipe.hidden, notes) == (form["hidden"], [])
    recipe, [note] = finish(recipe_of_form(form | {"shape": "hex"}, ["shape"]))
    assert (recipe.hidden, recipe.shape, recipe.start) == ("", "hex", "top-left")
    assert "hidden picture" in note


@pytest.mark.parametrize("flag", ["--count=5", "--algorithm=prim", "--rows=9", "--level=3"])
def test_a_list_of_words_refuses_what_it_would_ignore(flag, tmp_path, capsys):
    assert main(["sheets", "--hidden-list", "cat", "--seed=a", flag, "-o", str(tmp_path / "set.pdf")]) != 0
    assert f"leave out {flag.partition('=')[0]}." in capsys.readouterr().err


def test_the_page_sends_pixels_that_count_only_for_a_picture_or_a_foreign_word():
    bar = {"data": bytes(200 * 80), "width": 200}
    assert (
        shown("gift", text="Ana", outline="", **bar).recipe.hidden
        == maze.generate(hidden_text="Ana").recipe.hidden
    )
    assert (
        shown("gift", text="", outline="star", **bar).recipe.hidden
        == maze.generate(hidden="star").recipe.hidden
    )
    for text in ("", "愛"):
        ink = picture_of(shown("gift", text=text, outline="", **bar))
        assert ink.any(axis=0).sum() == pytest.approx(2.5 * ink.any(axis=1).sum(), rel=0.1)
