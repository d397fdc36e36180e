"""From a link to its maze. A link holds a recipe, or the maze itself under the key `cells`."""

import re
from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import unquote_plus

import numpy as np

from maze.base import values
from maze.base.errors import MazeError, Message, refused_as
from maze.base.limits import MAX_READ_CELLS, MAX_SIDE
from maze.base.packing import unpack
from maze.base.work import Work
from maze.carvers.plan import carve, moved
from maze.grids import SHAPES, tiling_of
from maze.links.cut import doubt_about
from maze.links.payload import keys_of_payload
from maze.model.cells import grid_of
from maze.model.items import items_of_text
from maze.model.maze import Maze
from maze.model.recipe import KINDS, LINK_VERSIONS, READ_KEYS, SINCE_VERSION, Recipe, default_goal, recipe_of

PUNCTUATION = ".,;:!?)]>'\"”’"  # that a sentence may leave at the end of a link
FREE_TEXTS = "seed", "title"  # the keys that such marks may really belong to


def keys_of(link: object) -> dict[str, str]:
    """The keys after the `#` or the `?` of an address, or those of a bare list."""
    pairs = (pair.partition("=") for pair in _fragment(link).split("&"))
    with refused_as("link-not-text", UnicodeError):
        keys = {key: unquote_plus(text, errors="strict") for key, equals, text in pairs if equals}
    if (version := keys.get("v", LINK_VERSIONS[-1])) not in LINK_VERSIONS:
        raise MazeError("link-version", version=version, known=LINK_VERSIONS)
    keys = {key: text for key, text in keys.items() if SINCE_VERSION.get(key, version) <= version}
    if not keys.keys() & {"v", "cells", *READ_KEYS}:
        raise MazeError("link-malformed", link=link)
    if keys.keys() & {"cells", *READ_KEYS}:
        return keys
    if keys.get("daily") == "1":
        raise MazeError("link-daily")
    # The player's address holds a payload, or a link of its own.
    if "embed.html#" in str(link) and not keys.keys() & {"maze", "link"}:
        raise MazeError("link-maze-damaged")
    keys = keys_of_payload(keys["maze"]) if "maze" in keys else keys
    return keys_of(keys["link"]) if re.match(r"#v=\d+&kind=", keys.get("link", "")) else keys


def recipe_of_keys(keys: Mapping[str, str]) -> Recipe:
    recipe = recipe_of({name: keys.get(name) for name in READ_KEYS})
    return replace(recipe, reach="some") if recipe.can_miss_parts and "reach" not in keys else recipe


def maze_of_keys(keys: Mapping[str, str]) -> Work[Maze]:
    return _carried(keys) if "cells" in keys else carve(recipe_of_keys(keys))


def maze_of_link(link: object) -> Work[Maze]:
    try:
        maze = yield from maze_of_keys(keys_of(link))
    except MazeError as error:
        if looks_cut(link) and error.message.code != "packed-damaged":
            raise MazeError("link-looks-cut", problem=error.message) from None
        raise
    return replace(maze, notes=(*notes, *maze.notes)) if (notes := notes_on(link)) else maze


def looks_cut(link: object) -> bool:
    return doubt_about(_fragment(link)) is not None


def notes_on(link: object) -> list[str]:
    """What may be wrong with a link that still gives a maze."""
    fragment = _fragment(link)
    name, _, text = fragment.rpartition("&")[2].partition("=")
    if doubt := doubt_about(fragment):
        return [doubt]
    if name == "seed" and text != text.rstrip(PUNCTUATION):
        return [Message("link-ends-in-seed", end=text[-1])]
    keys = dict(pair.partition("=")[::2] for pair in fragment.split("&"))
    return [
        Message("link-key-too-new", version=keys["v"], key=key, since=since)
        for key, since in SINCE_VERSION.items()
        if key in keys and keys.get("v", since) < since
    ]


def _fragment(link: object) -> str:
    if not isinstance(link, str):
        raise MazeError("link-wrong-type", link=link)
    # Copied from a mail, a link may stand in angle brackets; from a page's source, each & is &amp;.
    address, hash_sign, fragment = link.strip().strip("<>").replace("&amp;", "&").partition("#")
    keys = fragment if hash_sign and fragment else re.sub(r"^[^?=]*\?", "", address)
    return keys if keys.rpartition("&")[2].partition("=")[0] in FREE_TEXTS else keys.rstrip(PUNCTUATION)


def _carried(keys: Mapping[str, str]) -> Work[Maze]:
    kind = values.choice("kind", keys.get("kind", Recipe.kind), KINDS)
    shape = values.choice("shape", keys.get("shape", Recipe.shape), SHAPES)
    rows = values.whole(
        "rows", keys.get("rows", Recipe.rows), 1, MAX_SIDE if shape == "polar" else MAX_READ_CELLS
    )
    cols = values.whole("columns", keys.get("cols", Recipe.cols), 1, MAX_READ_CELLS)
    tiling = tiling_of(shape, rows, cols)
    if tiling.size > MAX_READ_CELLS:
        raise MazeError("link-too-large", cells=tiling.size, limit=MAX_READ_CELLS)
    codes = np.frombuffer(unpack(keys["cells"], tiling.size, "maze"), dtype=np.uint8)
    if not (grid := grid_of(codes, tiling, kind == "wall")):
        raise MazeError("link-maze-misfit")
    anywhere = int(grid.exists.argmax())
    maze = Maze(kind, grid, codes, anywhere, anywhere)
    maze = yield from moved(maze, keys.get("start", Recipe.start), keys.get("goal", default_goal(shape)))
    return maze.holding(items_of_text(keys.get("items", "..")))
