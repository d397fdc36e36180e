"""What a programmer tries first: printing a maze, making one from lists, and the manual's own 25 lines."""

import random
import re
from itertools import product
from pathlib import Path

import numpy as np
import pytest

import maze
from tests.unit.oracle import assert_maximal_block_maze

PAGE = (Path(__file__).parents[2] / "docs" / "how-to-carve.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("kind", ["block", "wall"])
def test_print_draws_what_the_command_does(kind, run):
    m = maze.generate(4, 6, kind=kind, seed=1)
    assert f"{m}\n" == run("generate --link", m.link)[1]
    assert "\n" not in repr(m)


def test_print_says_how_to_see_what_characters_cannot_draw():
    assert "maze.save" in str(maze.generate(4, 4, shape="hex"))


def test_from_array_takes_lists_and_numpy_and_keeps_its_own_copy():
    m = maze.generate(6, 7, seed=1)
    tiles = m.to_array()
    made = [
        maze.from_array(each)
        for each in (tiles, tiles.tolist(), tiles > 0, tiles / 1, np.asfortranarray(tiles))
    ]
    tiles[:] = 0
    assert made == [m] * 5
    assert maze.from_array(tiles, (1, 2), "top-right").goal == (0, 6)


@pytest.mark.parametrize(
    "tiles", [[[0, 1], [0]], [0, 1], [], [[]], [[0, 2]], [["0", "1"]], [[0, None]], [[np.nan]], "01", None]
)
def test_from_array_refuses_what_is_no_grid_of_0_and_1(tiles):
    with pytest.raises(maze.MazeError):
        maze.from_array(tiles)


def test_the_manuals_lines_always_join_start_and_goal(capsys):
    code, names = re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], {}
    random.seed(1)
    exec(code, names)
    assert len(capsys.readouterr().out.split()) == 10
    assert len([line for line in code.splitlines() if line]) <= 25
    for rows, cols in ((1, 1), (1, 4), (4, 5)):
        for start, goal in product(product(range(rows), range(cols)), repeat=2):
            assert_maximal_block_maze(
                maze.from_array(names["block_maze"](rows, cols, start, goal), start, goal)
            )
    assert maze.from_link(re.search(r"#v=1[^)]*", PAGE)[0]).recipe.algorithm == "walk"
