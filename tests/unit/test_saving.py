"""The library, the command and the page write the same files."""

from pathlib import Path

import pytest

import maze
from maze.base.work import finish
from maze.cli import main
from maze.cli.command import flag_of
from maze.web.exports import export
from maze.write.export import Export
from maze.write.registry import FORMATS, OPTIONS

MAZE = maze.generate(5, 7, kind="wall", seed=1)
VALUES = {"ink": "navy", "paper": "none", "solution_color": "red", "line_width": 2, "size": 99}
VALUES |= {"blocks": "squares", "theme": "dark", "border": 1, "corridor": 2, "tile_size": 8, "walls": "solid"}
VALUES |= {"start_color": "teal", "goal_color": "f0f", "start_mark": "fish", "goal_mark": "gem"}
VALUES |= {"highlight": "distance", "thickness": "1mm", "geometry": True, "message": "Well done"}
VALUES |= {"lang": "de"}
TOY = {"ball": "6mm", "kerf": "0.1mm", "size": "90mm", "thickness": "1mm"}
FILES = [(name, ending) for name, format in FORMATS.items() for ending in format.endings]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def taken():
    """Empty the folder, and return what it held."""
    files = {path.name: path.read_bytes() for path in Path().iterdir()}
    for name in files:
        Path(name).unlink()
    return files


def test_every_option_is_tried():
    assert set(OPTIONS) == {*VALUES, *TOY, "solution", "page", "font"}  # the last two in test_pdf.py


@pytest.mark.parametrize(("format", "ending"), FILES)
@pytest.mark.parametrize("with_options", [False, True])
def test_the_library_the_command_and_the_page_agree(format, ending, with_options):
    given = TOY if FORMATS[format].is_toy else VALUES
    options = {name: given[name] for name in FORMATS[format].options if name in given and with_options}
    options |= {"ball": "6mm"} if format == "layers" else {}  # which is what tells it from a picture
    flags = [flag_of(name) + ("" if value is True else f"={value}") for name, value in options.items()]
    if with_options:
        options["solution"], flags = True, [*flags, "--solution"]
    name = f"maze-{MAZE.fingerprint[:8]}{ending}"
    chosen = {"format": format} if format == "card" else {}  # its ending alone means a plain PDF
    flags += [f"--format={format}"] * len(chosen)
    assert main(["generate", "--link", MAZE.link, "-o", name, *flags]) == 0
    by_command = taken()
    maze.save(MAZE, Path(name), **chosen, **options)
    assert taken() == by_command
    assert len(by_command) == 1 + (ending == ".tmj")
    if ending == FORMATS[format].endings[0]:
        assert finish(export(MAZE.link, format, options, device=None))["data"] == by_command[name]


@pytest.mark.parametrize("format", FORMATS)
def test_a_given_solution_is_saved_as_solve_saves_it(format):
    loops = maze.generate(9, 9, kind="wall", braid=1, seed=1)
    assert main(["solve", loops.link, "--solver", "dfs", "--format", format, "-o", "m"]) == 0
    by_command = taken()["m"].partition(b"Solved in")[0]
    maze.save(loops, "m", format=format, solution=maze.solve(loops, "dfs"))
    assert taken()["m"].partition(b"Solved in")[0] == by_command


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("m.doc", {}, "add format= with"),
        ("m.json", {"ink": "red"}, "ink is for svg"),
        ("m.svg", {"colour": "red"}, 'no option called "colour"'),
        ("m.svg", {"ink": "sparkly"}, "ink colour"),
        ("m.svg", {"solution": "perhaps"}, "Solution must be"),
        ("m.svg", {"solution": maze.solve(MAZE, goal=(1, 1))}, "another maze"),
        ("m.tmj", {"corridor": 0}, "Corridor"),
        ("no/m.svg", {}, "Cannot write"),
        ("m\0.svg", {}, "Cannot write"),
        (3, {}, "name of a file"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_the_old_file(name, options, words):
    Path("m.svg").write_text("old")
    with pytest.raises(maze.MazeError, match=words):
        maze.save(MAZE, name, **options)
    assert taken() == {"m.svg": b"old"}


@pytest.mark.parametrize("format", FORMATS)
def test_every_writer_reports_progress_that_never_falls(format):
    shares = []
    side = 60 if FORMATS[format].is_toy or format == "card" else 150
    job = Export(maze.generate(side, side, kind="wall", seed=1), {"solution": True})
    finish(FORMATS[format].write(job), shares.append)
    assert shares
    assert shares == sorted(shares)
    assert 0 <= shares[0] <= shares[-1] <= 1
