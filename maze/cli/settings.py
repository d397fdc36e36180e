"""The flags that describe a maze, and the recipe or maze that they come to."""

import os
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Mapping
from dataclasses import replace
from re import Match

from maze.base.arrays import Bools
from maze.base.errors import MazeError, code_of, either, quoted
from maze.carvers.plan import carve, moved, plan_for
from maze.carvers.registry import CARVERS, carver_for
from maze.cli.command import flag_of, listing, say, with_progress
from maze.grids import SHAPES
from maze.grids.endpoints import NAMES, endpoint_text
from maze.grids.fitting import Stencil, stencil_of_mask
from maze.grids.masks import OUTLINES, PACKED, PIECES, mask_size
from maze.links.keys import keys_of, looks_cut, maze_of_keys, notes_on, recipe_of_keys
from maze.model.hidden import SET_BY_A_PICTURE, cells_of_hidden, hiding_picture
from maze.model.maze import Maze
from maze.model.presets import LEVEL_SETS, PRESETS
from maze.model.recipe import KINDS, READ_KEYS, Recipe, recipe_of
from maze.read.files import bytes_at
from maze.read.masks import THRESHOLD, ink_of, mask_of_text, stencil_of_grey
from maze.read.pictures import decode
from maze.solvers.solution import solution_of

ENDPOINT = f"ROW,COL from 0, or {either(NAMES)}"
ALGORITHMS = "\n\n".join(
    listing(f"{kind} algorithms", {name: carver.told("character") for name, carver in carvers.items()})
    for kind, carvers in CARVERS.items()
)

Settings = dict[str, object]
DISTORTING = {"polar", "triangle"}  # by row and column, their cells make no true picture


def add_settings_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("settings").add_argument
    add("--kind", help=f"{either(KINDS)} (default {Recipe.kind})")
    add("--rows", metavar="N", help=f"default {Recipe.rows}; the rings of a polar maze")
    add("--cols", metavar="N", help=f"default {Recipe.cols}")
    add("--algorithm", metavar="NAME", help=f"listed below (default {Recipe.algorithm})")
    add("--seed", metavar="TEXT", help="any text (default: a fresh one, which is reported)")
    add("--start", metavar="CELL", help=f"{ENDPOINT} (default {Recipe.start})")
    add("--goal", metavar="CELL", help=f"likewise (default {Recipe.goal}; center in a polar maze)")
    add("--stop-at-goal", action=BooleanOptionalAction, help="stop carving once the goal is open")
    add("--shape", help=f"{either(SHAPES)} (default {Recipe.shape})")
    add("--braid", metavar="0..1", help="the share of dead ends opened into loops (default 0)")
    add("--bridges", metavar="0..1", help="the share of possible crossings, in square walls (default 0)")
    add(
        "--gems", metavar="0..6", help="to collect before the goal counts; adds loops unless --braid is given"
    )
    add("--locks", metavar="0..4", help="doors that bar the way, each with a key to find")
    add("--rooms", metavar="0..50", help="open rectangles, in a square grid")
    add("--mix", metavar="0..1", help=f"growing-tree's mix of newest and random (default {Recipe.mix})")
    add("--level", metavar="1..30", help="a preset for any kind, shape and mask, which other flags override")
    add("--difficulty", metavar="NAME", help=f"{either(PRESETS)}: likewise a preset, of wall mazes")
    add("--link", metavar="URL", help="start from a link's settings, which other flags override")
    add = parser.add_argument_group("masks and hidden pictures").add_argument
    add("--mask", metavar="NAME|FILE", help=f"a picture, a text file, or {either(OUTLINES)}")
    add("--hidden", metavar="NAME|FILE", help="as --mask, but the solution draws it; walls by default")
    add("--hidden-text", metavar="TEXT", help="a name or a few words for the solution to draw")
    add("--threshold", metavar="0..255", help=f"pixels darker than this are inside (default {THRESHOLD})")
    add("--invert", action="store_true", help="swap the inside and the outside of a mask file")
    add("--pieces", help=f"what to do with separate pieces: {either(PIECES)} (default {Recipe.pieces})")
    add("--reach", help="the parts of a mask that a block maze enters: all (default), or some")


def recipe_from(flags: Namespace) -> Recipe:
    """Flags override a preset, which overrides a link."""
    keys = _link_keys(flags)
    if "cells" in keys:
        raise MazeError("This link carries one finished maze, not the settings to make others.")
    replaced = LEVEL_SETS if flags.level else PRESETS.get((flags.difficulty or "").strip().lower(), {})
    settings: dict[str, object] = {
        name: keys[name] for name in READ_KEYS if name in keys and name not in replaced
    }
    if "mask" in keys and flags.mask is None and keys.get("kind", Recipe.kind).lower() == "block":
        settings.setdefault("reach", "some")  # as in any link
    if flags.hidden or flags.hidden_text:  # a new picture brings its own grid and ends
        settings = {name: value for name, value in settings.items() if name not in SET_BY_A_PICTURE}
    elif "hidden" in keys and (flags.rows or flags.cols):
        settings = {name: value for name, value in settings.items() if name not in ("start", "goal")}
    settings |= _given(flags)
    try:
        recipe = _masked_recipe(settings, flags, keys)
        carver_for(recipe)  # refuse now, before anything else is said
    except MazeError as error:
        if keys and looks_cut(flags.link):
            raise MazeError("link-looks-cut", problem=error.message) from None
        why = error.message.arguments.get("why", "")
        if code_of(why) == "clash-bridges-grid" and recipe.shape == "square":
            raise MazeError(f"{why}: add --kind wall.") from None
        raise
    return recipe


