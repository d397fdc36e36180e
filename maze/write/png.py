"""A Scene as PNG, with numpy and zlib alone, because the browser's Python has no Pillow."""

import struct
import zlib
from collections.abc import Iterable
from dataclasses import replace
from math import floor, sqrt
from typing import TYPE_CHECKING

import numpy as np

from maze.base.arrays import Bytes
from maze.base.errors import MazeError
from maze.base.work import Work, finish
from maze.draw.drawing import drawing_of, extent_of, scale_of
from maze.draw.lettering.stamps import Device
from maze.draw.primitives import PIXELS_PER, Drawing, pixels_of
from maze.draw.raster import bands_of
from maze.draw.style import MAX_SIZE, Style, style_of
from maze.model.maze import Maze
from maze.model.recipe import KEYWORD
from maze.model.scene import Scene
from maze.write.export import Export
from maze.write.fonts import lettering_of

if TYPE_CHECKING:
    from maze.draw.lettering.lines import Lettering

MAX_PIXELS = 80_000_000  # the largest maze at 4 pixels a cell fits, and Pillow opens it without a warning
PRINT_DPI, DOTS_PER_METRE = 300, 11_811
SIGNATURE = b"\x89PNG\r\n\x1a\n"
COLOR_TYPES = {3: 2, 4: 6}  # by channels: RGB and RGBA


def png_of(scene: Scene, style: Style) -> bytes:
    """A whole PNG file, which carries its maze so that it can be read back."""
    return finish(_png(scene, style, None))


def write_png(export: Export) -> Work[bytes]:
    style = style_of(export.options)
    return (yield from _png((yield from export.scene()), style, export.options.get("font")))


def _png(scene: Scene, style: Style, font: object) -> Work[bytes]:
    drawing = yield from drawing_of(scene, style, png_scale(scene.maze, style))
    needs_fonts = drawing.texts or (font and not isinstance(font, Device))  # a named file is always checked
    return (yield from png_file(drawing, scene, lettering_of(font) if needs_fonts else None))


def png_file(drawing: Drawing, scene: Scene, lettering: "Lettering | None") -> Work[bytes]:
    """A drawing that is measured in millimetres or inches is painted for print."""
    if for_print := drawing.unit != "px":
        drawing = replace(drawing, scale=_print_scale(drawing.width, drawing.height, drawing.scale))
    _, height = pixels_of(drawing.width, drawing.height, drawing.scale)
    link = scene.maze.cells_link
    yield 0
    return (yield from encoded(bands_of(drawing, lettering), height, link, for_print=for_print))


def encoded(bands: Iterable[Bytes], height: int, link: str = "", *, for_print: bool = False) -> Work[bytes]:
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
        _chunk(b"pHYs", struct.pack(">2IB", DOTS_PER_METRE, DOTS_PER_METRE, 1)) if for_print else b"",
        _chunk(b"tEXt", f"{KEYWORD}\0{link}".encode("ascii")) if link else b"",
        *(_chunk(b"IDAT", data) for data in (*packed, packer.flush()) if data),
        _chunk(b"IEND", b""),
    ]
    return b"".join([SIGNATURE, *chunks])


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def _print_scale(across: float, down: float, scale: float) -> float:
    scale = scale * PRINT_DPI / PIXELS_PER["in"]
    width, height = pixels_of(across, down, scale)
    if width * height > MAX_PIXELS:
        raise MazeError("png-print-too-large", dpi=PRINT_DPI, width=width, height=height, limit=MAX_PIXELS)
    return scale


def png_scale(maze: Maze, style: Style) -> float:
    """Pixels to a cell. A size that was asked for is refused if too large; the usual one shrinks to fit."""
    width, height = extent_of(maze)
    scale = scale_of(maze, style)
    largest = min(sqrt(MAX_PIXELS / (width * height)), MAX_SIZE / max(width, height))
    if scale <= largest:
        if style.unit != "px":
            _print_scale(width, height, scale)
        return scale
    if style.size is None:
        return floor(largest) or largest
    across, down = pixels_of(width, height, scale)
    fit = floor(largest * width)
    raise MazeError("png-too-large", width=across, height=down, limit=MAX_PIXELS, side=MAX_SIZE, fit=fit)
