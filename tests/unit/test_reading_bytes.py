"""Bytes that are not UTF-8, and numpy's headers."""

import io

import numpy as np
import pytest

import maze
from maze.read.files import read

GRID = "#####\nS..##\n##.##\n##..G\n#####\n"
BOXES = ["┌───┬───┐\n│ S │   │\n│   │   │\n│     G │\n└───────┘\n", "╔═╦═ ╗\n║ ║  ║\n║    ║\n╚ ═══╝\n"]


@pytest.mark.parametrize(
    ("page", "cells"),
    [("cp437", cells) for cells in ("█ ", "█.", "█·", "█░", "▓ ")]
    + [("cp1252", cells) for cells in ("#·", "#\xa0", "#•", "§.")],
)
def test_a_grid_in_a_code_page(page, cells):
    text = "Café maze\n" + GRID.translate(str.maketrans("#.", cells))
    assert read(text.encode(page)) == read(GRID.encode())


@pytest.mark.parametrize("title", ["LABYRINTHE D'AOÛT", "Été"])
@pytest.mark.parametrize(("page", "cells"), [("cp1252", "#·"), ("utf-8", "█░")])
def test_a_title_does_not_change_how_the_grid_is_decoded(title, page, cells):
    grid = GRID.translate(str.maketrans("#.", cells)).encode(page)
    assert read(f"{title}\n".encode("cp1252") + grid) == read(GRID.encode())


@pytest.mark.parametrize("box", BOXES)
def test_a_dos_box_drawing_is_refused_with_the_cause(box):
    with pytest.raises(maze.MazeError, match="save it as UTF-8"):
        read(box.encode("cp437"))


@pytest.mark.parametrize("version", [(1, 0), (2, 0), (3, 0)])
def test_every_version_of_npy(version):
    m = maze.generate(70, 70, seed=1)
    np.lib.format.write_array(file := io.BytesIO(), m.to_array(), version)
    assert read(file.getvalue()) == m


@pytest.mark.parametrize(
    ("descr", "shape", "cause"),
    [
        ("|O", (2, 2), "damaged"),
        ("<U1", (2, 2), "damaged"),
        ("|u1", (-2, -2), "damaged"),
        ("|u1", (9999, 9999), "limit"),
    ],
)
def test_an_npy_header_is_judged_before_its_data(descr, shape, cause):
    header = {"descr": descr, "fortran_order": False, "shape": shape}
    np.lib.format.write_array_header_1_0(file := io.BytesIO(), header)
    with pytest.raises(maze.MazeError, match=cause):
        read(file.getvalue() + bytes(64))
