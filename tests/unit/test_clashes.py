"""Any two choices work together, or are refused with the cause that the table gives."""

import warnings
from itertools import combinations

import pytest

import maze
from maze.carvers.registry import CARVERS
from maze.grids import SHAPES
from maze.model.clashes import CLASHES, objection
from maze.model.items import MOST
from maze.model.recipe import ALWAYS_IN_LINK, SETTINGS
from maze.solvers.solution import SOLVERS
from maze.write.registry import FORMATS
from tests.unit.oracle import graph_of

# Each choice, as the arguments that make it. Every setting that is left out here is in every recipe.
IN_USE = {"mask": "circle", "stop_at_goal": True, "braid": 0.5, "bridges": 1, "mix": 0.9, "pieces": "largest"}
IN_USE |= {"gems": 3, "locks": 1, "rooms": 2, "hidden": "heart"}
SAVING = {f"format={name}": {"format": name} for name in FORMATS} | {
    "thickness": {"format": "svg", "size": "100mm", "thickness": "1mm"}
}
USES = [*SAVING, *(f"solver={name}" for name in SOLVERS), "tiles"]


def settings_for(kind):
    return (
        {f"kind={kind}": {}}
        | {f"algorithm={name}": {"algorithm": name} for name in CARVERS[kind]}
        | {f"shape={name}": {"shape": name} for name in SHAPES}
        | {name: {name: value} for name, value in IN_USE.items()}
    )


def made_with(kind, *choices):
    settings = {key: value for choice in choices for key, value in settings_for(kind)[choice].items()}
    size = (12, 13) if "hidden" in settings else (8, 9) if settings.keys() & MOST else (5, 6)
    return maze.generate(*size, kind=kind, seed=1, **settings)


def clash_among(*choices):
    return [why for choice in choices if (why := objection(choice, choices))]


def test_the_table_and_this_test_know_the_same_choices():
    known = {*settings_for("block"), *settings_for("wall"), *USES, "farthest", "level", "difficulty"}
    assert {choice for pair in CLASHES for choice in pair} <= known
    assert set(SETTINGS) == {*IN_USE, *ALWAYS_IN_LINK, "reach", "shape"}


@pytest.mark.parametrize("kind", CARVERS)
def test_two_settings_give_a_solvable_maze_or_the_cause(kind):
    for one, other in combinations(settings_for(kind), 2):
        if one.partition("=")[0] == other.partition("=")[0]:
            continue
        if causes := clash_among(f"kind={kind}", one, other):
            with pytest.raises(maze.MazeError) as refusal:
                made_with(kind, one, other)
            assert str(refusal.value).startswith(tuple(causes)), (one, other)
        else:
            made = made_with(kind, one, other)
            assert maze.score(made, maze.solve(made)).shortest, (one, other)
            assert maze.from_link(made.link) == made == maze.from_link(made.cells_link), (one, other)


def use(made, choice, path):
    name, _, value = choice.partition("=")
    if name == "tiles":
        assert made.to_array().any()
    elif name == "solver":
        solution = maze.solve(made, value)
        assert maze.score(made, solution).valid or "goes round in a circle" in solution.reason
    else:
        with warnings.catch_warnings(action="ignore"):
            maze.save(made, path, **SAVING[choice])
        if value not in ("pdf", "card", "stl", "dxf"):
            assert graph_of(maze.load(path)).edges == graph_of(made).edges
            assert not made.items or maze.load(path) == made


@pytest.mark.parametrize("kind", CARVERS)
@pytest.mark.parametrize("choice", USES)
def test_a_maze_is_used_whole_or_refused_with_the_cause(kind, choice, tmp_path):
    for setting in settings_for(kind):
        if setting.startswith("algorithm") or clash_among(f"kind={kind}", setting):
            continue
        made, path = made_with(kind, setting), tmp_path / f"maze.{choice.partition('=')[2] or 'svg'}"
        causes = clash_among(f"kind={kind}", setting, choice)
        if causes and choice != "format=text":  # text then holds the link, which is still the whole maze
            with pytest.raises(maze.MazeError) as refusal:
                use(made, choice, path)
            assert str(refusal.value) == f"{causes[0]}."
        else:
            use(made, choice, path)
