"""A Tiled map, as JSON or XML: its layers, its markers, and which of its tiles are walls."""

import base64
import math
import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from maze.base import values
from maze.base.arrays import Bools, Words
from maze.base.errors import MazeError, Message, refused_as
from maze.base.limits import MAX_READ_CELLS
from maze.draw.tilemap import FIRST_GID, MAX_BORDER, MAX_CORRIDOR, WALLS, TileMap
from maze.model.items import LOCKS, Items, items_of
from maze.model.maze import Maze
from maze.model.recipe import KEYWORD
from maze.read.carried import carried_maze
from maze.read.markup import Element
from maze.read.tiles import cells_at, check_size, is_bordered, is_inverted, maze_of_tiles, tiles_of_walls

Json = dict[str, Any]
Point = tuple[float, float]  # x and y, in tiles
Thing = tuple[str, Point, Point]  # a gem, a key, a door or a room: its name, its middle and its size
WITHOUT_FLIPS = 0x0FFFFFFF
_DAMAGE = ArithmeticError, AttributeError, LookupError, TypeError, ValueError, zlib.error
_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS
_MAX_TILES = 4 * MAX_READ_CELLS  # in all layers together
_ROLES = dict.fromkeys(("spawn", "player", "start"), "start") | dict.fromkeys(
    ("exit", "end", "finish", "goal"), "goal"
)
_LABELS = "name", "type", "class"
_ITEM = re.compile(rf"(gem|room)-\d+|(key|door)-({'|'.join(LOCKS)})")
_AFFIX = re.compile(r"^(?:player|level|maze)[ _-]?(?=[sefg])|[ _-]?(?:point|position|pos)$")


class TileLayer(NamedTuple):
    name: str
    collides: bool
    gids: Words


def properties_of(owner: Json) -> Json:
    return {entry["name"]: entry["value"] for entry in owner.get("properties", ())}


def contents_of(tiled: Json) -> tuple[list[TileLayer], dict[str, Point], list[Thing]]:
    """The tile layers, all of one size, the middles of the start and the goal, and any items."""
    wide, tall = tiled["tilewidth"], tiled["tileheight"]
    flat = list(_flattened(tiled, 0, 0))
    layers = [(layer, x, y) for layer, x, y in flat if layer["type"] == "tilelayer"]
    pieces = [
        (index, piece, round(y / tall) + piece.get("y", 0), round(x / wide) + piece.get("x", 0))
        for index, (layer, x, y) in enumerate(layers)
        for piece in layer.get("chunks", [] if tiled.get("infinite") and "data" not in layer else [layer])
    ]
    if not pieces:
        raise MazeError("tiled-no-layer")
    top, left = (min(piece[axis] for piece in pieces) for axis in (2, 3))
    rows = max(row + _size(piece)[0] for _, piece, row, _ in pieces) - top
    cols = max(col + _size(piece)[1] for _, piece, _, col in pieces) - left
    check_size(rows, cols)
    if len(layers) * rows * cols > _MAX_TILES:
        raise MazeError("tiled-too-large", limit=_MAX_TILES)
    stack = np.zeros((len(layers), rows, cols), dtype=np.uint32)
    for index, piece, row, col in pieces:
        gids = _gids(piece, layers[index][0])
        stack[index, row - top :, col - left :][: len(gids), : gids.shape[1]] = gids
    if tiled.get("infinite"):  # its chunks reach past what was drawn
        _, ys, xs = np.nonzero(stack)
        stack = stack[:, ys.min() : ys.max() + 1, xs.min() : xs.max() + 1]
        top, left = top + int(ys.min()), left + int(xs.min())

    def middle(each: Json, x: float, y: float) -> Point:
        across, down = _middle(each, tiled)
        return (x + across) / wide - left, (y + down) / tall - top

    objects = [(each, x, y) for layer, x, y in flat for each in layer.get("objects", ())]
    markers = {
        role: middle(each, x, y)
        for name, role in _ROLES.items()  # the later name wins
        for each, x, y in objects
        if name in (_AFFIX.sub("", str(each.get(key, "")).lower()) for key in _LABELS)
    }
    things = [
        (each["name"], middle(each, x, y), (each.get("width", 0) / wide, each.get("height", 0) / tall))
        for each, x, y in objects
        if _ITEM.fullmatch(str(each.get("name")))
    ]
    tile_layers = [
        TileLayer(layer.get("name", ""), properties_of(layer).get("collides") is True, gids)
        for (layer, _, _), gids in zip(layers, stack, strict=True)
    ]
    return tile_layers, markers, things


