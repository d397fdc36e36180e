"""Levels as the page and books use them: which level a recipe is, and the maze of the day."""

import datetime
from dataclasses import replace

from maze.base.errors import MazeError, quoted
from maze.model.recipe import Recipe, recipe_of
from maze.model.sizing import LEVELS

__all__ = ["LEVELS", "daily_recipe", "level_of"]

DAILY_LEVEL = 12  # 30 x 30 blocks: twelve pixels a cell on a narrow phone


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
    try:
        is_day = datetime.date.fromisoformat(date).isoformat() == date
    except ValueError:
        is_day = False
    if not is_day:
        raise MazeError(f"A day is written like 2027-01-31, not {quoted(date)}.")
    return recipe_of({"level": DAILY_LEVEL, "seed": date})
