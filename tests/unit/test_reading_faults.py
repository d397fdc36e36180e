"""Files that are right though unusual, files that must be refused at once, and taps on a text's cells."""

import io
import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import maze
from maze.base.work import finish
from maze.read.files import read
from maze.read.pictures import stages
from maze.web.opening import open_pixels
from tests.unit.test_requests import ask

FAULTS = Path(__file__).parents[1] / "faults"
MAZE = maze.generate(7, 9, seed=1)


def table(zero, one, between=","):
    return "\n".join(between.join((zero, one)[tile] for tile in row) for row in MAZE.to_array().tolist())


def test_an_infinite_map_may_have_an_empty_layer():
    m = maze.load(FAULTS / "empty-layer.tmx")
    assert (m.rows, m.cols, m.start, m.goal, maze.solve(m).moves) == (5, 5, (0, 1), (4, 1), 8)


@pytest.mark.parametrize("other", ["", "int seen[4] = {0,0,0,0};", "dx, dy = [0,1,0,-1], [1,0,-1,0];"])
def test_a_list_of_directions_is_no_row(other):
    m = read((other + "\n" + (FAULTS / "directions.c").read_text()).encode())
    assert m.to_array().tolist() == [[0, 0, 1, 0], [1, 0, 0, 0], [0, 0, 1, 0], [0, 1, 1, 0]]


@pytest.mark.parametrize("pair", [("0", "255"), ("255", "0"), ("0", "-1"), ("-1", "0"), ("0.0", "255.0")])
def test_0_and_255_or_minus_1(pair):
    lists = str([[json.loads(pair[tile]) for tile in row] for row in MAZE.to_array().tolist()])
    for text in (table(*pair), table(*pair, " "), table(*pair, ";"), lists, f"grid = {lists}"):
        assert read(text.encode()) == MAZE, text


@pytest.mark.parametrize("wall", [255.0, -1.0])
@pytest.mark.parametrize("between", " ,")
def test_255_or_minus_1_as_numpy_saves_them(wall, between):
    np.savetxt(file := io.BytesIO(), MAZE.to_array() * wall, delimiter=between)
    assert read(file.getvalue()) == MAZE


@pytest.mark.parametrize(("name", "code"), [("nested", "svg-too-intricate"), ("self", "svg-uses-itself")])
def test_an_svg_that_multiplies_itself_is_refused_before_it_is_unfolded(name, code, monkeypatch):
    monkeypatch.setattr("resvg_py.svg_to_bytes", None)
    with pytest.raises(maze.MazeError) as refusal:
        maze.load(FAULTS / f"{name}-use.svg")
    assert refusal.value.message.code == code


@pytest.mark.parametrize("mode", ["1", "L", "P", "RGB", "RGBA", "I;16"])
def test_a_blank_picture_is_refused_before_it_is_searched(mode, monkeypatch):
    monkeypatch.setattr(stages, "Picture", None)
    image = Image.new(mode, (400, 400))
    image.putpixel((5, 5), 1)
    image.save(file := io.BytesIO(), "PNG")
    with pytest.raises(maze.MazeError) as refusal:
        read(file.getvalue())
    assert refusal.value.message.code == "picture-blank"


def test_so_is_one_that_the_page_decoded():
    with pytest.raises(maze.MazeError, match="is blank"):
        finish(open_pixels(b"\xff\xee\xdd" * 900, 30, {}))


def tapped(text, **places):
    reply = ask("open_file", text.encode(), hints={f"{role}_at": str(at) for role, at in places.items()})
    return maze.from_link(reply["maze"]["scene"]["link"]) if "maze" in reply else reply["code"]


@pytest.mark.parametrize(
    ("text", "before", "cell"),
    [
        ("S..#\n.#..\n.#.#\n...G", "S..#\n.#", (1, 2)),
        ("A maze\n\n@..#\n.#..\n.#.#\n...$", "A maze\n\n@..#\n.#.", (1, 3)),
        ("0,0,0,1\r\n0,1,0,0\r\n0,1,0,1\r\n0,0,0,0", "0,0,0,1\n0,1,", (1, 2)),
        ("0,0,255\n255,0,0\n0,0,0", "0,0,255\n255,", (1, 1)),
        ("m = [[0, 0, 1], [1, 0, 0], [0, 0, 0]]\nstart = (0, 0)", "m = [[0, 0, 1], [1, 0, ", (1, 2)),
        ("[[0, 0, 1], [1, 0, 0], [0, 0, 0]]", "[[0, 0, 1], [1, 0, ", (1, 2)),
        ("False,False,True\nTrue,False,False\nTrue,True,False", "False,False,True\nTrue,Fa", (1, 1)),
        (
            "+--+--+--+\n|S       |\n+--+--+  +\n|G       |\n+--+--+--+",
            "+--+--+--+\n|S       |\n+--+--+  +\n|G   ",
            (1, 1),
        ),
    ],
)
def test_a_tap_sets_one_cell(text, before, cell):
    plain, shown = read(text.encode()), ask("open_file", text.encode(), hints={})["text"]
    at = len(before) + before.count("\n") * ("\r" in shown)
    start, goal = tapped(text, start=at), tapped(text, goal=at)
    assert (start.start, start.goal, goal.start, goal.goal) == (cell, plain.goal, plain.start, cell)
    assert np.array_equal(start.to_array(), plain.to_array())


@pytest.mark.parametrize("at", [1, 6])
def test_a_tap_on_a_comma_or_a_wall_does_not_blame_the_file(at):
    assert tapped("0,0,0,1\n0,1,0,0\n0,1,0,1\n0,0,0,0", start=at) == "tap-not-open-cell"


def test_an_npz_is_not_called_json(run):
    run("generate --shape hex --rows 4 --cols 4 --count 2 -o set.npz")
    status, _, said = run("solve set.npz -o solved.svg")
    assert (status, "the file's own record" in said, "JSON" in said) == (0, True, False)
