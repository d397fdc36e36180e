"""A mask keeps its look when flags change the grid under it, and a level keeps its number of cells."""

import json

import numpy as np
import pytest
from PIL import Image

import maze
from maze.grids import tiling_of
from maze.grids.masks import mask_of_cells
from tests.unit.test_requests import ask


def carved(run, words, *more):
    return maze.from_link(json.loads(run(f"generate --kind wall --format json {words}", *more)[1])["link"])


def left_half(shape, rows, cols):
    tiling = tiling_of(shape, rows, cols)
    mask = mask_of_cells(tiling.centres(tiling.all_cells())[:, 0] < tiling.extent[0] / 2, tiling)
    return maze.generate(rows, cols, kind="wall", shape=shape, mask=mask, seed=1)


@pytest.mark.parametrize(
    ("grid", "flags"),
    [
        (("polar", 10, 10), "--rows 20"),
        (("polar", 10, 10), "--shape square --rows 30 --cols 30 --goal edge"),
        (("polar", 10, 10), "--level 12"),
        (("triangle", 10, 17), "--rows 20 --cols 34"),
        (("triangle", 10, 17), "--level 12"),
    ],
)
def test_a_link_s_mask_is_carried_to_another_grid(run, grid, flags):
    before = left_half(*grid)
    assert carved(run, "--link", before.link).link == before.link
    after = carved(run, f"{flags} --link", before.link)
    spread = after.grid.tiling.centres(after.grid.cells()) / after.grid.tiling.extent
    assert [*spread.min(axis=0), *spread.max(axis=0)] == pytest.approx([0, 0, 0.5, 1], abs=0.08)


@pytest.mark.parametrize("shape", ["square", "triangle"])
def test_a_level_grows_to_fill_a_picture(run, shape):
    Image.fromarray(np.where(np.tri(300).repeat(3, axis=1), 0, 255).astype(np.uint8)).save("wedge.png")
    m = carved(run, f"--level 10 --shape {shape} --mask wedge.png")
    width, height = m.grid.tiling.extent
    assert width / height == pytest.approx(3, rel=0.1)
    assert len(m.cells()) == pytest.approx(
        len(maze.generate(level=10, kind="wall", shape=shape).cells()), rel=0.1
    )


@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "polar"])
def test_the_command_and_the_page_fit_a_picture_alike(run, shape):
    grey = np.zeros((40, 60), dtype=np.uint8)
    grey[:15, 20:40] = 255
    Image.fromarray(grey).save("u.png")
    ours = carved(run, f"--shape {shape} --rows 14 --cols 20 --seed 1 --mask u.png")
    form = ours.recipe.texts() | {"mask": "none"}
    picture = {"width": 60, "threshold": 128, "invert": False}
    reply = ask("mask_by_picture", grey.tobytes(), settings=form, changed=["rows", "cols"], **picture)
    assert maze.from_link(reply["scene"]["link"]) == ours
