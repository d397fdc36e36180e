"""The tile layers and the markers of a Tiled map, out of their groups, chunks and encodings."""

import base64
import math
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import numpy as np

from maze.base import values
from maze.base.arrays import Words
from maze.base.errors import MazeError
from maze.base.limits import MAX_READ_CELLS
from maze.read.tiles import check_size

Json = dict[str, Any]
Point = tuple[float, float]  # x and y, in tiles
WITHOUT_FLIPS = 0x0FFFFFFF
_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS
_MAX_TILES = 4 * MAX_READ_CELLS  # in all layers together
_ROLES = dict.fromkeys(("spawn", "player", "start"), "start") | dict.fromkeys(
    ("exit", "end", "finish", "goal"), "goal"
)
_LABELS = "name", "type", "class"
_AFFIX = re.compile(r"^(?:player|level|maze)[ _-]?(?=[sefg])|[ _-]?(?:point|position|pos)$")


class TileLayer(NamedTuple):
    name: str
    collides: bool
    gids: Words


@contextmanager
def reporting_damage() -> Iterator[None]:
    try:
        yield
    except MazeError:
        raise
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError, zlib.error):
        raise MazeError("The Tiled map is damaged: open it in Tiled and save it again.") from None


def properties_of(owner: Json) -> Json:
    return {entry["name"]: entry["value"] for entry in owner.get("properties", ())}


def contents_of(tiled: Json) -> tuple[list[TileLayer], dict[str, Point]]:
    """The tile layers, all of one size, and the middles of the start and the goal."""
    wide, tall = tiled["tilewidth"], tiled["tileheight"]
    flat = list(_flattened(tiled, 0, 0))
    layers = [(layer, x, y) for layer, x, y in flat if layer["type"] == "tilelayer"]
    pieces = [
        (index, piece, round(y / tall) + piece.get("y", 0), round(x / wide) + piece.get("x", 0))
        for index, (layer, x, y) in enumerate(layers)
        for piece in layer.get("chunks", [layer])
    ]
    if not pieces:
        raise MazeError("The Tiled map has no tile layer.")
    top, left = (min(piece[axis] for piece in pieces) for axis in (2, 3))
    rows = max(row + _size(piece)[0] for _, piece, row, _ in pieces) - top
    cols = max(col + _size(piece)[1] for _, piece, _, col in pieces) - left
    check_size(rows, cols)
    if len(layers) * rows * cols > _MAX_TILES:
        raise MazeError(f"The map's layers have more than {_MAX_TILES:,} tiles, which is the limit.")
    stack = np.zeros((len(layers), rows, cols), dtype=np.uint32)
    for index, piece, row, col in pieces:
        gids = _gids(piece, layers[index][0])
        stack[index, row - top :, col - left :][: len(gids), : gids.shape[1]] = gids
    if tiled.get("infinite"):  # its chunks reach past what was drawn
        _, ys, xs = np.nonzero(stack)
        stack = stack[:, ys.min() : ys.max() + 1, xs.min() : xs.max() + 1]
        top, left = top + int(ys.min()), left + int(xs.min())
    markers = {}
    for name, role in _ROLES.items():  # the later name wins
        for layer, x, y in flat:
            for each in layer.get("objects", ()):
                if name in (_AFFIX.sub("", str(each.get(key, "")).lower()) for key in _LABELS):
                    across, down = _middle(each, tiled)
                    markers[role] = (x + across) / wide - left, (y + down) / tall - top
    return [
        TileLayer(layer.get("name", ""), properties_of(layer).get("collides") is True, gids)
        for (layer, _, _), gids in zip(layers, stack, strict=True)
    ], markers


def _flattened(group: Json, x: float, y: float) -> Iterator[tuple[Json, float, float]]:
    """Each layer with its offset in pixels, to which those of its groups are added."""
    for layer in group["layers"]:
        at = x + layer.get("offsetx", 0), y + layer.get("offsety", 0)
        yield from _flattened(layer, *at) if layer["type"] == "group" else [(layer, *at)]


def _size(piece: Json) -> list[int]:
    return [values.whole(f"the map's {side}", piece[side], 1, MAX_READ_CELLS) for side in ("height", "width")]


def _gids(piece: Json, layer: Json) -> Words:
    rows, cols = _size(piece)
    if layer.get("encoding") != "base64":
        gids = np.fromiter(piece["data"], dtype=np.uint32)
    elif layer.get("compression") == "zstd":
        raise MazeError("The Tiled map is packed with Zstandard: save its layers as CSV, zlib or gzip.")
    else:
        data = base64.b64decode(piece["data"])
        if layer.get("compression"):
            data = zlib.decompressobj(_ZLIB_OR_GZIP).decompress(data, 4 * rows * cols + 1)
        gids = np.frombuffer(data, dtype="<u4")
    return gids.reshape(rows, cols) & np.uint32(WITHOUT_FLIPS)


def _middle(each: Json, tiled: Json) -> Point:
    """A shape hangs from its top left. A tile stands on its bottom left, or as its tileset says."""
    anchor, size = "topleft", (0, 0)
    if "gid" in each:
        sets = [s for s in tiled.get("tilesets", ()) if s["firstgid"] <= each["gid"] & WITHOUT_FLIPS]
        anchor = (sets[-1] if sets else {}).get("objectalignment", "unspecified")
        anchor, size = anchor.replace("unspecified", "bottomleft"), (tiled["tilewidth"], tiled["tileheight"])
    across = (each.get("width") or size[0]) * (("left" in anchor) - ("right" in anchor)) / 2
    down = (each.get("height") or size[1]) * (("top" in anchor) - ("bottom" in anchor)) / 2
    turn = math.radians(each.get("rotation", 0))
    cos, sin = math.cos(turn), math.sin(turn)
    return each["x"] + across * cos - down * sin, each["y"] + across * sin + down * cos
