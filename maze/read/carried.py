"""Mazes that travel as a link: bare, or inside our own PNG, SVG and HTML files."""

import html
import re
import struct
import zlib
from dataclasses import replace

from maze.base.errors import MazeError, Message
from maze.base.work import finish
from maze.links.keys import keys_of, maze_of_keys
from maze.model.maze import Maze
from maze.model.recipe import KEYWORD, SETTINGS
from maze.read.pictures.decode import PNG
from maze.read.text.rows import holds_rows

_MAX_CHUNKS = 100_000
_IN_MARKUP = re.compile(
    rf"""<(?:\w+:)?metadata\s[^<>]{{0,500}}?id=["']{KEYWORD}["'][^<>]{{0,500}}>\s*([^<\s]+)"""
    rf'|<meta name="{KEYWORD}" content="([^"]*)"'
)
_KEY = "|".join(("v", "cells", *SETTINGS))
# No brace comes before the "#": a record of JSON on one line holds a link, but is none.
_LINK = re.compile(rf"^[ \t]{{0,99}}(?:[^\s#{{]{{0,2000}}#|(?=v=))(?:{_KEY})=.*", re.MULTILINE)


def link_in_png(data: bytes) -> str | None:
    prefix, at = KEYWORD.encode() + b"\0", len(PNG)
    for _ in range(_MAX_CHUNKS if data.startswith(PNG) else 0):
        if at + 12 > len(data):
            break
        length, name = struct.unpack_from(">I4s", data, at)
        end = at + 8 + length
        if name == b"tEXt" and data.startswith(prefix, at + 8):
            if data[end : end + 4] != struct.pack(">I", zlib.crc32(data[at + 4 : end])):
                raise MazeError("carried-maze-damaged")
            return data[at + 8 + len(prefix) : end].decode("latin-1")
        at = end + 4
    return None


def link_in_markup(text: str) -> str | None:
    found = _IN_MARKUP.search(text)
    return html.unescape(found[1] or found[2] or "") if found else None


def link_in_text(text: str) -> str | None:
    """A link on a line of its own. Beside a grid, such a line is only a remark."""
    if not (found := _LINK.search(text)) or holds_rows(_LINK.sub("", text)):
        return None
    if _LINK.search(text, found.end()):
        raise MazeError("text-several-links")
    return found[0].strip()


def carried_maze(link: str, carrier: str) -> Maze:
    """`carrier` is a case of the message "read-carried"."""
    return maze_of_carried_keys(keys_of(link), carrier)


def maze_of_carried_keys(keys: dict[str, str], carrier: str) -> Maze:
    maze = finish(maze_of_keys(keys))
    return replace(maze, notes=(Message("read-carried", carrier=carrier), *maze.notes))
