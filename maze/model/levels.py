"""Levels as the page and books use them: which level a recipe is, and the maze of the day."""

from dataclasses import replace

from maze.model.recipe import Recipe, recipe_of
from maze.model.sizing import LEVELS

__all__ = ["LEVELS", "daily_recipe", "level_of"]

DAILY_LEVEL = 13


def level_of(recipe: Recipe) -> int | None:
    """The level whose settings these are. A link holds the settings, not the number."""
    if recipe.goal != "farthest":
        return None
    kept = {name: getattr(recipe, name) for name in ("kind", "shape", "mask", "pieces", "mix", "seed")}
    for level in LEVELS:
        preset = recipe_of(kept | {"level": level})
        if recipe == (replace(preset, cols=recipe.cols) if recipe.shape == "polar" else preset):
            return level
    return None


def daily_recipe(date: str) -> Recipe:
    """The maze of a day, given as YYYY-MM-DD. Only the seed differs between days, and it is the date."""
    return recipe_of({"level": DAILY_LEVEL, "seed": date})
