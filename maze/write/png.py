"""A Scene as PNG, with numpy and zlib alone, because the browser's Python has no Pillow."""

import struct
import zlib
from collections.abc import Iterable
from math import floor, sqrt

import numpy as np

from maze.base.arrays import Bytes
from maze.base.errors import MazeError
from maze.base.work import Work, finish
from maze.draw.drawing import drawing_of, extent_of, scale_of
from maze.draw.primitives import pixels_of
from maze.draw.raster import bands_of
from maze.draw.style import MAX_SIZE, Style, style_of
from maze.model.maze import Maze
from maze.model.recipe import KEYWORD
from maze.model.scene import Scene
from maze.write.export import Export

MAX_PIXELS = 80_000_000  # the largest maze at 4 pixels a cell fits, and Pillow opens it without a warning
SIGNATURE = b"\x89PNG\r\n\x1a\n"
COLOR_TYPES = {3: 2, 4: 6}  # by channels: RGB and RGBA


def png_of(scene: Scene, style: Style) -> bytes:
    """A whole PNG file, which carries its maze so that it can be read back."""
    return finish(_png(scene, style))


def write_png(export: Export) -> Work[bytes]:
    style = style_of(export.options)
    return (yield from _png((yield from export.scene()), style))


def _png(scene: Scene, style: Style) -> Work[bytes]:
    drawing = yield from drawing_of(scene, style, _scale(scene.maze, style))
    _, height = pixels_of(drawing.width, drawing.height, drawing.scale)
    link = scene.maze.cells_link
    yield 0
    return (yield from encoded(bands_of(drawing), height, link))


def encoded(bands: Iterable[Bytes], height: int, link: str = "") -> Work[bytes]:
    """A PNG file from bands of rows by columns by channels."""
    packer, packed, done = zlib.compressobj(), [], 0
    for band in bands:
        rows, width, channels = band.shape
        lines = np.zeros((rows, 1 + width * channels), dtype=np.uint8)  # each begins with filter 0: none
        lines[:, 1:] = band.reshape(rows, -1)
        packed.append(packer.compress(lines.tobytes()))
        done += rows
        yield done / height
    chunks = [
        _chunk(b"IHDR", struct.pack(">2I5B", width, height, 8, COLOR_TYPES[channels], 0, 0, 0)),
        _chunk(b"tEXt", f"{KEYWORD}\0{link}".encode("ascii")) if link else b"",
        *(_chunk(b"IDAT", data) for data in (*packed, packer.flush()) if data),
        _chunk(b"IEND", b""),
    ]
    return b"".join([SIGNATURE, *chunks])


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def _scale(maze: Maze, style: Style) -> float:
    """Pixels to a cell. A size that was asked for is refused if too large; the usual one shrinks to fit."""
    width, height = extent_of(maze)
    scale = scale_of(maze, style)
    largest = min(sqrt(MAX_PIXELS / (width * height)), MAX_SIZE / max(width, height))
    if scale <= largest:
        return scale
    if style.size is None:
        return floor(largest) or largest
    across, down = pixels_of(width, height, scale)
    raise MazeError(
        f"That PNG would be {across:,} x {down:,} pixels, and the limit is {MAX_PIXELS:,} in all and "
        f"{MAX_SIZE:,} a side: choose a size of at most {floor(largest * width):,}, or SVG."
    )
