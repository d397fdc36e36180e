"""A maze as a map for the Tiled editor, in its JSON format, with the picture of its tiles."""

import json
import re
from collections.abc import Mapping
from pathlib import PurePath

from maze.base.arrays import Bytes
from maze.base.work import Work, span
from maze.draw.tilemap import FIRST_GID, TileMap, tile_map_of
from maze.draw.tiles import FLOOR, SOLID, TILES, boxes_of, walled_sides
from maze.model.recipe import KEYWORD
from maze.write.archive import zip_of
from maze.write.export import Export
from maze.write.tiled.tile_picture import tile_picture

Json = dict[str, object]
NO_DATA = '"data": []'  # cannot occur inside a JSON string, where quotes are escaped


def write_map(export: Export) -> Work[bytes]:
    """The map alone or, if the file is a zip, the map and its tile picture."""
    tile_map = tile_map_of(export.maze, export.options)
    name, picture, tileset = _tileset(tile_map, export)
    data = yield from span(_data(tile_map.ids()), 0, 0.5)
    yield 0.5
    text = f"{json.dumps(_map(tile_map, tileset), indent=1).replace(NO_DATA, data)}\n".encode()
    if not _is_zip(export):
        return text
    return (yield from span(zip_of({f"{_stem(export)}.tmj": text, name: picture}), 0.5, 1))


def picture_beside(export: Export) -> dict[str, bytes]:
    if _is_zip(export):
        return {}
    name, picture, _ = _tileset(tile_map_of(export.maze, export.options), export)
    return {name: picture}


def _is_zip(export: Export) -> bool:
    return export.file_name.lower().endswith(".zip")


def _stem(export: Export) -> str:
    return PurePath(export.file_name).stem.encode(errors="replace").decode()


def _map(tile_map: TileMap, tileset: Json) -> Json:
    maze, (rows, cols) = tile_map.maze, tile_map.size
    markers = [
        _object(number, *tile_map.centre(cell), 0, 0) | {"name": role, "type": role, "point": True}
        for number, role, cell in ((1, "start", maze.start), (2, "goal", maze.goal))
    ]
    return {
        "type": "map",
        "version": "1.10",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "infinite": False,
        "width": cols,
        "height": rows,
        "tilewidth": tile_map.tile_size,
        "tileheight": tile_map.tile_size,
        "nextlayerid": 3,
        "nextobjectid": len(markers) + 1,
        "properties": _properties({KEYWORD: maze.cells_link}),
        "tilesets": [tileset],
        "layers": [
            _layer(1, "maze", "tilelayer") | {"width": cols, "height": rows, "data": []},
            _layer(2, "markers", "objectgroup") | {"draworder": "topdown", "objects": markers},
        ],
    }


def _tileset(tile_map: TileMap, export: Export) -> tuple[str, bytes, Json]:
    # Tiled reads a picture's name as an address, in which a colon or a slash means something else.
    name = re.sub(r"[^\w.-]+", "-", _stem(export)) + "-tiles.png"
    size, codes = tile_map.tile_size, TILES if tile_map.thin_walls else (FLOOR, SOLID)
    picture, columns, rows = tile_picture(len(codes), size)
    tileset: Json = {
        "firstgid": FIRST_GID,
        "name": "maze",
        "image": name,
        "imagewidth": columns * size,
        "imageheight": rows * size,
        "tilewidth": size,
        "tileheight": size,
        "tilecount": len(codes),
        "columns": columns,
        "margin": 0,
        "spacing": 0,
        "tiles": [_tile(code, tile_map) for code in codes],
    }
    return name, picture, tileset


def _tile(code: int, tile_map: TileMap) -> Json:
    sides = walled_sides(code) if tile_map.thin_walls and code != SOLID else {}
    tile: Json = {
        "id": TILES.index(code),
        "type": "wall" if code == SOLID else "floor",
        "properties": _properties({"collides": code == SOLID, **sides}),
    }
    if shapes := [_object(number, *box) for number, box in enumerate(boxes_of(code, tile_map.tile_size), 1)]:
        tile["objectgroup"] = _layer(1, "collision", "objectgroup") | {
            "draworder": "index",
            "objects": shapes,
        }
    return tile


def _layer(number: int, name: str, kind: str) -> Json:
    return {"id": number, "name": name, "type": kind, "x": 0, "y": 0, "opacity": 1, "visible": True}


def _object(number: int, x: float, y: float, width: int, height: int) -> Json:
    box = {"x": x, "y": y, "width": width, "height": height}
    return {"id": number, "name": "", "type": "", **box, "rotation": 0, "visible": True}


def _properties(named: Mapping[str, str | bool]) -> list[Json]:
    return [
        {"name": name, "type": "bool" if isinstance(value, bool) else "string", "value": value}
        for name, value in named.items()
    ]


def _data(ids: Bytes) -> Work[str]:
    """A plain list, which every engine reads, with a row of the map on each line."""
    gids = [str(number + FIRST_GID) for number in range(len(TILES))]
    rows: list[str] = []
    for row in ids:
        rows.append(",".join([gids[number] for number in row.tolist()]))
        yield len(rows) / len(ids)
    return '"data": [\n' + ",\n".join(rows) + "]"
