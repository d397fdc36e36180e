"""The picture that a maze shows of itself in a notebook."""

import base64

from maze.draw.drawing import drawing_of, extent_of, pixels_of
from maze.draw.png import encoded
from maze.draw.raster import bands_of
from maze.draw.style import Style
from maze.draw.svg import svg_element
from maze.model import Maze
from maze.scene import scene_of
from maze.work import finish

LONGEST_PIXELS, CELL_PIXELS = 720, 16
MAX_VECTOR_CELLS = 40_000  # past this, strokes would swell the notebook's file and slow its scrolling


def preview_of(maze: Maze) -> str:
    """SVG of a modest size on screen and on disk, whatever the maze's."""
    scale = min(CELL_PIXELS, LONGEST_PIXELS / max(extent_of(maze)))
    drawing = drawing_of(scene_of(maze), Style(), scale)
    if maze.grid.size <= MAX_VECTOR_CELLS:
        return svg_element(drawing, "<title>A maze</title>")
    width, height = pixels_of(drawing.width, drawing.height, scale)
    pixels = base64.b64encode(finish(encoded(bands_of(drawing), height))).decode()
    size = f'width="{width}" height="{height}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} role="img"><title>A maze</title>'
        f'<image {size} href="data:image/png;base64,{pixels}"/></svg>'
    )
