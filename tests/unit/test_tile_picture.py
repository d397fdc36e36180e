"""Exporting a map again replaces our own tile picture, and never a painted one."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

import maze

PICTURE = Path("level-tiles.png")
RELEASE_1 = Path(__file__).parents[1] / "release1" / "files"


def paint():
    with Image.open(PICTURE) as picture:
        picture.putpixel((3, 3), (255, 0, 0))
        picture.save(PICTURE)
    return PICTURE.read_bytes()


def test_a_painted_picture_is_kept_and_the_map_is_new(run):
    run("generate --kind wall --seed 1 -o level.tmj")
    painted = paint()
    kept = "The tile picture level-tiles.png is not one of ours, so it is kept as it is"
    assert run("generate --kind wall --seed 2 -o level.tmj") == (0, "", f"{kept}.\n")
    assert maze.load("level.tmj") == maze.generate(kind="wall", seed=2)
    assert run("generate --kind block --seed 2 -o level.tmj")[2] == f"{kept}.\n"
    assert "needs a PNG of 32 x 16 pixels" in run("generate --tile-size 16 -o level.tmj")[2]
    with pytest.warns(UserWarning, match=kept):
        maze.save(maze.generate(), "level.tmj")
    assert PICTURE.read_bytes() == painted


@pytest.mark.parametrize("content", [b"", b"notes", b"\xff" * 40])
def test_any_other_file_of_that_name_is_kept(run, content):
    PICTURE.write_bytes(content)
    assert "kept as it is, but this map needs" in run("generate -o level.tmj")[2]
    assert PICTURE.read_bytes() == content


@pytest.mark.parametrize("old", ["blocks-tiles.png", "walls-tiles.png"])
def test_our_own_picture_follows_the_options(run, old):
    shutil.copy(RELEASE_1 / old, PICTURE)
    for flags, size in (("--tile-size 5", (10, 5)), ("--kind wall --tile-size 7", (56, 42)), ("", (64, 32))):
        said = run(f"generate --seed 1 {flags} -o level.tmj")[2]
        assert said == "Its tile picture is level-tiles.png, in the same folder.\n"
        with Image.open(PICTURE) as picture:
            assert picture.size == size
