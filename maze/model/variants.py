"""Many recipes from one, for worksheets and data sets."""

from dataclasses import replace
from hashlib import shake_128

from maze.base.limits import MAX_SEED_LENGTH
from maze.model.recipe import Recipe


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
