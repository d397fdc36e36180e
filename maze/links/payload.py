"""A maze as an address carries it: the payload of docs/embedding.md, and the whole link that ends in one."""

import json
import re
import zlib
from collections.abc import Mapping
from typing import Literal
from urllib.parse import unquote

from maze.base import values
from maze.base.arrays import Ints
from maze.base.errors import MazeError, refused_as
from maze.base.limits import MAX_READ_CELLS, MAX_SIDE
from maze.base.packing import pack, unpack
from maze.base.work import Work
from maze.grids import tiling_of
from maze.grids.endpoints import endpoint_text
from maze.model.maze import Maze, sides_between
from maze.model.recipe import link_of
from maze.model.series import is_daily, level_of
from maze.solvers.solution import Solution, solution_of

MAX_LINKED_CELLS = 12_000  # after a link; more would not fit in one, even at a bit for each
# What a header that follows a link leaves unsaid, as the link itself may.
HEADER_DEFAULTS = {"kind": "block", "shape": "square", "rows": 30, "cols": 30, "start": 0, "gaps": []}
_IN_BODY = "codes", "route"


def payload_of(maze: Maze, with_solution: bool) -> Work[str]:
    """For an embed, whose address holds no recipe besides."""
    scene = (yield from solution_of(maze)).scene
    header = {key: value for key, value in scene.encoded().items() if key not in _IN_BODY}
    if maze.recipe:
        header["link"] = _without_whole(maze.link)
    else:
        del header["link"]  # it would only repeat the cells
    if not with_solution:
        header.pop("signposts", None)
    return _packed(maze, header, scene.route if with_solution else scene.route[:0])


def payload_after_link(maze: Maze, solution: Solution | None = None) -> Work[str]:
    """For the end of the maze's link; empty if it is too large. A checksum ties it to that link."""
    if maze.grid.size > MAX_LINKED_CELLS:
        return ""
    scene = (solution or (yield from solution_of(maze))).scene
    header = {
        key: value
        for key, value in scene.encoded().items()
        if key not in (*_IN_BODY, "moves", "link") and value != HEADER_DEFAULTS.get(key)
    }
    checksum = zlib.crc32(unquote(_without_whole(maze.link)).encode())
    return _packed(maze, header | standing_of(maze) | {"recipe": checksum}, scene.route)


def _without_whole(link: str) -> str:
    """A payload has a checksum to tell of a cut."""
    return re.sub("&whole=.", "", link)


def standing_of(maze: Maze) -> dict[str, int]:
    """Its `level`, if it is one, and whether it is a day's maze."""
    if not maze.recipe:
        return {}
    standing = {"level": level_of(maze.recipe), "daily": int(is_daily(maze.recipe))}
    return {name: value for name, value in standing.items() if value}


def _packed(maze: Maze, header: Mapping[str, object], route: Ints) -> str:
    """A line of JSON, a code for each cell, then the side taken at each move of the route."""
    line = json.dumps(header, separators=(",", ":")).encode()
    sides = sides_between(maze.grid.table, route[:-1], route[1:])
    pieces = re.split(rb'(?<="home":")|(?=","turns")', line + b"\n")  # the arrows pack better apart
    return pack(*pieces, maze.codes.tobytes(), sides.tobytes())


def keys_of_payload(packed: str) -> dict[str, str]:
    """The `link` that a payload names, or else the keys of a link that carries its maze."""
    line, _, body = unpack(packed, MAX_READ_CELLS, "maze").partition(b"\n")
    with refused_as(
        "link-maze-damaged", ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError
    ):
        header = HEADER_DEFAULTS | json.loads(line)
        if "link" in header:
            return {"link": header["link"].strip()}
        rows, cols = (values.whole(name, header[name], 1, MAX_SIDE) for name in ("rows", "cols"))
        tiling = tiling_of(header["shape"], rows, cols)
        ends = {role: endpoint_text(tiling.position(header[role])) for role in ("start", "goal")}
        grid = {
            name: str(header[name]) for name in ("kind", "shape", "rows", "cols", "items") if name in header
        }
    return grid | ends | {"cells": pack(body[: tiling.size])}


LONGEST_WITH_PAYLOAD = 2000  # characters; many chat programs cut a longer link


def address_of(maze: Maze, base: str, keys: Mapping[str, str], *, short: bool = False) -> Work[str]:
    """The recipe, then the given keys, then the maze itself where there is room for it."""
    page = site_folder(base) + ("index.html" if re.match(r"[^#?]*/index\.html\b", base) else "")
    payload = "" if short else (yield from payload_after_link(maze))
    address, whole = (
        page + maze.link + link_of(more).removeprefix(link_of({}))
        for more in (keys, {**keys, "maze": payload})
    )
    is_gift = maze.picture is not None  # which must never keep its receiver waiting for Python
    return whole if payload and (is_gift or len(whole) <= LONGEST_WITH_PAYLOAD) else address


def site_folder(base: str, use: Literal["link", "build", "qr"] = "link") -> str:
    """A site's address, ending in a slash. Only in a link or a snippet may it be relative."""
    address = re.split(r"[#?]", base.strip())[0]
    is_relative = use == "link" and re.fullmatch(r"[./]\S*", address)
    if not (is_relative or re.fullmatch(r"https?://[^\s/]\S*", address, re.IGNORECASE)):
        raise MazeError("site-address-wrong", base=base, use=use)
    return re.sub(r"/(index|embed)\.html$", "", address).rstrip("/") + "/"
