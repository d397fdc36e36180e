"""Mazes carved ahead, so that a day's maze and the first levels need no Python. See static/play/stock.js."""

import signal
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from itertools import product
from pathlib import Path

from maze.base.work import finish
from maze.carvers.plan import carve
from maze.grids import SHAPES
from maze.links.keys import maze_of_link
from maze.links.payload import payload_after_link
from maze.model.maze import Maze
from maze.model.presets import FOR_PLAY
from maze.model.recipe import KINDS, Recipe, recipe_of
from maze.model.series import daily_recipe
from maze.site.folders import Files, digest_of, read_folder, remembered
from maze.web.shown import maze_reply
from maze.write.html.bundle import stocked

WEEKS = range(-5, 54)  # from that of the build: the calendar's last month, and a year ahead
SERVED_WEEKS = range(-5, 3)  # for `maze serve`, which should start soon and will not run that long
STOCKED_LEVELS = range(1, 15)
ROUNDS = 1, 2, 3  # the seeds of each level, in the order in which a player meets them. Only squares have all
SAMPLED = 29  # every so many mazes are carved at each build, to tell whether the rest can be kept
_EPOCH = date(1970, 1, 1)
_PACKAGE = Path(__file__).parents[1]

Shelves = dict[str, dict[str, Recipe]]  # by file, and then by the key within it


def stock_files(today: date, weeks: range = WEEKS) -> Files:
    """A file for each week, and one for each kind and shape."""
    code = digest_of(read_folder(_PACKAGE, "*.py") | read_folder(_PACKAGE, "locales/en.json"))
    return remembered(
        f"stock{len(weeks)}",
        f"{today}-{code}",
        lambda: _scripts("days", _days(today, weeks)) | _scripts("levels", _levels()),
    )


def _days(today: date, offsets: range) -> Shelves:
    weeks = ((today - _EPOCH).days // 7 + offset for offset in offsets)
    days = {week: [str(_EPOCH + timedelta(7 * week + day)) for day in range(7)] for week in weeks}
    return {f"week-{week}": {day: daily_recipe(day) for day in days[week]} for week in days}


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
    mazes, files = _carved(label, [recipe for shelf in shelves.values() for recipe in shelf.values()]), {}
    for name, shelf in shelves.items():
        entries = {key: _entry(mazes[recipe], label) for key, recipe in shelf.items()}
        files[f"stock/{name}.js"] = stocked(entries)
    return files


def _carved(label: str, recipes: list[Recipe]) -> dict[Recipe, Maze]:
    """Carving is the slow part, so it uses every core, and is kept, since a recipe's maze is frozen."""

    def carve_all() -> Files:
        deaf_to_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
        with ProcessPoolExecutor(initializer=deaf_to_ctrl_c) as pool:
            return {"links": "\n".join(pool.map(_cells_link, recipes, chunksize=8)).encode()}

    facts = [*(recipe.link for recipe in recipes), *map(_cells_link, recipes[::SAMPLED])]
    key = digest_of({label: "".join(facts).encode()})
    links = remembered(f"carved-{len(recipes)}-{label}", key, carve_all)["links"].decode().split()
    return {
        recipe: replace(finish(maze_of_link(link)), recipe=recipe)
        for recipe, link in zip(recipes, links, strict=True)
    }


def _cells_link(recipe: Recipe) -> str:
    return finish(carve(recipe)).cells_link


def _entry(maze: Maze, label: str) -> dict[str, object]:
    """What the page shows of a maze. Its scene is in the payload, and its settings are in the link."""
    if label == "days":  # they are only played, so they need no figures
        return {"link": maze.link, "packed": finish(payload_after_link(maze))}
    reply = finish(maze_reply(maze))
    return {"link": maze.link} | {
        key: each for key, each in reply.items() if key not in ("scene", "settings")
    }
