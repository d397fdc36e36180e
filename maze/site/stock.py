"""Mazes carved ahead, so that a day's maze and the first levels need no Python. See static/play/stock.js."""

import signal
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from itertools import groupby, product
from pathlib import Path

from maze.base.work import finish
from maze.carvers.plan import carve
from maze.grids import SHAPES
from maze.links.keys import maze_of_link
from maze.model.maze import Maze
from maze.model.presets import FOR_PLAY
from maze.model.recipe import KINDS, Recipe, recipe_of
from maze.model.series import DAILY_LEVEL, daily_recipe
from maze.site.folders import Files, digest_of, read_folder, remembered
from maze.web.shown import maze_reply
from maze.write.html.bundle import inline_json

DAYS = range(-2, 368)  # from the day of the build: a year, in every time zone
STOCKED_LEVELS = range(1, DAILY_LEVEL + 3)  # so that Next maze goes on from a day's maze
ROUNDS = 1, 2, 3  # the seeds of each level, in the order in which a player meets them. Only squares have all
DECIDING = "base", "grids", "model", "carvers"  # the packages on which a recipe's maze depends
_EPOCH = date(1970, 1, 1)
_PACKAGE = Path(__file__).parents[1]

Shelves = dict[str, dict[str, Recipe]]  # by file, and then by the key within it


def stock_files(today: date) -> Files:
    """A file for each week, and one for each kind and shape."""
    code = digest_of(read_folder(_PACKAGE, "*.py") | read_folder(_PACKAGE / "locales"))
    return remembered(
        "stock", f"{today}-{code}", lambda: _scripts("days", _days(today)) | _scripts("levels", _levels())
    )


def _days(today: date) -> Shelves:
    days = (today + timedelta(offset) for offset in DAYS)
    return {
        f"week-{week}": {str(day): daily_recipe(str(day)) for day in its_days}
        for week, its_days in groupby(days, lambda day: (day - _EPOCH).days // 7)
    }


def _levels() -> Shelves:
    return {
        f"{kind}-{shape}": {
            f"{level}-{seed}": recipe_of(
                {"kind": kind, "shape": shape, "level": level, "algorithm": FOR_PLAY, "seed": seed}
            )
            for level, seed in product(STOCKED_LEVELS, ROUNDS if shape == "square" else ROUNDS[:1])
        }
        for kind, shape in product(KINDS, SHAPES)
    }


def _scripts(label: str, shelves: Shelves) -> Files:
    """Classic scripts, since an embed on another origin could fetch nothing else without CORS."""
    mazes, files = _carved(label, [recipe for shelf in shelves.values() for recipe in shelf.values()]), {}
    for name, shelf in shelves.items():
        entries = {key: _entry(mazes[recipe]) for key, recipe in shelf.items()}
        files[f"stock/{name}.js"] = f"document.currentScript.stock = {inline_json(entries)};\n".encode()
    return files


def _carved(label: str, recipes: list[Recipe]) -> dict[Recipe, Maze]:
    """Carving is the slow part, so it uses every core, and is kept until what decides a maze changes."""

    def carve_all() -> Files:
        deaf_to_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
        with ProcessPoolExecutor(initializer=deaf_to_ctrl_c) as pool:
            return {"links": "\n".join(pool.map(_cells_link, recipes, chunksize=8)).encode()}

    code = {name: digest_of(read_folder(_PACKAGE / name, "*.py")).encode() for name in DECIDING}
    key = digest_of(code | {"recipes": "".join(recipe.link for recipe in recipes).encode()})
    links = remembered(f"carved-{label}", key, carve_all)["links"].decode().split()
    return {
        recipe: replace(finish(maze_of_link(link)), recipe=recipe)
        for recipe, link in zip(recipes, links, strict=True)
    }


def _cells_link(recipe: Recipe) -> str:
    return finish(carve(recipe)).cells_link


def _entry(maze: Maze) -> dict[str, object]:
    """What the page shows of a maze. Its scene is in the payload, and its settings are in the link."""
    reply = finish(maze_reply(maze))
    return {"link": maze.link} | {
        key: each for key, each in reply.items() if key not in ("scene", "settings")
    }
