"""What the page's menus offer, from the registries. The build writes it into the page."""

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


def _entry(carver: Carver) -> dict[str, object]:
    words = {"title": carver.told("title"), "character": carver.told("character")}
    return words | {"mixes": carver.mixes, "listed": carver.listed}


def menus() -> dict[str, object]:
    return {
        "carvers": {
            kind: {name: _entry(carver) for name, carver in carvers.items()}
            for kind, carvers in CARVERS.items()
        },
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
