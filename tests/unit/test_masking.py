"""Masks of the visitor's own, fitted to any grid before they enter the link."""

from itertools import permutations

import networkx as nx
import numpy as np
import pytest

import maze
from maze.grids import SHAPES, tiling_of
from maze.grids.fitting import refitted, refitted_mask
from maze.grids.masks import cells_of_mask, mask_of_cells, mask_text
from tests.unit.test_requests import answer, ask, shown

FORM = maze.generate(6, 7, kind="wall", seed=1).recipe.texts()
EM = 40
# Each character is four pixels square. One guide is the baseline, and one runs through the dot.
LIL = """
##........##..##...
##........##..##...
##............##...
##........##..##...
##........##..##...
##........##..##...
#######...##..#####
#######...##..#####
"""
ARCH = "\n########\n########\n##....##\n##....##\n##....##\n##....##\n"


def proportions(m):
    """The width over the height of a maze's cells, as they are drawn."""
    width, height = np.ptp(m.grid.tiling.centres(m.grid.cells()), axis=0) + 1
    return width / height


def pieces_of(cells):
    return list(nx.connected_components(nx.grid_2d_graph(*np.max(list(cells), axis=0) + 1).subgraph(cells)))


def written(drawing, changed=("mask",), invert=False, **settings):
    ink = np.array([[sign == "#" for sign in row] for row in drawing.split()]).repeat(4, 0).repeat(4, 1)
    grey = np.where(np.pad(ink, 3), 0, 255).astype(np.uint8)
    guides = [[0, len(ink) + 3, 99, len(ink) + 3], [47, 8, 47, 20]]
    text = {"width": grey.shape[1], "guides": guides, "em": EM, "invert": invert}
    reply = ask("mask_by_text", grey.tobytes(), settings=FORM | settings, changed=list(changed), **text)
    return maze.from_link(reply["scene"]["link"]), reply["notes"]


def ell(tiling):
    """An L in the middle of a tiling, by where its cells are drawn. It has no symmetry to hide a fault."""
    x, y = ((tiling.centres(tiling.all_cells()) - np.divide(tiling.extent, 2)) / min(tiling.extent)).T
    return (abs(x) < 0.3) & (abs(y) < 0.35) & ((x < 0) | (y > 0.1))


