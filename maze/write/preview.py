"""What a file will be, before it is written: a line about it, and a picture or its first lines."""

from dataclasses import replace
from typing import NamedTuple

from maze.base.errors import Message
from maze.base.work import Work
from maze.draw.drawing import drawing_of, extent_of, outline_thickness, scale_of
from maze.draw.primitives import PIXELS_PER, pixels_of
from maze.draw.style import Style, style_of
from maze.draw.tilemap import TileMap, tile_map_of
from maze.model.maze import Maze
from maze.write.export import Export
from maze.write.png import png_scale
from maze.write.print.files import pdf_plan, pdf_preview
from maze.write.registry import FORMATS
from maze.write.svg import svg_element

MAX_CELLS = 40_000  # past this a preview is a grey square, and keeps the download waiting
LINES, COLUMNS = 40, 160


class Glimpse(NamedTuple):
    about: str
    picture: str = ""  # SVG
    text: str = ""


def glimpse_of(export: Export, format: str) -> Work[Glimpse]:
    maze, chosen = export.maze, FORMATS[format]
    if chosen.is_toy:
        from maze.write.toys import about_toy, toy_preview

        return Glimpse((yield from about_toy(export, format)), (yield from toy_preview(export, format)))
    about, is_small = chosen.about, maze.grid.size <= MAX_CELLS
    if not (about or chosen.is_binary or "ink" in chosen.options):
        if not is_small and format != "csv":
            return Glimpse("")
        data = yield from chosen.write(export)
        head = "\n".join(line[:COLUMNS].decode(errors="ignore") for line in data.split(b"\n", LINES)[:LINES])
        return Glimpse(
            _about_csv(maze, data) if format == "csv" else Message("preview-bytes", bytes=len(data)),
            text=head,
        )
    style = style_of(dict(export.options) | ({} if "ink" in chosen.options else {"blocks": "squares"}))
    # Whatever the writer would refuse is refused here, even where there will be no picture.
    scale = png_scale(maze, style) if format == "png" else scale_of(maze, style)
    if format == "pdf":
        scale = pdf_plan(export)[1] or scale
    if format == "tmj":
        about = _about_map(tile_map_of(maze, export.options), about)
    if format in ("svg", "png") or style.size:
        about = _about_picture(maze, style, scale)
    if not is_small:
        if style.thickness:
            outline_thickness(maze, style, scale)
        return Glimpse(about)
    if format == "pdf":
        return Glimpse(about, (yield from pdf_preview(export)))
    if style.thickness:
        style = replace(style, line_width=3)  # a hairline is lost in so small a picture
    scene = yield from (Export(maze, {}) if chosen.is_playable else export).scene()
    drawing = yield from drawing_of(scene, style, scale)
    return Glimpse(about, (yield from svg_element(drawing, font=export.options.get("font"))))


def _about_map(tile_map: TileMap, about: str) -> str:
    (rows, cols), size = tile_map.size, tile_map.tile_size
    return Message("preview-tiled", about=about, cols=cols, rows=rows, width=cols * size, height=rows * size)


def _about_picture(maze: Maze, style: Style, scale: float) -> str:
    if style.unit == "px":
        across, down = pixels_of(*extent_of(maze), scale)
        return Message("preview-pixels", width=across, height=down)
    cell = scale / PIXELS_PER[style.unit]
    width, height = (round(length * cell, 2) for length in extent_of(maze))
    return Message("preview-size", width=width, height=height, unit=style.unit, cell=float(f"{cell:.3g}"))


def _about_csv(maze: Maze, data: bytes) -> str:
    table, _, comment = data.partition(b"#")
    rows, cols = table.count(b"\n"), table[: table.index(b"\n")].count(b",") + 1
    meanings = [Message("preview-csv-digit", digit=digit) for digit in "01234" if digit.encode() in table]
    return Message(
        "preview-csv", rows=rows, cols=cols, kind=maze.kind, meanings=meanings, comment=bool(comment)
    )
