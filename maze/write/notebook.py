"""The picture that a maze shows of itself in a notebook."""

import base64
from dataclasses import replace

from maze.base.work import finish
from maze.draw.drawing import MARGIN, drawing_of, extent_of
from maze.draw.primitives import pixels_of
from maze.draw.raster import bands_of
from maze.draw.style import Style
from maze.model.maze import Maze
from maze.model.scene import scene_of
from maze.write.png import encoded
from maze.write.svg import svg_element

LONGEST_PIXELS = 720
SMALLEST_CELL, LARGEST_CELL = 4, 16  # pixels
DETAIL_CELL, CAPTION_PIXELS = 8, 24


def preview_of(maze: Maze) -> str:
    """SVG of a modest size on screen and on disk, whatever the maze's."""
    scale = min(LARGEST_CELL, LONGEST_PIXELS / max(extent_of(maze)))
    if scale < SMALLEST_CELL:
        return _detail(maze)
    return finish(svg_element(finish(drawing_of(scene_of(maze), Style(), scale)), "<title>A maze</title>"))


def _detail(maze: Maze) -> str:
    """The part round the start, as pixels. The whole would be a grey square, and megabytes of strokes."""
    whole, reach = finish(drawing_of(scene_of(maze), Style(), DETAIL_CELL)), LONGEST_PIXELS / DETAIL_CELL
    start = next(disc for disc in whole.discs if disc.name == "start")
    left, top = (
        max(min(round(centre - reach / 2), length - MARGIN - reach), -MARGIN)
        for centre, length in ((start.x, whole.width), (start.y, whole.height))
    )
    part = replace(whole, left=left, top=top, width=min(whole.width, reach), height=min(whole.height, reach))
    width, height = pixels_of(part.width, part.height, part.scale)
    pixels = base64.b64encode(finish(encoded(bands_of(part), height))).decode()
    caption = f"Near the start of a maze of {maze.grid.count:,} cells"
    size = f'width="{LONGEST_PIXELS}" height="{height + CAPTION_PIXELS}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size}>'
        f'<image width="{width}" height="{height}" href="data:image/png;base64,{pixels}"/>'
        f'<text x="4" y="{height + 16}" font-family="sans-serif" font-size="13" fill="#777">{caption}</text>'
        "</svg>"
    )