@pytest.mark.parametrize(("old", "new"), [*permutations(SHAPES, 2), *zip(SHAPES, SHAPES, strict=True)])
def test_a_mask_looks_the_same_on_any_other_grid(old, new):
    def square_grid(shape, side):
        across = {"hex": 0.87, "triangle": 1.73}.get(shape, 1)
        return tiling_of(shape, side // 2 if shape == "polar" else side, round(side * across))

    before, after = square_grid(old, 80), square_grid(new, 60)
    fitted = cells_of_mask(refitted_mask(mask_of_cells(ell(before), before), before, after), after)
    assert (fitted & ell(after)).sum() / (fitted | ell(after)).sum() > 0.85


@pytest.mark.parametrize("shape", SHAPES)
def test_a_thin_stroke_survives_shrinking(shape):
    before, after = tiling_of("square", 60, 60), tiling_of(shape, 11, 11)
    for row in range(60):
        assert refitted(before.all_cells() // 60 == row, before, after).sum() >= 5


def test_more_rows_only_add_room_and_a_round_grid_cuts_no_corner():
    bitmap = np.random.default_rng(1).random((9, 9)) < 0.5
    square = tiling_of("square", 9, 9)
    taller = refitted(bitmap.ravel(), square, tiling_of("square", 12, 9)).reshape(12, 9)
    assert taller.sum() == bitmap.sum()
    assert (taller[1:10] == bitmap).all()
    disc = tiling_of("polar", 20, 1)
    assert refitted(np.ones(81, dtype=bool), square, disc).mean() == pytest.approx(2 / np.pi, abs=0.08)


def test_a_large_mask_doubles_exactly():
    bitmap = np.random.default_rng(1).random((150, 150)) < 0.5
    doubled = refitted(bitmap.ravel(), tiling_of("square", 150, 150), tiling_of("square", 300, 300))
    assert (doubled == bitmap.repeat(2, 0).repeat(2, 1).ravel()).all()


def test_an_outline_and_a_mask_of_another_size_stay_what_they_were():
    disc, triangles = tiling_of("polar", 9, 1), tiling_of("triangle", 20, 20)
    assert [refitted_mask(name, disc, triangles) for name in ("", "heart")] == ["", "heart"]
    fitted = refitted_mask(mask_text(np.ones((20, 20), dtype=bool)), disc, triangles)
    assert proportions(maze.generate(shape="triangle", mask=fitted)) == pytest.approx(1, abs=0.1)


@pytest.mark.parametrize(
    "changes", [{"shape": "triangle"}, {"shape": "polar"}, {"rows": "45"}, {"level": "9"}]
)
def test_refit_mask(changes):
    original = maze.generate(kind="wall", mask=np.ones((15, 30), dtype=bool), seed=1).recipe.texts()
    made = shown("refit_mask", settings=original | changes, changed=list(changes), original=original)
    assert proportions(made) == pytest.approx(2, abs=0.3)


def test_refit_cells():
    doubled = ask(
        "refit_cells", bytes([3] * 7 + [0] * 35), before=FORM, after=FORM | {"rows": "12", "cols": "14"}
    )
    assert list(doubled["cells"]) == [1] * 28 + [0] * 140


def test_outline_of_picture():
    grey = np.full((6, 8), 255, dtype=np.uint8)
    grey[1:5, 2], grey[4, 2:5] = 0, 0
    mask = ask("outline_of_picture", grey.tobytes(), width=8)["mask"]
    cells = maze.generate(kind="wall", mask=mask).cells()
    assert sorted(cells) == [(0, 0), (1, 0), (2, 0), (3, 0), (3, 1), (3, 2)]


def test_mask_by_cells():
    made = shown("mask_by_cells", bytes([1] * 7 + [0] * 35), settings=FORM, grid=FORM)
    assert made.cells() == [(0, col) for col in range(7)]


def test_mask_by_picture():
    sampling = {"changed": ["mask"], "width": 2, "threshold": 128, "invert": False}
    made = shown("mask_by_picture", bytes([0, 255, 0, 0]), settings=FORM | {"cols": "6"}, **sampling)
    assert set(made.cells()) == {(row, col) for row in range(6) for col in range(6) if row > 2 or col < 3}
    disc = FORM | {"shape": "polar", "rows": "20"}
    made = shown("mask_by_picture", bytes(1600), settings=disc, **sampling | {"width": 40})
    assert made.grid.exists.mean() == pytest.approx(2 / np.pi, abs=0.08)


def test_letters_are_joined_along_the_baseline_and_fill_the_grid():
    made, _ = written(LIL, ["rows"], rows="16")
    letters = np.array([[sign == "#" for sign in row] for row in LIL.split()]).repeat(2, 0).repeat(2, 1)
    added = np.argwhere(made.grid.exists.reshape(made.rows, made.cols) != letters).tolist()
    assert [col for row, col in added if row == 15] == [*range(14, 20), *range(24, 28)]
    assert [row for row, col in added if row != 15] == [4, 5]  # the dot hangs on its own stem


def test_the_foot_of_a_letter_stays_open():
    made, _ = written(ARCH, ["rows"], rows="6")
    assert (5, 4) not in made.cells()


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("invert", [False, True])
def test_a_grid_grows_until_its_text_can_be_read(shape, invert):
    made, notes = written(LIL, invert=invert, shape=shape)
    assert made.rows >= 14
    assert not notes
    assert invert or proportions(made) == pytest.approx(19 / 8, rel=0.1)


def test_a_typed_size_is_obeyed_with_a_warning():
    made, notes = written(LIL, ["rows"], rows="8")
    assert ((made.rows, made.cols), notes) == (
        (8, 19),
        ["This text may be hard to read with fewer than 17 rows."],
    )
    made, _ = written(LIL, ["cols"], cols="57")
    assert (made.rows, made.cols) == (24, 57)


def test_a_higher_level_gives_text_more_cells():
    first, last = (written(LIL, ["level"], level=level)[0] for level in ("1", "30"))
    assert first.rows == 17
    assert last.grid.count == pytest.approx(maze.generate(kind="wall", level=30).grid.count, rel=0.15)


def test_text_that_draws_nothing_is_refused():
    text = {"width": 2, "guides": [], "em": EM, "invert": False}
    assert "no letter" in answer("mask_by_text", b"\xff" * 4, settings=FORM, changed=[], **text)["error"]
