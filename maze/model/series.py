"""Recipes that follow from one another: the levels, the maze of each day, and the variants of a set."""

import datetime
from dataclasses import replace
from hashlib import shake_128

from maze.base.errors import MazeError
from maze.base.limits import MAX_SEED_LENGTH
from maze.model.presets import BESIDE_A_LEVEL, FOR_PLAY, LEVELS
from maze.model.recipe import Recipe, recipe_of

__all__ = ["LEVELS", "daily_recipe", "level_of"]

DAILY_LEVEL = 12  # 30 x 30 blocks: twelve pixels a cell on a narrow phone


def level_of(recipe: Recipe) -> int | None:
    """The level whose settings these are. A link holds the settings, not the number."""
    if recipe.goal != "farthest":
        return None
    kept = {name: getattr(recipe, name) for name in (*BESIDE_A_LEVEL, "mix", "seed")}
    kept |= {"algorithm": FOR_PLAY} if recipe.algorithm == FOR_PLAY else {}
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
        raise MazeError("day-malformed", date=date)
    return recipe_of({"level": DAILY_LEVEL, "seed": date})


def variant(recipe: Recipe, index: int) -> Recipe:
    """The recipe itself at index 0, and after that the same settings with the seed `SEED~INDEX`.

    Adding the index to the seed would give the seeds 1 and 2 nearly the same set.
    """
    if index == 0:
        return recipe
    stem, suffix = recipe.seed, f"~{index}"
    if len(stem + suffix) > MAX_SEED_LENGTH:
        stem = shake_128(stem.encode()).hexdigest(16)
    return replace(recipe, seed=stem + suffix)
