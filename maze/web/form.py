"""From the page's form to a recipe.

A link is taken at its word. A form is changed one field at a time, so fields that no longer suit the
changed one give way.
"""

from collections.abc import Mapping
from dataclasses import replace

from maze.base import values
from maze.base.errors import MazeError, Message
from maze.base.limits import MAX_SIDE
from maze.base.work import Work
from maze.carvers.plan import plan_for
from maze.carvers.registry import CARVERS, able_carvers, unfitness
from maze.grids.endpoints import endpoint_text
from maze.model.clashes import objection
from maze.model.presets import BESIDE_A_LEVEL, FOR_PLAY
from maze.model.recipe import GEMS_BRAID, Recipe, recipe_of

RESHAPING = {"rows", "cols", "shape", "mask", "pieces"}
WITH_A_LEVEL = {"level", *BESIDE_A_LEVEL, "mix", "seed"}  # it overrules the other fields


def recipe_of_form(settings: Mapping[str, str], changed: list[str]) -> Work[tuple[Recipe, list[str]]]:
    """The recipe, and a note on each field that gave way."""
    given = {name: text for name, text in settings.items() if name != "seed" or text.strip()}
    given.pop("reach", None)  # it has no field: only a link can ask for less than all
    notes = list[str]()
    if given.get("hidden") and {*changed} - {"seed", "start", "goal"}:
        notes.append(Message("form-picture-left-out"))
        given |= {"hidden": "", "start": str(Recipe.start), "goal": str(Recipe.goal)}
    if "level" in given:
        given = {name: text for name, text in given.items() if name in WITH_A_LEVEL} | {"algorithm": FOR_PLAY}
    if given.get("shape") == "polar" and not _are_columns(given.get("cols")):
        given.pop("cols", None)  # rings have none, and their field is disabled
    recipe = recipe_of(given)
    if "gems" in changed and "braid" not in changed and recipe.braid in (0, GEMS_BRAID):
        recipe = replace(recipe, braid=GEMS_BRAID if recipe.gems else 0.0)
    for name in ("bridges", "rooms"):
        if name in recipe.choices and (why := objection(name, recipe.choices)) and name not in changed:
            notes.append(Message("form-switched-off", why=why))
            recipe = replace(recipe, **{name: getattr(Recipe, name)})
    plain = replace(recipe, stop_at_goal=False)
    if recipe.algorithm not in able_carvers(plain) and "algorithm" not in changed:
        title = CARVERS[recipe.kind]["dfs"].told("title")
        if recipe.algorithm != "optimal":  # the page begins with that, and walls have no blocks to save
            notes.append(Message("form-other-algorithm", why=_unsuited(plain), title=title))
        recipe = replace(recipe, algorithm="dfs")
    if objection("stop_at_goal", recipe.choices):
        recipe = replace(recipe, stop_at_goal=False)
    if RESHAPING.intersection(changed):
        recipe = yield from _with_endpoints_inside(recipe, changed, notes)
    return recipe, notes


def _are_columns(text: str | None) -> bool:
    try:
        return bool(values.whole("columns", text, 1, MAX_SIDE))
    except MazeError:
        return False


def _unsuited(recipe: Recipe) -> Message | None:
    """Why the recipe's algorithm cannot carve it."""
    if carver := CARVERS[recipe.kind].get(recipe.algorithm):
        return unfitness(recipe.algorithm, recipe, carver.told("title"))
    titles = (each[recipe.algorithm].told("title") for each in CARVERS.values() if recipe.algorithm in each)
    return Message("form-other-kind", subject=next(titles, Message("that-algorithm")), kind=recipe.kind)


def _with_endpoints_inside(recipe: Recipe, changed: list[str], notes: list[str]) -> Work[Recipe]:
    defaults = recipe_of({"shape": recipe.shape})
    for role in ("start", "goal"):
        endpoint, default = getattr(recipe, role), getattr(defaults, role)
        if role in changed or isinstance(endpoint, str):
            continue
        grid = (yield from plan_for(replace(recipe, start=defaults.start, goal=defaults.goal))).grid
        cell = grid.tiling.cell_at(*endpoint)
        if cell is None or not grid.exists[cell]:
            notes.append(Message("endpoint-moved", role=role, cell=endpoint_text(endpoint), default=default))
            recipe = replace(recipe, **{role: default})
    return recipe
