"""The requests for a mask of the visitor's own: a picture, a text, or painted cells.

Each is fitted to the grid here and enters the link as cells, so a link needs no picture and no font.
"""

from dataclasses import replace
from math import sqrt
from typing import TypedDict

import numpy as np

from maze.base.arrays import buffer
from maze.base.errors import MazeError, Message
from maze.base.work import Work, span
from maze.carvers.plan import carve
from maze.grids import Tiling
from maze.grids.fitting import Stencil, refitted, stencil_of_mask, stencil_of_picture
from maze.grids.masks import mask_of_cells
from maze.model.hidden import hiding_picture
from maze.model.recipe import Recipe, recipe_of
from maze.web.form import recipe_of_form
from maze.web.shown import MazeReply, Texts, maze_reply

TEXT_PIXELS = 4  # to a cell, which leaves room for the strokes of a Chinese character


class CellsReply(TypedDict):
    cells: memoryview


def mask_by_picture(
    settings: Texts, changed: list[str], data: bytes, width: int, threshold: int, invert: bool
) -> Work[MazeReply]:
    from maze.read.masks import stencil_of_grey

    grey = np.frombuffer(data, dtype=np.uint8).reshape(-1, width)
    return _carved_in(stencil_of_grey(grey, settings["shape"], threshold, invert), settings, changed)


def mask_by_text(
    settings: Texts,
    changed: list[str],
    data: bytes,
    width: int,
    guides: list[list[int]],
    em: int,
    invert: bool,
) -> Work[MazeReply]:
    """The grid takes the text's proportions, and grows until it can be read unless a size was typed."""
    from maze.read.lettering import lettering_of
    from maze.read.masks import THRESHOLD

    ink = np.frombuffer(data, dtype=np.uint8).reshape(-1, width) < THRESHOLD
    text = lettering_of(ink, guides, em, settings["kind"], settings["shape"], invert)
    recipe, notes = yield from _drafted(settings, changed, stencil_of_picture(text.ink != invert))
    least = text.tiling(text.least_rows)
    if "rows" in changed:
        rows = recipe.rows
    elif "cols" in changed:
        rows = max(1, round(least.rows * recipe.cols / least.cols))
    else:
        rows = max(least.rows, round(least.rows * sqrt(recipe.tiling.size / least.size)))
    cols = recipe.cols if "cols" in changed or recipe.shape == "polar" else text.tiling(rows).cols
    recipe = recipe_of(recipe.texts() | {"rows": rows, "cols": cols})
    if rows < least.rows:
        notes.append(Message("mask-text-coarse", least=least.rows, shape=recipe.shape))
    mask = mask_of_cells((yield from span(text.cells(recipe.tiling), 0, 0)), recipe.tiling)
    return (yield from _carved(replace(recipe, mask=mask), notes))


def mask_by_cells(settings: Texts, grid: Texts, data: bytes) -> Work[MazeReply]:
    """`grid` is the one that the cells were painted on."""
    recipe = recipe_of(settings | {"seed": settings["seed"] or None})
    inside = refitted(np.frombuffer(data, dtype=np.uint8) != 0, _tiling(grid), recipe.tiling)
    return (yield from _carved(replace(recipe, mask=mask_of_cells(inside, recipe.tiling)), []))


def refit_mask(settings: Texts, changed: list[str], original: Texts) -> Work[MazeReply]:
    """Carve in the mask of the `original` settings, carried over to the new grid."""
    return _carved_in(stencil_of_mask(original["mask"], _tiling(original)), settings, changed)


def refit_cells(data: bytes, before: Texts, after: Texts) -> Work[CellsReply]:
    """An unfinished painting on another grid."""
    yield 0
    inside = refitted(np.frombuffer(data, dtype=np.uint8) != 0, _tiling(before), _tiling(after))
    return {"cells": buffer(inside.astype(np.uint8))}


def outline_of_picture(data: bytes, width: int) -> Work[Texts]:
    """For a book, which fits it to each of its mazes."""
    from maze.read.masks import stencil_of_grey

    yield 0
    return {
        "mask": stencil_of_grey(np.frombuffer(data, dtype=np.uint8).reshape(-1, width), "square").thumbnail
    }


def gift(text: str, outline: str, data: bytes, width: int) -> Work[MazeReply]:
    """The pixels are a picture or, in case our capitals lack one of its letters, the text."""
    from maze.read.masks import ink_of

    grey, named = np.frombuffer(data, np.uint8).reshape(-1, width), {"hidden_text": text, "hidden": outline}
    try:
        recipe = recipe_of(named if text or outline else hiding_picture(ink_of(grey), {}))
    except MazeError as error:
        if error.message.code != "hidden-letter-unknown":
            raise
        recipe = recipe_of(hiding_picture(ink_of(grey), {"rows": len(grey) // TEXT_PIXELS}))
    return (yield from maze_reply((yield from span(carve(recipe), 0, 0.8))))


def _tiling(settings: Texts) -> Tiling:
    return recipe_of({name: settings[name] for name in ("shape", "rows", "cols")}).tiling


def _carved_in(stencil: Stencil, settings: Texts, changed: list[str]) -> Work[MazeReply]:
    recipe, notes = yield from _drafted(settings, changed, stencil)
    return (yield from _carved(replace(recipe, mask=stencil.on(recipe.tiling)), notes))


def _drafted(settings: Texts, changed: list[str], stencil: Stencil) -> Work[tuple[Recipe, list[str]]]:
    """What the form says, with a stand-in for the mask that is yet to be fitted to its grid."""
    return span(recipe_of_form(settings | {"mask": stencil.thumbnail}, changed), 0, 0)


def _carved(draft: Recipe, notes: list[str]) -> Work[MazeReply]:
    recipe, more = yield from span(recipe_of_form(draft.texts(), ["rows", "cols", "mask"]), 0, 0)
    maze = yield from span(carve(recipe), 0, 0.8)
    return (yield from maze_reply(replace(maze, notes=(*notes, *more, *maze.notes))))


REQUESTS = mask_by_picture, mask_by_text, mask_by_cells, refit_mask, refit_cells, outline_of_picture, gift
