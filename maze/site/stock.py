"""Mazes carved ahead, so that a day's maze and the first levels need no Python. See static/play/stock.js."""

from datetime import date, timedelta
from itertools import groupby, product
from pathlib import Path

from maze.base.work import finish
from maze.carvers.plan import carve
from maze.grids import SHAPES
from maze.model.recipe import KINDS, Recipe, recipe_of
from maze.model.series import DAILY_LEVEL, daily_recipe
from maze.site.folders import Files, digest_of, read_folder, remembered
from maze.web.shown import maze_reply
from maze.write.html.bundle import inline_json

DAYS = range(-2, 368)  # from the day of the build: a year, in every time zone
STOCKED_LEVELS = range(1, DAILY_LEVEL + 3)  # so that Next maze goes on from a day's maze
ROUNDS = 1, 2, 3  # the seeds of each level, in the order in which a player meets them
_EPOCH = date(1970, 1, 1)


def stock_files(today: date) -> Files:
    """A file for each week, and one for each kind and shape."""
    code = digest_of(read_folder(Path(__file__).parents[1], "*.py"))
    return remembered("stock", f"{today}-{code}", lambda: _carved(today))


def _carved(today: date) -> Files:
    days = (today + timedelta(offset) for offset in DAYS)
    shelves = {
        f"week-{week}": {str(day): daily_recipe(str(day)) for day in its_days}
        for week, its_days in groupby(days, lambda day: (day - _EPOCH).days // 7)
    }
    for kind, shape in product(KINDS, SHAPES):
        shelves[f"{kind}-{shape}"] = {
            f"{level}-{seed}": recipe_of({"kind": kind, "shape": shape, "level": level, "seed": seed})
            for level, seed in product(STOCKED_LEVELS, ROUNDS)
        }
    return {f"stock/{name}.js": _script(recipes) for name, recipes in shelves.items()}


def _script(recipes: dict[str, Recipe]) -> bytes:
    """A classic script, since an embed on another origin could fetch nothing else without CORS."""
    entries = {key: _entry(recipe) for key, recipe in recipes.items()}
    return f"document.currentScript.stock = {inline_json(entries)};\n".encode()


def _entry(recipe: Recipe) -> dict[str, object]:
    """What the page shows of a maze. Its scene is in the payload, and its settings are in the link."""
    reply = finish(maze_reply(finish(carve(recipe))))
    return {key: value for key, value in reply.items() if key not in ("scene", "settings")} | {
        "link": recipe.link
    }
