"""What JavaScript must agree with Python on, as the module that static/constants.d.ts declares."""

from dataclasses import asdict
from math import isqrt

from maze.base import languages
from maze.base.limits import MAX_READ_CELLS
from maze.draw import bridges, colors, drawing, items, marks, pictures, route, style
from maze.grids import SHAPES, grid, periodic, polar
from maze.links import keys, payload
from maze.model import cells, presets, recipe, series
from maze.model.items import LOCKS
from maze.replay import tints
from maze.write.html import snippet

_AS_THEY_ARE = {
    snippet: "WORDS",
    languages: "LANGUAGES RIGHT_TO_LEFT",
    recipe: "LINK_VERSIONS LONGEST_RUN OPEN_ENDED SINCE_VERSION SETTINGS SEED_LETTERS",
    presets: "BESIDE_A_LEVEL FOR_PLAY",
    series: "FIRST_DAY",
    keys: "FREE_TEXTS PUNCTUATION",
    payload: "MAX_LINKED_CELLS HEADER_DEFAULTS LONGEST_WITH_PAYLOAD",
    cells: "OPEN MISSING TUNNEL_ACROSS TUNNEL_DOWN",
    bridges: "HALF EDGE SHADOW BANK_SHADE SHADOW_SHADE",
    route: "DIVE",
    grid: "EAST SOUTH",
    polar: "INWARD CLOCKWISE ANTICLOCKWISE OUTWARD FIRST_RING",
    tints: "HEAT_LEVELS",
    style: "LOOK_KEYS BLOCKS LINE_WIDTHS MAX_MARK_LENGTH NOT_IN_MARKS NO_PAPER",
    colors: "LEAST_CONTRAST LIGHT DARK LIT TINTS THEMES",
    drawing: "WALL SPREAD FRAME CORNER BLOCK_OUTLINE SOLUTION UNCARVED_OPACITY MIN_SOLUTION_PIXELS",
    marks: "START_RADIUS GOAL_RADII MIN_MARK_SCALE PAD ROOMY LABEL TRAILING",
    items: "ITEM_COLORS ITEM_UNITS MIN_ITEM_SCALE ROOM_SHADE",
    pictures: "SOFTENING REACH",
}


def constants() -> dict[str, object]:
    sizes = polar.ring_sizes(isqrt(MAX_READ_CELLS))
    return {name: getattr(owner, name) for owner, names in _AS_THEY_ARE.items() for name in names.split()} | {
        "KINDS": list(recipe.KINDS),
        "SHAPES": list(SHAPES),
        "LOCKS": LOCKS,
        "ITEM_PICTURES": items.item_pictures(),
        "WEEK": list(series.WEEK),
        "PATTERNS": {name: asdict(pattern) for name, pattern in periodic.PATTERNS.items()},
        "RING_SIZES": [(sizes.index(size), size) for size in sorted(set(sizes))],
        "PICTURES": {name: pictures.paths_of(name) for name in pictures.PICTURES},
        "MARKS": {mark.name.lower().replace("_", "-"): mark.value for mark in tints.Tint},
    }
