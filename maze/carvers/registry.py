"""Every carver by kind and name. The page's menus, the command's help and the tests all read this."""

from functools import partial

from maze.base.errors import MazeError, Message
from maze.carvers.block import BLOCK_CARVERS
from maze.carvers.carver import Carver
from maze.carvers.wall import WALL_CARVERS
from maze.model.clashes import objection, require
from maze.model.recipe import Recipe

CARVERS = {"block": BLOCK_CARVERS, "wall": WALL_CARVERS}


def carver_for(recipe: Recipe) -> Carver:
    """The recipe's carver, or a sentence on why it cannot carve this maze."""
    name, carvers = recipe.algorithm, CARVERS[recipe.kind]
    others = recipe.choices - {f"algorithm={name}"}
    for choice in sorted(others):
        require(choice, others)  # no other algorithm would mend these
    if name not in carvers:
        if other := next((kind for kind in CARVERS if name in CARVERS[kind]), None):
            raise MazeError("algorithm-other-kind", name=name, kind=other)
        raise MazeError("algorithm-unknown", kind=recipe.kind, name=name, names=list(carvers))
    if why := unfitness(name, recipe):
        raise MazeError("algorithm-unable", why=why, able=able_carvers(recipe))
    if recipe.hidden:
        from maze.carvers.hidden import hide  # late, so that the page starts without it

        return Carver(partial(hide, recipe), "hidden", plans_route=True)
    return carvers[name]


def able_carvers(recipe: Recipe) -> list[str]:
    return [name for name in CARVERS[recipe.kind] if not unfitness(name, recipe)]


def unfitness(name: str, recipe: Recipe, subject: str = "") -> Message | None:
    """What stops a carver from taking the recipe's other settings, if anything."""
    carver, tiling = CARVERS[recipe.kind][name], recipe.tiling
    subject = subject or Message("the-algorithm", name=name)
    if why := objection(f"algorithm={name}", recipe.choices, subject):
        return why
    if tiling.size > carver.max_cells:
        return Message("algorithm-too-slow", subject=subject, limit=carver.max_cells)
    if recipe.shape != "polar" and max(tiling.rows, tiling.cols) > carver.max_side:  # a disc is never narrow
        return Message("algorithm-too-slow-side", subject=subject, limit=carver.max_side)
    return None
