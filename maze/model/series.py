"""Recipes that follow from one another: the levels, the maze of each day, and the variants of a set."""

import datetime
from dataclasses import replace
from hashlib import shake_128

from maze.base.errors import MazeError
from maze.base.limits import MAX_SEED_LENGTH
from maze.model.presets import BESIDE_A_LEVEL, FOR_PLAY, LEVELS
from maze.model.recipe import Recipe, recipe_of

__all__ = ["LEVELS", "daily_recipe", "is_daily", "level_of"]

FIRST_DAY = "2026-12-01"  # number 1
# From Monday, and frozen. Each has at least nine pixels to a cell on a small phone, held either way.
_TRICKY: dict[str, object] = {"kind": "wall", "algorithm": "tricky", "goal": "farthest"}
WEEK: dict[str, dict[str, object]] = {
    "picture": {},
    "blocks": _TRICKY | {"kind": "block", "rows": 27, "cols": 27},
    "hexagons": _TRICKY | {"shape": "hex", "rows": 23, "cols": 19},
    "rings": _TRICKY | {"shape": "polar", "rows": 13, "start": "center"},
    "bridges": _TRICKY | {"rows": 21, "cols": 21, "bridges": 0.6},
    "gems": _TRICKY | {"rows": 20, "cols": 20, "gems": 4},
    "locks": _TRICKY | {"rows": 25, "cols": 25, "locks": 4},
}
_PICTURES = "heart", "star", "moon", "tree", "diamond", "cross", "ring"  # a Monday's, in turn
_RELEASE_2_LEVEL = 12  # of every day's maze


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


def daily_recipe(date: object = None) -> Recipe:
    """The maze of a date, of a day given as YYYY-MM-DD, or of today. Its seed is that text."""
    date = datetime.date.today() if date is None else date
    text = date.isoformat()[:10] if isinstance(date, datetime.date) else str(date)
    if not (day := _day_of(text)):
        raise MazeError("day-malformed", date=text)
    picture = _PICTURES[day.toordinal() // len(WEEK) % len(_PICTURES)]
    return recipe_of({**(list(WEEK.values())[day.weekday()] or {"hidden": picture}), "seed": text})


def is_daily(recipe: Recipe) -> bool:
    """Whether it is a day's maze, or was one in release 2."""
    return bool(_day_of(seed := recipe.seed)) and recipe in (
        daily_recipe(seed),
        recipe_of({"level": _RELEASE_2_LEVEL, "seed": seed}),
    )


def _day_of(text: str) -> datetime.date | None:
    try:
        day = datetime.date.fromisoformat(text)
    except ValueError:
        return None
    return day if day.isoformat() == text else None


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
