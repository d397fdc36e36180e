"""The requests that carve a maze in a mask of the visitor's own."""

import numpy as np

from maze.base.work import Work
from maze.grids.masks import mask_of_cells
from maze.model.recipe import recipe_of
from maze.web.form import as_wide_as, recipe_of_form
from maze.web.making import change
from maze.web.shown import MazeReply, Texts


def mask_by_picture(
    settings: Texts,
    changed: list[str],
    data: bytes,
    width: int,
    threshold: int,
    invert: bool,
    sets_cols: bool,
) -> Work[MazeReply]:
    from maze.read.masks import mask_of_grey

    grey, changed = np.frombuffer(data, dtype=np.uint8).reshape(-1, width), [*changed, "mask"]
    recipe, _ = yield from recipe_of_form(settings | {"mask": ""}, changed)
    if sets_cols:
        recipe = as_wide_as(recipe, *grey.shape)
    mask = mask_of_grey(grey, recipe.tiling, threshold, invert)
    size = {"rows": str(recipe.rows), "cols": str(recipe.cols)}
    preset = recipe.texts() if "difficulty" in settings else settings
    return (yield from change(preset | size | {"mask": mask}, changed))


def mask_by_cells(settings: Texts, data: bytes) -> Work[MazeReply]:
    tiling = recipe_of({name: settings[name] for name in ("shape", "rows", "cols")}).tiling
    mask = mask_of_cells(np.frombuffer(data, dtype=np.uint8) != 0, tiling)
    return (yield from change(settings | {"mask": mask}, ["mask"]))


REQUESTS = mask_by_picture, mask_by_cells
