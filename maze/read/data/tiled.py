"""Tiled's JSON maps. Ours carries its maze, which counts for as long as the map still shows it."""

import base64
import zlib
from itertools import product
from typing import Any

import numpy as np

from maze.base import values
from maze.base.arrays import Bools, Words
from maze.base.errors import MazeError
from maze.base.limits import MAX_READ_CELLS
from maze.draw.tilemap import FIRST_GID, MAX_BORDER, MAX_CORRIDOR, WALLS, TileMap
from maze.model.maze import Maze
from maze.model.recipe import KEYWORD
from maze.read.carried import carried_maze
from maze.read.tiles import check_size, maze_of_tiles

Json = dict[str, Any]
Point = tuple[float, float]  # x and y, in tiles
_WITHOUT_FLIPS = 0x0FFFFFFF
_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS
_MAX_TILE_ID = 1_000_000


def is_tile_map(value: object) -> bool:
    return isinstance(value, dict) and "layers" in value and "tilewidth" in value


def maze_of_tile_map(tiled: Json, wall: str | None) -> Maze:
    try:
        return _maze_of(tiled, wall)
    except MazeError:
        raise
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError, zlib.error):
        raise MazeError("The Tiled map is damaged: open it in Tiled and save it again.") from None


def _maze_of(tiled: Json, wall: str | None) -> Maze:
    if tiled.get("orientation", "orthogonal") != "orthogonal" or tiled.get("infinite"):
        raise MazeError("Only a Tiled map that is orthogonal and of a fixed size can be read.")
    gids, markers, notes = _first_layer(tiled), _markers(tiled), []
    if link := _properties(tiled).get(KEYWORD):
        maze = carried_maze(link, "the map's own record of it")
        if _shows(gids, markers, maze):
            return maze
        notes.append("The map was edited after it was made, so its tiles are read as they are now.")
    blocked, meaning = _blocked(tiled, gids, wall)
    kind, tiles = "block", blocked
    north, east, south, west = (_having(tiled, gids, side) for side in ("north", "east", "south", "west"))
    if (north | east | south | west).any():
        kind, tiles = "wall", np.ones((2 * len(gids) + 1, 2 * gids.shape[1] + 1), dtype=np.bool_)
        tiles[1::2, 1::2] = blocked
        tiles[1::2, 2:-1:2], tiles[2:-1:2, 1::2] = east[:, :-1] | west[:, 1:], south[:-1] | north[1:]
    notes.append(f"Read a {kind} maze of {len(gids):,} x {gids.shape[1]:,} from a Tiled map: {meaning}.")
    cells = {role: (int(y // 1), int(x // 1)) for role, (x, y) in markers.items()}
    goals = np.array([cells["goal"]], dtype=np.int32) if "goal" in cells else None
    return maze_of_tiles(kind, tiles, notes, cells.get("start"), goals)


def _first_layer(tiled: Json) -> Words:
    layer = next((layer for layer in tiled["layers"] if layer["type"] == "tilelayer"), None)
    if layer is None:
        raise MazeError("The Tiled map has no tile layer.")
    rows, cols = (values.whole(f"the map's {s}", layer[s], 1, MAX_READ_CELLS) for s in ("height", "width"))
    check_size(rows, cols)
    if layer.get("encoding") != "base64":
        gids = np.fromiter(layer["data"], dtype=np.uint32)
    elif layer.get("compression") == "zstd":
        raise MazeError("The Tiled map is packed with Zstandard: save its layers as CSV, zlib or gzip.")
    else:
        data = base64.b64decode(layer["data"])
        if layer.get("compression"):
            data = zlib.decompressobj(_ZLIB_OR_GZIP).decompress(data, 4 * rows * cols + 1)
        gids = np.frombuffer(data, dtype="<u4")
    return gids.reshape(rows, cols) & np.uint32(_WITHOUT_FLIPS)


def _markers(tiled: Json) -> dict[str, Point]:
    objects = (each for layer in tiled["layers"] for each in layer.get("objects", ()))
    return {
        role: (each["x"] / tiled["tilewidth"], each["y"] / tiled["tileheight"])
        for each in objects
        if (role := each.get("name", "").lower()) in ("start", "goal")
    }


def _properties(owner: Json) -> Json:
    return {entry["name"]: entry["value"] for entry in owner.get("properties", ())}


def _shows(gids: Words, markers: dict[str, Point], maze: Maze) -> bool:
    """Whether some choice of options lays the maze out as exactly these tiles and markers."""
    options = product(range(MAX_BORDER + 1), range(1, MAX_CORRIDOR + 1), WALLS)
    layouts = (TileMap(maze, border, corridor, 1, walls) for border, corridor, walls in options)
    return maze.shape == "square" and any(
        layout.size == gids.shape
        and markers == {"start": layout.centre(maze.start), "goal": layout.centre(maze.goal)}
        and np.array_equal(layout.ids() + np.uint32(FIRST_GID), gids)
        for layout in layouts
    )


def _blocked(tiled: Json, gids: Words, wall: str | None) -> tuple[Bools, str]:
    if wall:
        gid = values.whole("in a Tiled map the wall", wall, 0, _WITHOUT_FLIPS)
        return gids == gid, f"tile {gid} is wall"
    if any("collides" in _properties(tile) for _, tile in _described_tiles(tiled)):
        return _having(tiled, gids, "collides"), "tiles that collide are wall"
    if gids.all():
        raise MazeError("The Tiled map does not say which tiles are walls: name the wall's number (--wall).")
    return gids != 0, "every tile of its first layer is wall, and empty places are open"


def _having(tiled: Json, gids: Words, name: str) -> Bools:
    """Where the tile has this property switched on."""
    has = np.zeros(_MAX_TILE_ID + 1, dtype=np.bool_)
    has[[gid for gid, tile in _described_tiles(tiled) if _properties(tile).get(name) is True]] = True
    return has[np.minimum(gids, np.uint32(_MAX_TILE_ID))]


def _described_tiles(tiled: Json) -> list[tuple[int, Json]]:
    tilesets = tiled.get("tilesets", ())
    return [(each["firstgid"] + tile["id"], tile) for each in tilesets for tile in each.get("tiles", ())]
