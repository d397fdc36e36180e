"""Which tiles of a Tiled map are walls. Ours carries its maze, which counts while the map shows it."""

import re
from collections.abc import Iterable
from functools import reduce
from itertools import product

import numpy as np

from maze.base import values
from maze.base.arrays import Bools, Words
from maze.base.errors import MazeError, quoted
from maze.draw.tilemap import FIRST_GID, MAX_BORDER, MAX_CORRIDOR, WALLS, TileMap
from maze.model.maze import Maze
from maze.model.recipe import KEYWORD
from maze.read.carried import carried_maze
from maze.read.data.tiled_layers import (
    WITHOUT_FLIPS,
    Json,
    Point,
    TileLayer,
    contents_of,
    properties_of,
    reporting_damage,
)
from maze.read.sense import is_bordered, is_inverted
from maze.read.tiles import maze_of_tiles, tiles_of_walls

_MAX_TILE_ID = 1_000_000
_SIDES = "north", "east", "south", "west"
_WALL_LAYER = re.compile("wall|colli|block|solid|obstacle", re.IGNORECASE)
_ORNAMENT = re.compile("deco|shadow|detail", re.IGNORECASE)
_FLOOR_LAYER = re.compile("floor|ground|path|grass|deco", re.IGNORECASE)


def is_tile_map(value: object) -> bool:
    return isinstance(value, dict) and "layers" in value and "tilewidth" in value


def maze_of_tile_map(tiled: Json, wall: str | None) -> Maze:
    with reporting_damage():
        return _maze_of(tiled, wall)


def _maze_of(tiled: Json, wall: str | None) -> Maze:
    if tiled.get("orientation", "orthogonal") != "orthogonal":
        raise MazeError("Only a Tiled map that is orthogonal can be read.")
    (layers, markers), notes = contents_of(tiled), []
    if link := properties_of(tiled).get(KEYWORD):
        maze = carried_maze(link, "the map's own record of it")
        added = any(_having(tiled, layer.gids, "collides").any() for layer in layers[1:])
        if not added and _shows(layers[0].gids, markers, maze):
            return maze
        notes.append("The map was edited after it was made, so its tiles are read as they are now.")
    blocked, meaning = _blocked(tiled, layers, wall)
    kind, tiles = "block", blocked
    sides = [_any(_having(tiled, each.gids, side) for each in layers) for side in _SIDES]
    if _any(sides).any():
        kind, tiles = "wall", tiles_of_walls(*sides)
        tiles[1::2, 1::2] = blocked
    notes.append(
        f"Read a {kind} maze of {len(blocked):,} x {blocked.shape[1]:,} from a Tiled map: {meaning}."
    )
    cells = {role: (int(y // 1), int(x // 1)) for role, (x, y) in markers.items()}
    goals = np.array([cells["goal"]], dtype=np.int32) if "goal" in cells else None
    return maze_of_tiles(kind, tiles, notes, cells.get("start"), goals)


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


def _blocked(tiled: Json, layers: list[TileLayer], wall: str | None) -> tuple[Bools, str]:
    """By what was named, by the tiles' properties, by the layers' names, or by which layer has gaps."""
    if wall and not any(layer.name.lower() == wall.lower() for layer in layers):
        numbers = [values.whole("in a Tiled map the wall", n, 0, WITHOUT_FLIPS) for n in wall.split(",")]
        if not (blocked := _any(layer.gids == gid for layer in layers for gid in numbers)).any():
            raise MazeError(f"The map has no tile {quoted(wall)}: name another as the wall (--wall).")
        return blocked, f"tile {' and '.join(map(str, numbers))} is wall"
    if not wall and any("collides" in _traits(tile) for _, tile in _described_tiles(tiled)):
        return _any(_having(tiled, layer.gids, "collides") for layer in layers), "tiles that collide are wall"
    partial = [layer for layer in layers if layer.gids.any() and not layer.gids.all()]
    named = [layer for layer in partial if layer.collides or _WALL_LAYER.search(layer.name)]
    named = [layer for layer in named if layer.collides or not _ORNAMENT.search(layer.name)] or named
    if chosen := [layer for layer in layers if layer.name.lower() == wall.lower()] if wall else named:
        names = " and ".join(quoted(layer.name) for layer in chosen[:5])
        return _any(layer.gids != 0 for layer in chosen), f"every tile of the layer {names} is wall"
    return _likeliest(partial)


def _likeliest(layers: list[TileLayer]) -> tuple[Bools, str]:
    """Of layers whose names say nothing, one that runs round the map; or else the first."""
    if not layers:
        raise MazeError("The Tiled map does not say which tiles are walls: name the wall's number (--wall).")
    layer = min(
        layers, key=lambda each: (bool(_FLOOR_LAYER.search(each.name)), not is_bordered(each.gids != 0))
    )
    if is_inverted(tiles := layer.gids != 0, ~tiles):
        return ~tiles, f"the layer {quoted(layer.name)} is the floor, and its empty places are wall"
    return tiles, f"every tile of the layer {quoted(layer.name)} is wall"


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
