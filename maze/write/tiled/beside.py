"""Put a map's tile picture in its folder. People paint over that picture, so only our own is replaced."""

import struct
from collections.abc import Mapping
from pathlib import Path

from maze.base.errors import quoted
from maze.base.files import reporting_failure, writing
from maze.draw.tilemap import MAX_TILE_SIZE, MIN_TILE_SIZE
from maze.draw.tiles import TILES
from maze.write.tiled.tile_picture import COLUMNS, tile_picture

PLAIN = 2  # a map without thin walls has only floor and wall
ROWS = len(TILES) // COLUMNS


def write_beside(map_name: str, pictures: Mapping[str, bytes]) -> dict[str, str]:
    """Returns a note for each picture that was not written, by its name."""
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
    return MIN_TILE_SIZE <= size <= MAX_TILE_SIZE and picture == tile_picture(count, size)[0]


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
