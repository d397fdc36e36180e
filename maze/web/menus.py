"""What the page's menus offer, from the registries. The build writes it into the page."""

from maze.base.errors import Message
from maze.carvers.carver import Carver
from maze.carvers.registry import CARVERS
from maze.grids import SHAPES
from maze.grids.endpoints import NAMES
from maze.grids.masks import OUTLINES, PIECES
from maze.model.recipe import KINDS, recipe_of
from maze.model.series import LEVELS
from maze.read.files import MAX_FILE_BYTES
from maze.solvers.solution import SOLVERS
from maze.write.registry import FORMATS

PURPOSES = {  # in the menu's order. Any other carver is there to be studied
    "fewest": ("optimal", "dense", "densest"),
    "puzzle": ("tricky", "dfs", "walk", "frontier", "hunt-and-kill", "growing-tree", "prim"),
    "huge": ("lattice", "kruskal"),
    "fair": ("wilson", "aldous-broder"),
}


def _by_purpose(carvers: dict[str, Carver]) -> dict[str, object]:
    purposes = {name: purpose for purpose, names in PURPOSES.items() for name in names if name in carvers}
    return {name: _entry(carvers[name], purposes.get(name, "study")) for name in purposes | carvers}


def _entry(carver: Carver, purpose: str) -> dict[str, object]:
    words = {"title": carver.told("title"), "character": carver.told("character")}
    return words | {"purpose": Message("purpose", of=purpose), "mixes": carver.mixes, "listed": carver.listed}


def menus() -> dict[str, object]:
    return {
        "carvers": {kind: _by_purpose(carvers) for kind, carvers in CARVERS.items()},
        "defaults": {shape: recipe_of({"shape": shape, "seed": ""}).texts() for shape in SHAPES},
        "formats": {name: {"title": f.title, "options": f.options} for name, f in FORMATS.items()},
        "solvers": {name: solver.told("title") for name, solver in SOLVERS.items()},
        "kinds": KINDS,
        "shapes": SHAPES,
        "pieces": PIECES,
        "outlines": list(OUTLINES),
        "endpoints": list(NAMES),
        "levels": len(LEVELS),
        "maxFileBytes": MAX_FILE_BYTES,
    }
