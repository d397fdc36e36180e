"""The request that compares plain growth with `optimal`."""

import pytest

import maze
from tests.unit.test_requests import ask


def test_both_sides_have_the_grid_and_endpoints_and_nothing_else_of_the_form():
    form = maze.generate(9, 14, kind="wall", braid=1, mask="heart", start="center", seed=3).recipe.texts()
    sides = ask("compare", settings=form)["sides"]
    for side, algorithm in zip(sides, ("dfs", "optimal"), strict=True):
        made = maze.generate(9, 14, algorithm=algorithm, mask="heart", start="center", seed=3)
        assert (side["scene"]["link"], side["scene"]["fingerprint"]) == (made.link, made.fingerprint)
        assert side["headline"] == f"{len(made.cells())} blocks removed"


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"rows": "8", "cols": "8"}, "It is proven that no more can go."),
        ({"rows": "2", "cols": "3", "start": "0,1", "goal": "1,1"}, "can go with this start and goal."),
        ({"rows": "1", "cols": "5"}, "Plain growth does as well"),
        ({"rows": "14", "cols": "18"}, "is 1 cell from a limit"),
        ({"rows": "5", "cols": "5", "shape": "hex"}, "No limit is known"),
    ],
)
def test_the_verdict_claims_only_what_is_proven(settings, words):
    assert words in ask("compare", settings={"seed": "1", **settings})["verdict"]
