"""From flags to what a command works on: a recipe, a link's maze, or a file's."""

import os
import sys
from argparse import Namespace
from dataclasses import replace

import numpy as np

from maze.base.arrays import Bools
from maze.base.errors import MazeError, either, quoted
from maze.carvers.plan import carve
from maze.carvers.registry import carver_for
from maze.cli.terminal import flag_of, say, with_progress
from maze.grids.endpoints import endpoint_text
from maze.grids.masks import PACKED, mask_text
from maze.grids.outlines import OUTLINES
from maze.grids.pieces import EMPTY_MASK
from maze.links.keys import keys_of, maze_of_keys, maze_of_link, moved
from maze.model.maze import Maze
from maze.model.presets import PRESETS
from maze.model.recipe import SETTINGS, Recipe, recipe_of
from maze.read.carried import link_in_text
from maze.read.files import bytes_at, bytes_of, read
from maze.read.pictures import decode
from maze.read.pictures.block_picture import THRESHOLD, mask_of_grey
from maze.read.text.decoding import text_of
from maze.read.text.find_rows import lines_of
from maze.read.text.splitting import cells_of
from maze.read.tiles import check_size


def recipe_from(flags: Namespace) -> Recipe:
    """Flags override a preset, which overrides a link."""
    keys = _link_keys(flags)
    if "cells" in keys:
        raise MazeError("This link carries one finished maze, not the settings to make others.")
    replaced = PRESETS.get((flags.difficulty or "").strip().lower(), {})
    settings: dict[str, object] = {
        name: keys[name] for name in SETTINGS if name in keys and name not in replaced
    }
    settings |= _given(flags)
    if _names_a_file(flags.mask):
        recipe = _masked_recipe(settings, flags)
    elif flags.invert or flags.threshold is not None:
        raise MazeError("The options --invert and --threshold are for a --mask that is a file.")
    else:
        recipe = recipe_of(settings)
    carver_for(recipe)  # refuse now, before anything else is said
    return recipe


def tell_seed(flags: Namespace, recipe: Recipe) -> None:
    if flags.seed is None and "seed" not in _link_keys(flags):
        say(f"Seed: {recipe.seed}")


def made_maze(flags: Namespace) -> Maze:
    keys = _link_keys(flags)
    if "cells" not in keys:
        return with_progress("Carving", carve(recipe_from(flags)))
    if fixed := [name for name in _given(flags) if name not in ("start", "goal")]:
        raise MazeError(f"This link carries a finished maze, so {flag_of(fixed[0])} cannot change it.")
    return _with_endpoints(with_progress("Reading", maze_of_keys(keys)), flags)


def loaded_maze(flags: Namespace) -> Maze:
    if flags.file == "-":
        maze = read(bytes_of(sys.stdin.buffer), flags.wall)
    elif link_in_text(flags.file) and not os.path.exists(flags.file):  # noqa: PTH110 (Path raises on long names)
        maze = with_progress("Carving", maze_of_link(flags.file))
    else:
        maze = read(bytes_at(flags.file), flags.wall)
    if maze.recipe:  # a link with no seed gets a fresh one
        maze = replace(maze, notes=(f"Seed: {maze.seed}", *maze.notes))
    return _with_endpoints(maze, flags)


def _link_keys(flags: Namespace) -> dict[str, str]:
    return {} if flags.link is None else keys_of(flags.link)


def _given(flags: Namespace) -> dict[str, object]:
    return {name: value for name in (*SETTINGS, "difficulty") if (value := getattr(flags, name)) is not None}


def _with_endpoints(maze: Maze, flags: Namespace) -> Maze:
    changed = with_progress("Placing", moved(maze, flags.start, flags.goal))
    if changed is maze:
        return maze
    note = f"As asked, it runs from {endpoint_text(changed.start)} to {endpoint_text(changed.goal)} instead."
    return replace(changed, notes=(*maze.notes, note))


def _names_a_file(mask: str | None) -> bool:
    if mask is None or mask.lower() in ("none", *OUTLINES):
        return False
    if os.path.exists(mask):  # noqa: PTH110
        return True
    if PACKED.fullmatch(mask) and not mask.lower().endswith((".png", ".jpg", ".txt")):
        return False
    raise MazeError(f"There is no file or mask called {quoted(mask)}: the masks are {either(OUTLINES)}.")


def _masked_recipe(settings: dict[str, object], flags: Namespace) -> Recipe:
    """A picture is fitted to the grid. Text has a character for each cell, and so sets the size."""
    data = bytes_at(flags.mask)
    if decode.is_picture(data):
        recipe = recipe_of(settings | {"mask": "none"})
        threshold = THRESHOLD if flags.threshold is None else flags.threshold
        return replace(
            recipe, mask=mask_of_grey(decode.grey_of(data), recipe.tiling, threshold, flags.invert)
        )
    return recipe_of(settings | {"mask": mask_text(_inked(text_of(data)) != flags.invert)})


def _inked(text: str) -> Bools:
    """Any character but a space, a full stop or 0 is inside the mask."""
    if not (lines := lines_of(text)):
        raise MazeError(EMPTY_MASK)
    if "0" in text and set(text) <= set("01,; \t\n"):
        rows = [row.text for row in cells_of(lines)]
    else:
        rows = text.expandtabs().split("\n")[lines[0].number - 1 : lines[-1].number]
    width = max(len(row.rstrip()) for row in rows)
    check_size(len(rows), width)
    return np.array([[symbol not in " .0" for symbol in row[:width].ljust(width)] for row in rows])
