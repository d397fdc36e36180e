"""From the page's form to a recipe.

A link is taken at its word. A form is changed one field at a time, so fields that no longer suit the
changed one give way.
"""

from collections.abc import Mapping
from dataclasses import replace

from maze.base.work import Work
from maze.carvers.plan import plan_for
from maze.carvers.registry import CARVERS, objection
from maze.grids.endpoints import endpoint_text
from maze.model.presets import LEVEL_SETS
from maze.model.recipe import KINDS, Recipe, recipe_of

RESHAPING = {"rows", "cols", "shape", "mask", "pieces"}


def recipe_of_form(settings: Mapping[str, str], changed: list[str]) -> Work[tuple[Recipe, list[str]]]:
    """The recipe, and a note on each field that gave way."""
    given = {name: text for name, text in settings.items() if name != "seed" or text.strip()}
    if "level" in given:
        overruled = {*LEVEL_SETS, "braid", "stop_at_goal"}
        given = {name: text for name, text in given.items() if name not in overruled}
    recipe, notes = recipe_of(given), list[str]()
    if recipe.algorithm not in able_carvers(recipe) and "algorithm" not in changed:
        notes.append(f"{_unsuited(recipe)}, so this is {CARVERS[recipe.kind]['dfs'].title.lower()}.")
        recipe = replace(recipe, algorithm="dfs")
    if (carver := CARVERS[recipe.kind].get(recipe.algorithm)) and not carver.grows:
        recipe = replace(recipe, stop_at_goal=False)
    if RESHAPING.intersection(changed):
        recipe = yield from _with_endpoints_inside(recipe, changed, notes)
    return recipe, notes


def able_carvers(recipe: Recipe) -> list[str]:
    """The carvers that take the recipe's grid."""
    plain = replace(recipe, stop_at_goal=False)
    return [name for name, carver in CARVERS[recipe.kind].items() if not objection(carver, plain)]


def _unsuited(recipe: Recipe) -> str:
    """Why the recipe's algorithm cannot carve it."""
    if carver := CARVERS[recipe.kind].get(recipe.algorithm):
        return f"{carver.title} {objection(carver, replace(recipe, stop_at_goal=False))}"
    titles = (CARVERS[kind][recipe.algorithm].title for kind in KINDS if recipe.algorithm in CARVERS[kind])
    return f"{next(titles, 'That algorithm')} does not carve {recipe.kind} mazes"


def _with_endpoints_inside(recipe: Recipe, changed: list[str], notes: list[str]) -> Work[Recipe]:
    defaults = recipe_of({"shape": recipe.shape})
    for role in ("start", "goal"):
        endpoint, default = getattr(recipe, role), getattr(defaults, role)
        if role in changed or isinstance(endpoint, str):
            continue
        grid = (yield from plan_for(replace(recipe, start=defaults.start, goal=defaults.goal))).grid
        cell = grid.tiling.cell_at(*endpoint)
        if cell is None or not grid.exists[cell]:
            notes.append(f"The {role} {endpoint_text(endpoint)} no longer exists, so it moved to {default}.")
            recipe = replace(recipe, **{role: default})
    return recipe
