"""From the page's form to a recipe.

A link is taken at its word. A form is changed one field at a time, so fields that no longer suit the
changed one give way.
"""

from collections.abc import Mapping
from dataclasses import replace

from maze.base.limits import MAX_CELLS, MAX_SIDE
from maze.base.work import Work
from maze.carvers.plan import plan_for
from maze.carvers.registry import CARVERS, objection
from maze.grids import SHAPES
from maze.grids.endpoints import endpoint_text
from maze.model.presets import PRESETS
from maze.model.recipe import Recipe, default_goal, recipe_of

RESHAPING = {"rows", "cols", "shape", "mask", "pieces"}


def recipe_of_form(settings: Mapping[str, str], changed: list[str]) -> Work[tuple[Recipe, list[str]]]:
    """The recipe, and a note on each field that gave way."""
    given = {name: text for name, text in settings.items() if name != "seed" or text.strip()}
    if "difficulty" in given:
        overruled = {*PRESETS.get(given["difficulty"], ()), "start", "goal", "braid", "stop_at_goal"}
        given = {name: text for name, text in given.items() if name not in overruled}
    if "shape" in changed and given.get("goal") in {default_goal(shape) for shape in SHAPES}:
        del given["goal"]  # each shape has its own default
    recipe, notes = recipe_of(given), list[str]()
    if recipe.algorithm not in able_carvers(recipe) and "algorithm" not in changed:
        if carver := CARVERS[recipe.kind].get(recipe.algorithm):
            reason = objection(carver, replace(recipe, stop_at_goal=False))
            notes.append(f"{carver.title} {reason}, so this is {CARVERS[recipe.kind]['dfs'].title.lower()}.")
        recipe = replace(recipe, algorithm="dfs")
    if (carver := CARVERS[recipe.kind].get(recipe.algorithm)) and not carver.grows:
        recipe = replace(recipe, stop_at_goal=False)
    if RESHAPING.intersection(changed):
        recipe = yield from _with_endpoints_inside(recipe, changed, notes)
    return recipe, notes


def as_wide_as(recipe: Recipe, height: int, width: int) -> Recipe:
    """The recipe with as many columns as give its grid a picture's proportions."""
    if recipe.shape == "polar":
        return recipe
    across, down = recipe.tiling.extent
    cols = round(recipe.cols * (down / across) * (width / height))
    return replace(recipe, cols=max(2, min(cols, MAX_SIDE, MAX_CELLS // recipe.rows)))


def able_carvers(recipe: Recipe) -> list[str]:
    """The carvers that take the recipe's grid."""
    plain = replace(recipe, stop_at_goal=False)
    return [name for name, carver in CARVERS[recipe.kind].items() if not objection(carver, plain)]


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
