"""Every carver by kind and name. The page's menus, the command's help and the tests all read this."""

from maze.base.errors import MazeError, either, quoted
from maze.carvers.block import BLOCK_CARVERS
from maze.carvers.carver import Carver
from maze.carvers.wall import WALL_CARVERS
from maze.model.recipe import Recipe

CARVERS = {"block": BLOCK_CARVERS, "wall": WALL_CARVERS}


def carver_for(recipe: Recipe) -> Carver:
    """The recipe's carver, or a sentence on why it cannot carve this maze."""
    name, carvers = recipe.algorithm, CARVERS[recipe.kind]
    if name not in carvers:
        if other := next((kind for kind in CARVERS if name in CARVERS[kind]), None):
            raise MazeError(f"The {name} algorithm is for {other} mazes: set the kind to {other}.")
        raise MazeError(f"No {recipe.kind} algorithm is called {quoted(name)}: choose {either(carvers)}.")
    if reason := objection(carvers[name], recipe):
        able = [other for other, carver in carvers.items() if not objection(carver, recipe)]
        raise MazeError(f"The {name} algorithm {reason}: choose {either(able)}.")
    return carvers[name]


def objection(carver: Carver, recipe: Recipe) -> str | None:
    """What stops a carver from taking the recipe's grid, if anything."""
    tiling = recipe.tiling
    if recipe.shape not in carver.shapes:
        return f"needs a {either(carver.shapes)} grid"
    if recipe.mask and not carver.masks:
        return "needs a whole grid, without a mask"
    if recipe.stop_at_goal and not carver.grows:
        return "does not grow from the start, so it cannot stop at the goal"
    if tiling.size > carver.max_cells:
        return f"is too slow past {carver.max_cells:,} cells"
    if recipe.shape != "polar" and max(tiling.rows, tiling.cols) > carver.max_side:  # a disc is never narrow
        return f"is too slow past {carver.max_side:,} cells a side"
    return None
