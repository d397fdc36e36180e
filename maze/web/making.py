"""The requests that make or change a maze."""

from dataclasses import replace

import numpy as np

from maze.base.work import Work, span
from maze.carvers.plan import carve, moved
from maze.grids.masks import mask_of_cells
from maze.model.editing import toggled
from maze.model.recipe import recipe_of
from maze.web.form import as_wide_as, recipe_of_form
from maze.web.shown import MazeReply, Texts, maze_at, maze_reply


def show(link: str) -> Work[MazeReply]:
    return (yield from maze_reply((yield from span(maze_at(link), 0, 0.8))))


def change(settings: Texts, changed: list[str]) -> Work[MazeReply]:
    """Carve what the form says."""
    recipe, notes = yield from span(recipe_of_form(settings, changed), 0, 0)
    maze = yield from span(carve(recipe), 0, 0.8)
    return (yield from maze_reply(replace(maze, notes=(*notes, *maze.notes))))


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


def move(link: str, start: str, goal: str) -> Work[MazeReply]:
    """Move the endpoints and keep the passages."""
    maze = yield from moved((yield from maze_at(link)), start, goal)
    return (yield from maze_reply(replace(maze, notes=())))


def toggle(link: str, cell: int, side: int) -> Work[MazeReply]:
    return (yield from maze_reply(toggled((yield from maze_at(link)), cell, side)))


REQUESTS = show, change, mask_by_picture, mask_by_cells, move, toggle
