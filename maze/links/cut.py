"""Whether a link has been cut short, as chat programs and careless copying do.

Links written by hand may leave out any key, so this is a doubt and never a refusal. It falls only on a link
whose keys come in the order in which we write them.
"""

import re

from maze.base.errors import Message
from maze.grids import SHAPES
from maze.grids.endpoints import NAMES
from maze.grids.masks import OUTLINES, PIECES
from maze.model.recipe import ALWAYS_IN_LINK

_AS_WE_WRITE = ("v", *ALWAYS_IN_LINK), ("v", "kind", "shape", "rows", "cols", "start", "goal", "cells")
_FEWEST_KEYS = 3  # with fewer, their order tells nothing, unless a key is cut in two
_WORDS = {"goal": NAMES, "shape": SHAPES, "pieces": PIECES, "mask": OUTLINES}


def doubt_about(fragment: str) -> str | None:
    """What to tell whoever opens a link that looks cut short."""
    pairs = fragment.split("&")
    names = tuple(pair.partition("=")[0] for pair in pairs if "=" in pair)
    is_telling = len(names) >= _FEWEST_KEYS or bool(names and pairs[-1] and "=" not in pairs[-1])
    for order in _AS_WE_WRITE:
        is_ours = is_telling and names[: len(order)] == order[: len(names)]
        if is_ours and (len(names) < len(order) or _is_unfinished(pairs[-1])):
            return Message("link-cut-at", end=pairs[-1] or "&")
    return None


def _is_unfinished(pair: str) -> bool:
    name, equals, text = pair.partition("=")
    if not equals or (not text and name != "maze"):
        return True
    words = _WORDS.get(name, ())
    begins_a_word = text not in words and any(word.startswith(text) for word in words)
    # We never write a default, nor half a cell, nor a mask's size without its cells.
    is_bare_number = name in _WORDS and re.fullmatch(r"\d+(x\d*)?", text) is not None
    return begins_a_word or is_bare_number or (name in ("braid", "bridges", "mix") and text == "0")