def _flattened(group: Json, x: float, y: float) -> Iterator[tuple[Json, float, float]]:
    """Each layer with its offset in pixels, to which those of its groups are added."""
    for layer in group["layers"]:
        at = x + layer.get("offsetx", 0), y + layer.get("offsety", 0)
        yield from _flattened(layer, *at) if layer["type"] == "group" else [(layer, *at)]


def _size(piece: Json) -> list[int]:
    names = {"height": Message("name-map-height"), "width": Message("name-map-width")}
    return [values.whole(name, piece[side], 1, MAX_READ_CELLS) for side, name in names.items()]


def _gids(piece: Json, layer: Json) -> Words:
    rows, cols = _size(piece)
    if layer.get("encoding") != "base64":
        gids = np.fromiter(piece["data"], dtype=np.uint32)
    elif layer.get("compression") == "zstd":
        raise MazeError("tiled-zstandard")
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


_LAYERS = {"layer": "tilelayer", "objectgroup": "objectgroup", "group": "group"}
_WHOLE = {"firstgid", "gid", "id", "infinite", "tilewidth", "tileheight"}
_MEASURES = {"x", "y", "width", "height", "offsetx", "offsety", "rotation"}


@refused_as("tiled-damaged", *_DAMAGE)
def json_of_tmx(element: Element) -> Json:
    json: Json = {key: _value(key, text) for key, text in element.attributes.items()}
    if element.tag in _LAYERS:
        json["type"] = _LAYERS[element.tag]
    for key, tags in (
        ("layers", _LAYERS),
        ("tilesets", ["tileset"]),
        ("tiles", ["tile"]),
        ("objects", ["object"]),
    ):
        json[key] = [json_of_tmx(child) for child in element.all(*tags)]
    if element.tag == "tile" and json["layers"]:
        json["objectgroup"] = json["layers"][0]
    listed = (each.attributes for group in element.all("properties") for each in group.all("property"))
    json["properties"] = [
        {
            "name": each["name"],
            "value": {"true": True, "false": False}.get(text := each.get("value", ""), text),
        }
        for each in listed
    ]
    for data in element.all("data"):
        json |= data.attributes
        encoding = json.get("encoding")
        if chunks := data.all("chunk"):
            json["chunks"] = [json_of_tmx(chunk) | {"data": _data(chunk, encoding)} for chunk in chunks]
        elif data.children or "".join(data.texts).strip():  # an infinite map's unused layer has neither
            json["data"] = _data(data, encoding)
    return json


def _value(key: str, text: str) -> object:
    if key not in _WHOLE | _MEASURES:
        return text
    return int(number) if (number := float(text)).is_integer() else number


def _data(element: Element, encoding: str | None) -> object:
    if encoding is None:
        return [int(tile.attributes.get("gid", 0)) for tile in element.all("tile")]
    text = "".join(element.texts).strip()
    return map(int, text.split(",")) if encoding == "csv" else text


_MAX_TILE_ID = 1_000_000
_SIDES = "north", "east", "south", "west"
_WALL_LAYER = re.compile("wall|colli|block|solid|obstacle", re.IGNORECASE)
_ORNAMENT = re.compile("deco|shadow|detail", re.IGNORECASE)
_FLOOR_LAYER = re.compile("floor|ground|path|grass|deco", re.IGNORECASE)


def is_tile_map(value: object) -> bool:
    return isinstance(value, dict) and "layers" in value and "tilewidth" in value


