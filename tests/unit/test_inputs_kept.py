"""The command never writes over what it reads, and a map and its picture change together."""

import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image


@pytest.mark.parametrize(
    "command",
    [
        *(f"solve s.jsonl -o {name}" for name in ("s.jsonl", "./sub/../s.jsonl", "soft.jsonl", "hard.jsonl")),
        *("solve soft.jsonl -o s.jsonl", "solve m.tmj -o m.tmj", "generate --mask logo.png -o logo.png"),
        *(
            "sheets --mask logo.png --format html -o logo.png",
            "book --font logo.png --format pdf -o logo.png",
        ),
    ],
)
def test_an_output_that_is_an_input_is_refused(command, run):
    run("generate --rows 5 --cols 5 --count 3 -o s.jsonl")
    run("generate --rows 5 --cols 5 -o m.tmj")
    Image.new("L", (9, 9)).save("logo.png")
    Path("soft.jsonl").symlink_to("s.jsonl")
    Path("hard.jsonl").hardlink_to("s.jsonl")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    Path("sub").mkdir()
    status, _, notes = run(command)
    assert (status, "would be replaced" in notes) == (2, True)
    assert {path: path.read_bytes() for path in before} == before


def test_so_is_one_that_comes_by_standard_input(run, monkeypatch):
    run("generate --rows 5 --cols 5 --count 3 -o s.jsonl")
    with Path("s.jsonl").open(encoding="utf-8") as file:
        monkeypatch.setattr(sys, "stdin", file)
        assert run("solve - -o s.jsonl")[0] == 2
    assert Path("s.jsonl").read_bytes().count(b"\n") == 3


@pytest.mark.parametrize("side", [22, 70])
@pytest.mark.parametrize(
    "save",
    [
        "sys.exit(main('generate --rows {0} --cols {0} --tile-size 8 -o m.tmj'.split()))",
        "maze.save(maze.generate({0}, {0}), 'm.tmj', tile_size=8)",
    ],
)
def test_a_map_that_cannot_be_written_leaves_its_picture(save, side, run):
    run("generate --rows 3 --cols 3 -o m.tmj")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    limit = "import maze, sys, resource as r; from maze.cli import main"
    limit += "; r.setrlimit(r.RLIMIT_FSIZE, (1024, 1024))"
    done = subprocess.run(
        [sys.executable, "-B", "-c", f"{limit}; {save.format(side)}"], capture_output=True, check=False
    )
    assert b"too large" in done.stderr
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