def maze_from(flags: Namespace) -> Maze:
    keys = _link_keys(flags)
    if "cells" not in keys:
        return with_progress("Carving", carve(recipe_from(flags)))
    if fixed := [name for name in _given(flags) if name not in ("start", "goal")]:
        raise MazeError(f"This link carries a finished maze, so {flag_of(fixed[0])} cannot change it.")
    return with_endpoints(with_progress("Reading", maze_of_keys(keys)), flags)


def refuse_beside_daily(flags: Namespace) -> None:
    if given := [*_given(flags), *(name for name in ("link", "invert", "threshold") if getattr(flags, name))]:
        raise MazeError(f"The maze of the day is the same for all, so {flag_of(given[0])} cannot change it.")


def refuse_beside_list(flags: Namespace) -> None:
    given = [name for name in _given(flags) if name not in ("kind", "seed")] + ["count"] * bool(flags.count)
    if given:
        raise MazeError(f"Each entry of --hidden-list makes its own maze, so leave out {flag_of(given[0])}.")


def say_carved(flags: Namespace, maze: Maze) -> None:
    _say_doubts(flags)
    if maze.recipe:
        _say_seed(flags, maze.recipe)
    if maze.attempts > 1:
        say(f"It took {maze.attempts:,} attempts.")
    say(*maze.notes)


def say_if_unsolvable(maze: Maze) -> None:
    if not maze.recipe and (reason := with_progress("Solving", solution_of(maze)).reason):
        say(f"This maze has no solution, so nobody can finish it. {reason}")


def say_planned(flags: Namespace, recipe: Recipe) -> None:
    """The notes that hold for every maze of a set."""
    notes = with_progress("Planning", plan_for(recipe)).notes
    _say_doubts(flags)
    _say_seed(flags, recipe)
    say(*notes)


def _say_doubts(flags: Namespace) -> None:
    if flags.link is not None:
        say(*notes_on(flags.link))


def _say_seed(flags: Namespace, recipe: Recipe) -> None:
    if flags.seed is None and "seed" not in _link_keys(flags):
        say(f"Seed: {recipe.seed}")


def _link_keys(flags: Namespace) -> dict[str, str]:
    return {} if flags.link is None else keys_of(flags.link)


def _given(flags: Namespace) -> dict[str, object]:
    names = *READ_KEYS, "difficulty", "level"
    return {name: value for name in names if (value := getattr(flags, name)) is not None}


def with_endpoints(maze: Maze, flags: Namespace) -> Maze:
    changed = with_progress("Placing", moved(maze, flags.start, flags.goal))
    if changed is maze:
        return maze
    note = f"As asked, it runs from {endpoint_text(changed.start)} to {endpoint_text(changed.goal)} instead."
    return replace(changed, notes=(*maze.notes, note))


def _masked_recipe(settings: Settings, flags: Namespace, link_keys: Mapping[str, str]) -> Recipe:
    """A mask from a file or a link is fitted to the grid that the flags ask for."""
    if names_a_file(flags.hidden):
        return recipe_of(hiding_picture(_picture_in(flags.hidden, flags), settings))
    if names_a_file(flags.mask):
        return _with_file(settings, flags)
    if flags.invert or flags.threshold is not None:
        raise MazeError("The options --invert and --threshold are for a --mask or a --hidden that is a file.")
    recipe = recipe_of(settings)
    if flags.mask is not None or not recipe.mask or not (size := mask_size(recipe.mask)):
        return recipe
    before = recipe_of_keys(link_keys).tiling
    if size != (before.rows, before.cols) or not DISTORTING & {before.name, recipe.shape}:
        return recipe
    return _fitted(stencil_of_mask(recipe.mask, before), settings, recipe)


def names_a_file(mask: str | None) -> bool:
    if mask is None or mask.lower() in ("none", *OUTLINES):
        return False
    if os.path.exists(mask):  # noqa: PTH110
        return True
    if PACKED.fullmatch(mask) and not mask.lower().endswith((".png", ".jpg", ".txt")):
        return False
    raise MazeError(f"There is no file or mask called {quoted(mask)}: the masks are {either(OUTLINES)}.")


def _with_file(settings: Settings, flags: Namespace) -> Recipe:
    """A picture is fitted to the grid, while text sets the grid's size."""
    if not decode.is_picture(data := bytes_at(flags.mask)):
        return recipe_of(settings | {"mask": mask_of_text(data, flags.invert)})
    threshold = THRESHOLD if flags.threshold is None else flags.threshold
    plain = recipe_of(settings | {"mask": "none"})
    stencil = stencil_of_grey(decode.grey_of(data), plain.shape, threshold, flags.invert)
    return _fitted(stencil, settings, plain)


def packed_picture(flags: Namespace, found: Match[str]) -> str:
    is_file = names_a_file(name := found[0])
    return str(hiding_picture(_picture_in(name, flags), {"kind": flags.kind})["hidden"]) if is_file else name


def _picture_in(path: str, flags: Namespace) -> Bools:
    if not decode.is_picture(data := bytes_at(path)):
        return cells_of_hidden(mask_of_text(data, flags.invert))
    threshold = THRESHOLD if flags.threshold is None else flags.threshold
    return ink_of(decode.grey_of(data), threshold, flags.invert)


def _fitted(stencil: Stencil, settings: Settings, recipe: Recipe) -> Recipe:
    sized = recipe_of(settings | {"mask": stencil.thumbnail}) if settings.get("level") else recipe
    return replace(sized, mask=stencil.on(sized.tiling))
