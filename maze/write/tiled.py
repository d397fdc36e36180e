"""A maze as a map for the Tiled editor, in its JSON format, with the picture of its tiles."""

import json
import re
import struct
from collections.abc import Mapping
from pathlib import Path, PurePath
from typing import IO

import numpy as np

from maze.base.arrays import Bytes
from maze.base.errors import quoted
from maze.base.files import reporting_failure, writing
from maze.base.work import Work, finish, span
from maze.draw import tilemap
from maze.draw.tilemap import FIRST_GID, FLOOR, SOLID, TILES, TileMap, boxes_of, tile_map_of, walled_sides
from maze.model.recipe import KEYWORD
from maze.write.archive import zip_of
from maze.write.export import Export
from maze.write.png import encoded

Json = dict[str, object]
NO_DATA = '"data": []'  # cannot occur inside a JSON string, where quotes are escaped

COLUMNS = 8
FLOOR_COLOR, FLOOR_EDGE, WALL_COLOR = (238, 232, 218), (226, 219, 202), (52, 60, 82)

PLAIN = 2  # a map without thin walls has only floor and wall
ROWS = len(TILES) // COLUMNS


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
    for number, (name, box) in enumerate(tile_map.objects(), len(markers) + 1):
        kind = name.partition("-")[0]
        markers.append(_object(number, *box) | {"name": name, "type": kind, "point": kind != "room"})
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
        group = _layer(1, "collision", "objectgroup")
        tile["objectgroup"] = group | {"draworder": "index", "objects": shapes}
    return tile


def _layer(number: int, name: str, kind: str) -> Json:
    return {"id": number, "name": name, "type": kind, "x": 0, "y": 0, "opacity": 1, "visible": True}


def _object(number: int, x: float, y: float, width: float, height: float) -> Json:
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


def tile_picture(count: int, size: int) -> tuple[bytes, int, int]:
    """A PNG of the first tiles, and its columns and rows."""
    columns = min(count, COLUMNS)
    rows = [
        np.concatenate([_painted(code, size) for code in TILES[first : first + columns]], axis=1)
        for first in range(0, count, columns)
    ]
    return finish(encoded(rows, len(rows) * size)), columns, len(rows)


def _painted(code: int, size: int) -> Bytes:
    pixels = np.full((size, size, 3), FLOOR_COLOR, dtype=np.uint8)
    pixels[-1] = pixels[:, -1] = FLOOR_EDGE
    for x, y, width, height in boxes_of(code, size):
        pixels[y : y + height, x : x + width] = WALL_COLOR
    return pixels


def write_with_pictures(
    draft: IO[bytes], data: bytes, map_name: str, pictures: Mapping[str, bytes]
) -> dict[str, str]:
    """People paint over a tile picture, so only our own is replaced. Returns a note on each that is kept."""
    draft.write(data)
    draft.flush()  # if the map cannot be written, that shows before its picture is replaced
    kept = {}
    for name, picture in pictures.items():
        path = Path(map_name).with_name(name)
        with reporting_failure(quoted(name)):
            there = path.read_bytes() if path.is_file() else picture
        if there == picture or _is_ours(there):
            with writing(path) as file:
                file.write(picture)
        else:
            misfit = _misfit(there, picture)
            kept[name] = f"The tile picture {name} is not one of ours, so it is kept as it is{misfit}."
    return kept


def _is_ours(picture: bytes) -> bool:
    count, size = _layout(picture)
    return tilemap.MIN_TILE_SIZE <= size <= tilemap.MAX_TILE_SIZE and picture == tile_picture(count, size)[0]


def _misfit(theirs: bytes, ours: bytes) -> str:
    """The full set of tiles begins with the plain two, so it fits any map with tiles of its size."""
    (width, height), (_, size) = _pixels(ours), _layout(ours)
    if _pixels(theirs) in ((width, height), (COLUMNS * size, ROWS * size)):
        return ""
    return f", but this map needs a PNG of {width} x {height} pixels: move it away to get a new one"


def _layout(picture: bytes) -> tuple[int, int]:
    """How many tiles a picture of ours with these sides would have, and their size."""
    width, height = _pixels(picture)
    return (PLAIN, height) if width == PLAIN * height else (len(TILES), width // COLUMNS)


def _pixels(png: bytes) -> tuple[int, int]:
    return struct.unpack(">2I", png[16:24].ljust(8, b"\0"))
