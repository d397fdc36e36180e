"""Fit a mask from a file or a link to the grid that the flags ask for."""

import os
from argparse import Namespace
from collections.abc import Mapping
from dataclasses import replace

from maze.base.errors import MazeError, either, quoted
from maze.grids import tiling_of
from maze.grids.fitting import refitted_mask
from maze.grids.masks import PACKED, mask_size, mask_text
from maze.grids.outlines import OUTLINES
from maze.links.keys import recipe_of_keys
from maze.model.recipe import Recipe, recipe_of
from maze.read.files import bytes_at
from maze.read.masks import THRESHOLD, inside_of_grey, mask_of_file
from maze.read.pictures import decode

Settings = dict[str, object]
THUMBNAIL = 200  # pixels along the longer side of the picture from which a level takes its size
DISTORTING = {"polar", "triangle"}  # by row and column, their cells make no true picture


def masked_recipe(settings: Settings, flags: Namespace, link_keys: Mapping[str, str]) -> Recipe:
    if _names_a_file(flags.mask):
        return _with_file(settings, flags)
    if flags.invert or flags.threshold is not None:
        raise MazeError("The options --invert and --threshold are for a --mask that is a file.")
    recipe = recipe_of(settings)
    if flags.mask is not None or not recipe.mask or not (size := mask_size(recipe.mask)):
        return recipe
    before = recipe_of_keys(link_keys).tiling
    if size != (before.rows, before.cols) or not DISTORTING & {before.name, recipe.shape}:
        return recipe
    width, height = (max(1, round(THUMBNAIL * side / max(before.extent))) for side in before.extent)
    thumbnail = refitted_mask(recipe.mask, before, tiling_of("square", height, width))
    sized = recipe_of(settings | {"mask": thumbnail}) if flags.level else recipe
    return replace(sized, mask=refitted_mask(recipe.mask, before, sized.tiling))


def _names_a_file(mask: str | None) -> bool:
    if mask is None or mask.lower() in ("none", *OUTLINES):
        return False
    if os.path.exists(mask):  # noqa: PTH110
        return True
    if PACKED.fullmatch(mask) and not mask.lower().endswith((".png", ".jpg", ".txt")):
        return False
    raise MazeError(f"There is no file or mask called {quoted(mask)}: the masks are {either(OUTLINES)}.")


def _with_file(settings: Settings, flags: Namespace) -> Recipe:
    """A picture is fitted to the grid, while text sets the grid's size."""
    data, stand_in = bytes_at(flags.mask), "none"
    if flags.level and decode.is_picture(data):
        threshold = THRESHOLD if flags.threshold is None else flags.threshold
        picture = inside_of_grey(decode.grey_of(data), threshold, flags.invert)
        step = -(-max(picture.shape) // THUMBNAIL)
        stand_in = mask_text(picture[::step, ::step])

    def sized() -> Recipe:
        return recipe_of(settings | {"mask": stand_in})

    mask = mask_of_file(data, lambda: sized().tiling, flags.threshold, flags.invert)
    return replace(sized(), mask=mask) if decode.is_picture(data) else recipe_of(settings | {"mask": mask})
