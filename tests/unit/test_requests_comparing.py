"""The request that compares the maze on screen with `optimal`."""

import pytest

import maze
from tests.unit.test_requests import ask


def compared(m, algorithm="optimal"):
    return ask("compare", link=m.link, settings=ask("show", link=m.link)["settings"], algorithm=algorithm)


def test_one_side_is_the_maze_itself_and_the_other_has_only_its_grid_and_endpoints():
    grid = {"rows": 9, "cols": 14, "mask": "heart", "start": "center", "seed": 3}
    own, best = maze.generate(**grid, algorithm="walk", braid=1), maze.generate(**grid, algorithm="optimal")
    reply = compared(own)
    for side, made in zip(reply["sides"], (own, best), strict=True):
        assert (side["scene"]["link"], side["scene"]["fingerprint"]) == (made.link, made.fingerprint)
        assert side["headline"] == f"{len(made.cells())} blocks removed"
    assert "not perfect" in reply["verdict"]


def test_a_farthest_goal_stays_where_it_is_on_screen():
    own = maze.generate(12, 12, goal="farthest", seed=1)
    assert maze.from_link(compared(own)["sides"][1]["scene"]["link"]).goal == own.goal


@pytest.mark.parametrize("name", ["8x8-goal-blocked.txt", "2x2-corners-touch.txt"])
def test_an_opened_maze_is_compared_as_it_is(name):
    opened = maze.load(f"tests/samples/{name}")
    own, _ = compared(opened)["sides"]
    assert own["scene"]["fingerprint"] == opened.fingerprint
    assert own["remark"].endswith("no solution")


def test_an_optimum_is_compared_with_plain_growth():
    best, grown = (maze.generate(12, 12, algorithm=name, seed=1) for name in ("optimal", "dfs"))
    assert f"removes {len(best.cells()) - len(grown.cells())} more" in compared(best, "dfs")["verdict"]


@pytest.mark.parametrize("side", range(9, 24))
def test_the_page_is_told_of_the_sizes_whose_optimum_follows_the_border(side):
    for seed in range(3):
        reply = ask("show", link=f"#algorithm=optimal&rows={side}&cols={side}&seed={seed}")
        assert reply["runsStraight"] == (side % 6 in (3, 5))  # see docs/density.md


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"rows": "8", "cols": "8"}, "It is proven that no more can go."),
        ({"rows": "2", "cols": "3", "start": "0,1", "goal": "1,1"}, "can go with this start and goal."),
        ({"rows": "1", "cols": "5"}, "removes no more blocks"),
        ({"rows": "14", "cols": "18"}, "is 1 cell from a limit"),
        ({"rows": "5", "cols": "5", "shape": "hex"}, "No limit is known"),
    ],
)
def test_the_verdict_claims_only_what_is_proven(settings, words):
    assert words in compared(maze.generate(**settings, seed=1))["verdict"]
