"""Whether a link has been cut short, as chat programs and careless copying do.

Links written by hand may leave out any key, so this is a doubt and never a refusal. It falls only on a link
that says `whole=0` and never `whole=1`, or whose keys come in the order in which we write them.
"""

import re

from maze.base.errors import Message
from maze.grids import SHAPES
from maze.grids.endpoints import NAMES
from maze.grids.masks import OUTLINES, PIECES
from maze.model.recipe import ALWAYS_IN_LINK, REACHES

_GRID = "v", "kind", "shape", "rows", "cols", "start", "goal"
_AS_WE_WRITE = ("v", *ALWAYS_IN_LINK), (*_GRID, "cells"), (*_GRID, "items", "cells")
_WORDS = {"goal": NAMES, "shape": SHAPES, "pieces": PIECES, "reach": REACHES, "mask": OUTLINES}


def doubt_about(fragment: str) -> str | None:
    """What to tell whoever opens a link that looks cut short."""
    pairs = fragment.split("&")
    keys = dict(pair.partition("=")[::2] for pair in pairs if "=" in pair)
    is_whole = keys.pop("whole", "1") == "1"
    names = tuple(keys)
    stops_early = any(
        names[: len(order)] == order[: len(names)] and (len(names) < len(order) or _is_unfinished(pairs[-1]))
        for order in _AS_WE_WRITE
    )
    return Message("link-cut-at", end=pairs[-1] or "&") if names and (stops_early or not is_whole) else None


def _is_unfinished(pair: str) -> bool:
    name, equals, text = pair.partition("=")
    if not equals or (not text and name != "maze"):
        return True
    words = _WORDS.get(name, ())
    begins_a_word = text not in words and any(word.startswith(text) for word in words)
    # We never write a default, nor half a cell, nor a mask's size without its cells.
    is_bare_number = name in _WORDS and re.fullmatch(r"\d+(x\d*)?", text) is not None
    return begins_a_word or is_bare_number or (name in ("braid", "bridges", "mix") and text == "0")
