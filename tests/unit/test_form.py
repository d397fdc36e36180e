"""From the page's form to a recipe, and the figures beside a maze."""

import re

import pytest

import maze
from maze.base.work import finish
from maze.model.editing import toggled
from maze.web.form import recipe_of_form
from maze.web.making import show

FORM = maze.generate(seed=1).recipe.texts()


def changed(**fields):
    return finish(recipe_of_form(FORM | fields, [list(fields)[-1]]))


@pytest.mark.parametrize(
    ("keys", "headline"),
    [
        ("algorithm=densest&rows=8&cols=8", r"46 cells open: optimal"),
        ("seed=1", r"5\d\d of at most 618 cells open"),
        ("seed=1&kind=wall", "900 cells open"),
    ],
)
def test_open_cells_stand_beside_the_tightest_limit(keys, headline):
    assert re.fullmatch(headline, finish(show(f"#{keys}"))["headline"])


def test_an_algorithm_gives_way_to_a_kind_or_shape_but_not_to_itself():
    assert changed(algorithm="dense", kind="wall")[0].algorithm == "dfs"
    recipe, [note] = changed(algorithm="lattice", shape="hex")
    assert (recipe.algorithm, "square" in note) == ("dfs", True)
    assert changed(shape="hex", algorithm="lattice")[0].algorithm == "lattice"


def test_an_endpoint_gives_way_to_a_mask_but_a_typed_one_stands():
    recipe, [note] = changed(start="0,0", mask="circle")
    assert (recipe.start, "0,0" in note) == ("top-left", True)
    assert changed(mask="circle", start="0,0")[0].start == (0, 0)


@pytest.mark.parametrize("kind", ["block", "wall"])
def test_toggling_twice_changes_nothing(kind):
    m = maze.generate(4, 4, kind=kind, shape="hex", seed=1)
    for side in range(6):
        once = toggled(m, 5, side)
        assert maze.from_link(once.link) == once != m
        assert toggled(once, 5, side) == m