@refused_as("tiled-damaged", *_DAMAGE)
def maze_of_tile_map(tiled: Json, wall: str | None) -> Maze:
    if tiled.get("orientation", "orthogonal") != "orthogonal":
        raise MazeError("tiled-not-orthogonal")
    (layers, markers, things), notes = contents_of(tiled), list[str]()
    if link := properties_of(tiled).get(KEYWORD):
        maze = carried_maze(link, "map")
        added = any(_having(tiled, layer.gids, "collides").any() for layer in layers[1:])
        if not added and _shows(layers[0].gids, markers, things, maze):
            return maze
        notes.append(Message("tiled-edited"))
    blocked, meaning = _blocked(tiled, layers, wall)
    kind, tiles = "block", blocked
    sides = [_any(_having(tiled, each.gids, side) for each in layers) for side in _SIDES]
    if _any(sides).any():
        kind, tiles = "wall", tiles_of_walls(*sides)
        tiles[1::2, 1::2] = blocked
    notes.append(Message("read-tiled", kind=kind, rows=len(blocked), cols=blocked.shape[1], meaning=meaning))
    cells = {role: (int(y // 1), int(x // 1)) for role, (x, y) in markers.items()}
    goals = np.array([cells["goal"]], dtype=np.int32) if "goal" in cells else None
    maze = maze_of_tiles(kind, tiles, notes, cells.get("start"), goals)
    return maze.holding(_items_among(things, maze)) if link else maze


def _items_among(things: list[Thing], maze: Maze) -> Items:
    """Of one of our maps, after it has been edited."""
    places = defaultdict[str, list[tuple[int, int]]](list)
    for name, (x, y), (width, height) in things:
        kind = name.rstrip("-0123456789")
        reaches = ((1 - width, 1 - height), (width - 1, height - 1)) if kind == "room" else ((0, 0),)
        places[kind] += [(math.floor(y + down / 2), math.floor(x + across / 2)) for across, down in reaches]
    for shape in LOCKS:
        keys, doors = places[f"key-{shape}"], places[f"door-{shape}"]
        if not len(keys) == len(doors) <= 1:
            raise MazeError("tiled-lock-unpaired", key=f"key-{shape}", door=f"door-{shape}")
        places["lock"] += keys + doors
    return items_of(*(cells_at(places[kind], maze) for kind in ("gem", "lock", "room")))


def _shows(gids: Words, markers: dict[str, Point], things: list[Thing], maze: Maze) -> bool:
    """Whether some choice of options lays the maze out as exactly these tiles and markers."""
    options = product(range(MAX_BORDER + 1), range(1, MAX_CORRIDOR + 1), WALLS)
    layouts = (TileMap(maze, border, corridor, 1, walls) for border, corridor, walls in options)
    return maze.shape == "square" and any(
        layout.size == gids.shape
        and markers == {"start": layout.centre(maze.start), "goal": layout.centre(maze.goal)}
        and things == [(name, (x + w / 2, y + h / 2), (w, h)) for name, (x, y, w, h) in layout.objects()]
        and np.array_equal(layout.ids() + np.uint32(FIRST_GID), gids)
        for layout in layouts
    )


def _blocked(tiled: Json, layers: list[TileLayer], wall: str | None) -> tuple[Bools, str]:
    """By what was named, by the tiles' properties, by the layers' names, or by which layer has gaps."""
    if wall and not any(layer.name.lower() == wall.lower() for layer in layers):
        numbers = [values.whole(Message("name-tiled-wall"), n, 0, WITHOUT_FLIPS) for n in wall.split(",")]
        if not (blocked := _any(layer.gids == gid for layer in layers for gid in numbers)).any():
            raise MazeError("tiled-no-such-tile", wall=wall)
        return blocked, Message("meaning-tiles", numbers=numbers)
    if not wall and any("collides" in _traits(tile) for _, tile in _described_tiles(tiled)):
        colliding = _any(_having(tiled, layer.gids, "collides") for layer in layers)
        return colliding, Message("meaning-colliding-tiles")
    partial = [layer for layer in layers if layer.gids.any() and not layer.gids.all()]
    named = [layer for layer in partial if layer.collides or _WALL_LAYER.search(layer.name)]
    named = [layer for layer in named if layer.collides or not _ORNAMENT.search(layer.name)] or named
    if chosen := [layer for layer in layers if layer.name.lower() == wall.lower()] if wall else named:
        names = [Message("value-given", value=layer.name) for layer in chosen[:5]]
        return _any(layer.gids != 0 for layer in chosen), Message("meaning-layers", names=names)
    return _likeliest(partial)


def _likeliest(layers: list[TileLayer]) -> tuple[Bools, str]:
    """Of layers whose names say nothing, one that runs round the map; or else the first."""
    if not layers:
        raise MazeError("tiled-walls-unknown")
    layer = min(
        layers, key=lambda each: (bool(_FLOOR_LAYER.search(each.name)), not is_bordered(each.gids != 0))
    )
    if is_inverted(tiles := layer.gids != 0, ~tiles):
        return ~tiles, Message("meaning-floor-layer", name=layer.name)
    return tiles, Message("meaning-layers", names=[Message("value-given", value=layer.name)])


def _any(flags: Iterable[Bools]) -> Bools:
    return reduce(np.logical_or, flags)


def _traits(tile: Json) -> Json:
    """A tile's properties. One with a collision shape collides, unless it says more."""
    traits = properties_of(tile)
    has_shape = tile.get("objectgroup", {}).get("objects") and not traits.keys() & set(_SIDES)
    return {"collides": True} | traits if has_shape else traits


def _having(tiled: Json, gids: Words, name: str) -> Bools:
    """Where the tile has this property switched on."""
    has = np.zeros(_MAX_TILE_ID + 1, dtype=np.bool_)
    has[[gid for gid, tile in _described_tiles(tiled) if _traits(tile).get(name) is True]] = True
    return has[np.minimum(gids, np.uint32(_MAX_TILE_ID))]


def _described_tiles(tiled: Json) -> list[tuple[int, Json]]:
    tilesets = tiled.get("tilesets", ())
    return [(each["firstgid"] + tile["id"], tile) for each in tilesets for tile in each.get("tiles", ())]
